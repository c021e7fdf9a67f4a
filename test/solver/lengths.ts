import { readOnDemand } from '../../scripts/build/on-demand.ts';
import { loadCustom } from '../../src/coach/on-demand.ts';
import { WORD_LENGTHS } from '../../src/wordle/word.ts';

/** Gives the solver the data of every custom puzzle, as a host would. */
export async function loadEveryLength() {
  for (const length of WORD_LENGTHS) await loadCustom(readOnDemand, length);
}
