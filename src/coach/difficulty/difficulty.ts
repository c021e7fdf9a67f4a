// How hard a word is: the simulated players' result, corrected towards what real players reported.
import fitted from '../../../data/difficulty.json' with { type: 'json' };
import { MAX_ROWS } from '../../wordle/position.ts';
import { shareWith, simulatedGuesses } from './players.ts';

export const SIGNS = ['constant', 'simulatedGuesses', 'repeatedLetters', 'letterRarity', 'vowels'] as const;

/** A number for each sign of a hard word. docs/coach.md describes them. */
export type Signs = Record<(typeof SIGNS)[number], number>;

export function signsOf(answer: string): Signs {
  return {
    constant: 1,
    simulatedGuesses: simulatedGuesses(answer),
    repeatedLetters: answer.length - new Set(answer).size,
    letterRarity: [...answer].reduce((sum, letter) => sum - Math.log(shareWith(letter)), 0),
    vowels: answer.replace(/[^aeiou]/g, '').length,
  };
}

export function guessesFrom(signs: Signs, weights: Signs): number {
  return SIGNS.reduce((sum, sign) => sum + signs[sign] * weights[sign], 0);
}

/** An estimate of the guesses that players take on average when this is the answer, a loss counting 7. */
export function typicalGuesses(answer: string): number {
  return Math.min(guessesFrom(signsOf(answer), fitted), MAX_ROWS + 1);
}
