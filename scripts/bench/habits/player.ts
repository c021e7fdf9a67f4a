// A simulated player with human faults. It mostly plays a word that fits, as words come to mind, but now and
// then it forgets a row, reaches for a rare word, or spends a row on new letters.
import { ACCEPTED_WORDS, CURATED_WORDS, isCrude, isEveryday } from '../../../src/solver/words/lists.ts';
import { brokenRule, hardModeRulesOf } from '../../../src/wordle/hard-mode.ts';
import { outcomeOf, type Position, type Row, rowFor, wordsThatFit } from '../../../src/wordle/position.ts';

export type Random = () => number;

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

const OPENERS = 'adieu audio stare raise crane slate arise train house heart about least'.split(' ');
const DECENT = ACCEPTED_WORDS.filter((word) => !isCrude(word));
/** The words that come to mind: the original answers, and one in three of the other everyday words. */
export const KNOWN = [
  ...new Set([
    ...CURATED_WORDS.filter(isEveryday),
    ...DECENT.filter((word, i) => i % 3 === 0 && isEveryday(word)),
  ]),
];

/** The chance of each lapse, on a row after the first. */
const LAPSES = { forgetsRow: 0.12, rareWord: 0.1, newLetters: 0.1 };

export function legalAmong(words: readonly string[], { rows, hard }: Position): readonly string[] {
  const rules = hardModeRulesOf(rows);
  return hard ? words.filter((word) => !brokenRule(word, rules)) : words;
}

function inMind({ rows }: Position, random: Random): string[] {
  let lot = random();
  const lapse = Object.entries(LAPSES).find(([, chance]) => {
    lot -= chance;
    return lot < 0;
  })?.[0];
  if (lapse === 'rareWord') return wordsThatFit(DECENT, rows);
  if (lapse === 'forgetsRow' && rows.length > 1)
    return wordsThatFit(KNOWN, rows.toSpliced(Math.floor(random() * (rows.length - 1)), 1));
  if (lapse !== 'newLetters' || rows.length > 4) return wordsThatFit(KNOWN, rows);
  const tried = rows.map(({ word }) => word).join('');
  return KNOWN.filter((word) => new Set([...word].filter((letter) => !tried.includes(letter))).size >= 4);
}

/** A whole game. The player finds the answer in the end when no other word comes to mind. */
export function playGame(
  answer: string,
  hard: boolean,
  random: Random,
  openers: readonly string[] = OPENERS,
): Position {
  const rows: Row[] = [rowFor(anyOf(openers, random), answer)];
  while (outcomeOf(rows) === 'playing') {
    const words = legalAmong(inMind({ rows, hard }, random), { rows, hard });
    rows.push(rowFor(anyOf(words, random) ?? answer, answer));
  }
  return { rows, hard };
}

/** The guesses that a game takes from `guess` on, if the player then keeps to words that fit. A loss counts as a 7th row. */
export function playOn(
  guess: string,
  answer: string,
  fitting: string[],
  rowsLeft: number,
  random: Random,
): number {
  if (guess === answer) return 1;
  if (rowsLeft === 1) return 2;
  const left = wordsThatFit(fitting, [rowFor(guess, answer)]);
  return 1 + playOn(anyOf(left, random), answer, left, rowsLeft - 1, random);
}
