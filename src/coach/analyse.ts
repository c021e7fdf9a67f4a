// An analysis has three parts, which the jobs ask for separately: `words-left.ts`, `ranking.ts` and
// `nudges.ts`. This joins them for the command line and the library.
import { finish, withInterim } from '../solver/steps.ts';
import type { Steps } from '../solver/types.ts';
import type { Position } from '../wordle/position.ts';
import { candidatesOf } from './describe.ts';
import type { ClueTable } from './meanings.ts';
import { nudgesFor } from './nudges.ts';
import { strictOptimum } from './obscure.ts';
import { rankInSteps } from './ranking.ts';
import type { AdviceWithWords, AnalyseOptions, Analysis, Ranking } from './types.ts';
import { standingOf, turnAt } from './words-left.ts';

/** The words left, with a quick ranking and then better ones. Returns the last. */
export function* analyseInSteps(
  position: Position,
  options: AnalyseOptions = {},
): Steps<AdviceWithWords, AdviceWithWords> {
  const turn = turnAt(position, options);
  const left = { ...standingOf(position, turn), candidates: candidatesOf(turn) };
  const join = (ranking: Ranking): AdviceWithWords => ({ ...left, ...ranking });
  const advice = join(yield* withInterim(rankInSteps(turn, options), join));
  if (options.strict && advice.vocabulary === 'everyday' && advice.status === 'playing')
    advice.strict = yield* strictOptimum(position, options, advice.suggestions[0]);
  return advice;
}

/** Without `clues` the nudges have no crossword clue. */
export function analyse(position: Position, options: AnalyseOptions = {}, clues: ClueTable = {}): Analysis {
  const advice = finish(analyseInSteps(position, options));
  return { ...advice, nudges: nudgesFor(advice, clues) };
}
