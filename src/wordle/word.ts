import { InputError } from './input-error.ts';

/** How many letters the word of a puzzle may have. */
export const WORD_LENGTHS = [4, 5, 6, 7] as const;

export type WordLength = (typeof WORD_LENGTHS)[number];

/** The length of the daily game's words. Any other puzzle's is its position's: see `lengthOf`. */
export const DAILY_LENGTH = 5;

/** Each length as a sentence has it. */
export const LENGTH_NAMES: Record<WordLength, string> = { 4: 'four', 5: 'five', 6: 'six', 7: 'seven' };

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** The name of each place in a word, indexed from 0. */
export const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'];

export function isWordLength(length: unknown): length is WordLength {
  return WORD_LENGTHS.includes(length as WordLength);
}

/** Inside Sidle a word is always four to seven lower-case letters. */
export function isWord(text: string): boolean {
  return /^[a-z]{4,7}$/.test(text);
}

/** A word of the daily game's length, as past answers, openers and the game's own list have. */
export function isDailyWord(text: string): boolean {
  return text.length === DAILY_LENGTH && isWord(text);
}

/** A test for words of so many letters, in any letter case. */
export function isWordOf(length: number): (text: string) => boolean {
  return (text) => text.length === length && isWord(text.toLowerCase());
}

/** As `isDailyWord`, in capitals too. */
export const isAnyCaseWord = isWordOf(DAILY_LENGTH);

/** Takes a word as a person typed it. Without `length`, it may have any that a puzzle can. */
export function parseWord(text: string, length?: WordLength): string {
  const word = String(text).trim().toLowerCase();
  if (isWord(word) && word.length === (length ?? word.length)) return word;
  const shown = word.length > 20 ? `${word.slice(0, 20)}…` : word;
  const letters = length ? LENGTH_NAMES[length] : 'four to seven';
  throw new InputError(`${JSON.stringify(shown)} is not a word of ${letters} letters from A to Z`);
}

export function countLetter(letters: Iterable<string>, letter: string): number {
  let count = 0;
  for (const each of letters) if (each === letter) count += 1;
  return count;
}

/** Y is not counted as one. */
export const isVowel = (letter: string): boolean => 'aeiou'.includes(letter);

export function caseOf(word: string): 'upper' | 'lower' | 'mixed' {
  if (word === word.toUpperCase()) return 'upper';
  return word === word.toLowerCase() ? 'lower' : 'mixed';
}

/** Whether a slip of the finger turns one word into the other: a letter changed, or two neighbours swapped. */
export function isSlipOf(typed: string, meant: string): boolean {
  const [a, b, ...more] = [...typed].flatMap((letter, i) => (letter === meant[i] ? [] : i));
  if (b === undefined) return a !== undefined;
  return more.length === 0 && b === a + 1 && typed[a] === meant[b] && typed[b] === meant[a];
}
