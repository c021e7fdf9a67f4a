// How hard a word is: the simulated players' results, corrected towards what real players reported.
import fitted from '../../../data/difficulty.json' with { type: 'json' };
import type { Difficulty } from '../../wording/difficulty.ts';
import { shareWith, simulatedSpread } from './players.ts';

/** Added to each simulated share, so that no result is ruled out by the luck of the draws. */
const LEAST_SHARE = 0.005;

/** What a word's spread is forecast from. docs/coach.md describes each sign. */
export function signsOf(answer: string): { simulated: number[]; spelling: number[] } {
  const repeatedLetters = answer.length - new Set(answer).size;
  const letterRarity = [...answer].reduce((sum, letter) => sum - Math.log(shareWith(letter)), 0);
  return {
    simulated: simulatedSpread(answer).map((share) => Math.log(share + LEAST_SHARE)),
    spelling: [repeatedLetters, letterRarity, answer.replace(/[^aeiou]/g, '').length],
  };
}

export type Signs = ReturnType<typeof signsOf>;

/** The logarithm of each result's share, give or take a constant. Hard spelling tilts them towards a loss. */
export function scoresFrom({ simulated, spelling }: Signs, weights: typeof fitted): number[] {
  const tilt = spelling.reduce((sum, sign, i) => sum + sign * weights.spelling[i], 0);
  return simulated.map((sign, i) => weights.base[i] + sign * weights.simulated[i] + i * tilt);
}

export function difficultyFrom(signs: Signs, weights: typeof fitted): Difficulty {
  const sizes = scoresFrom(signs, weights).map(Math.exp);
  const total = sizes.reduce((a, b) => a + b);
  const spread = sizes.map((size) => size / total);
  return { typicalGuesses: spread.reduce((sum, share, i) => sum + share * (i + 1), 0), spread };
}

export const difficultyOf = (answer: string): Difficulty => difficultyFrom(signsOf(answer), fitted);
