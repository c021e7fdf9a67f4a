// The rule of the vocabulary `everyday`, which the search and the other strategies share. An everyday word
// may always be played, an obscure one only with a reason, and an unpleasant one only as the answer.
import { memo } from '../util.ts';
import { isEveryday, isUnpleasant } from './lists.ts';

/** An obscure word has a real chance of being the answer from one in this many. */
export const REAL_CHANCE_IN = 10;

/** An obscure word is worth learning when it wins one more game in this many. */
export const EXTRA_WIN_IN = 100;

export const EVERYDAY = 0;
export const OBSCURE = 1;
const UNPLEASANT = 2;

export function registerOf(word: string): number {
  if (isEveryday(word)) return EVERYDAY;
  return isUnpleasant(word) ? UNPLEASANT : OBSCURE;
}

type Words = readonly string[];

export const everydayOf = memo((words: Words): Words => words.filter(isEveryday));
export const obscureOf = memo((words: Words): Words => words.filter((word) => registerOf(word) === OBSCURE));

/** Each candidate's whole-number weight and its register. */
export interface Registered {
  weights: ArrayLike<number>;
  registers: ArrayLike<number>;
}

/**
 * The candidates that may be played as the possible answer; never none. `members` are indexes, likeliest
 * first, and together have the `weight`.
 */
export function offeredAmong(
  { weights, registers }: Registered,
  { members, weight, rowsLeft }: { members: number[]; weight: number; rowsLeft: number },
): number[] {
  let likeliestClean = 0;
  let likeliestEveryday = 0;
  for (const member of members) {
    if (registers[member] !== UNPLEASANT) likeliestClean ||= weights[member];
    if (registers[member] !== EVERYDAY) continue;
    likeliestEveryday = weights[member];
    break;
  }
  // An obscure word that is likelier than every other clean word is offered, however small its chance.
  const lead = likeliestClean > likeliestEveryday ? likeliestClean : Infinity;
  const leastObscure = Math.min(weight / REAL_CHANCE_IN, lead);
  const leastUnpleasant =
    1 + (rowsLeft === 1 || likeliestClean === 0 ? likeliestClean : Math.floor(weight / 2));
  const least = [0, leastObscure, leastUnpleasant];
  return members.filter((member) => weights[member] >= least[registers[member]]);
}
