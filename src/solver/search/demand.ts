import type { Pattern } from '../../wordle/feedback.ts';
import { WORD_LENGTH } from '../../wordle/word.ts';
import { letterAt } from '../kernel/packed.ts';

const GREY = 31;

export const NO_DEMAND = 2 ** 25 - 1;

/**
 * What hard mode asks after a row, in the form that the kernel's `markIllegal` takes. A legal guess
 * repeats all that was revealed before it, so its own colours say everything. Yellows are sorted into the
 * free places, so that equal demands are equal numbers.
 */
export function demandAfter(guess: number, pattern: Pattern): number {
  const yellows: number[] = [];
  let demand = 0;
  for (let place = 0, rest = pattern; place < WORD_LENGTH; place++, rest = (rest / 3) | 0) {
    const letter = letterAt(guess, place);
    if (rest % 3 === 2) demand |= (letter << (5 * place)) | (1 << (25 + place));
    if (rest % 3 !== 1) continue;
    let at = yellows.length;
    for (; at > 0 && yellows[at - 1] > letter; at--) yellows[at] = yellows[at - 1];
    yellows[at] = letter;
  }
  for (let place = 0; place < WORD_LENGTH; place++) {
    if (!(demand & (1 << (25 + place)))) demand |= (yellows.pop() ?? GREY) << (5 * place);
  }
  return demand;
}
