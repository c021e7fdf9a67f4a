import { InputError } from './input-error.ts';

export const WORD_LENGTH = 5;

/** The name of each place in a word, indexed from 0. */
export const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

/** Inside Sidle a word is always five lower-case letters. */
export function isWord(text: string): boolean {
  return /^[a-z]{5}$/.test(text);
}

export function isAnyCaseWord(text: string): boolean {
  return isWord(text.toLowerCase());
}

/** Takes a word as a person typed it. */
export function parseWord(text: string): string {
  const word = String(text).trim().toLowerCase();
  if (isWord(word)) return word;
  const shown = word.length > 20 ? `${word.slice(0, 20)}…` : word;
  throw new InputError(`${JSON.stringify(shown)} is not a word of five letters from A to Z`);
}

export function countLetter(letters: Iterable<string>, letter: string): number {
  let count = 0;
  for (const each of letters) if (each === letter) count += 1;
  return count;
}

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
