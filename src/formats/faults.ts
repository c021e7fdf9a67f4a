import { counted, whole } from '../wording/numbers.ts';
import { InputError } from '../wordle/input-error.ts';
import { DAILY_LENGTH, LENGTH_NAMES, type WordLength } from '../wordle/word.ts';

export const MAX_FILE_BYTES = 10_000_000;
/** The most that a file may have. Blank lines and comments count, so that no file takes long to refuse. */
export const LIMITS = { words: 200_000, entries: 200_000, lines: 1_000_000, values: 1_000_000 };

/** A person's text, made short and safe to print in a message. */
export function quoted(text = ''): string {
  const short = JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
  // Invisible characters are spelt out, or the text would look as if nothing were wrong with it.
  return short.replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

export const faultAt = (name: string, line: number, cause?: string): InputError =>
  new InputError(`${name}, line ${line}: ${cause}`);

export function notAWord(text = '', length: WordLength = DAILY_LENGTH): string {
  if (!text) return 'the word is missing';
  return `${quoted(text)} is not a word of ${LENGTH_NAMES[length]} letters from A to Z`;
}

export function checkLimit(name: string, count: number, things: keyof typeof LIMITS): void {
  const limit = LIMITS[things];
  if (count > limit) throw new InputError(`${name} has more than the limit of ${whole(limit)} ${things}`);
}

export const holdsGames = (name: string): InputError =>
  new InputError(`${name} holds games and their guesses, not a list of words or answers`);

/** Five letters in capitals, or with no word of another length beside them, as there would be in prose. */
const OFFERED = /\b[A-Z]{5}\b|\b(?<![A-Za-z] (?<!\b\w{5} ))[A-Za-z]{5}\b(?! (?!\w{5}\b)[A-Za-z])/g;

/** A warning, if the words that were read leave out many of those that the text offers. */
export function leftOut(text: string, read: readonly string[], name: string): string[] {
  const taken = new Set(read);
  const offered = new Set(text.match(OFFERED)?.map((word) => word.toLowerCase()));
  const count = [...offered].filter((word) => !taken.has(word)).length;
  if (count < Math.max(5, Math.min(taken.size, 10), taken.size / 20)) return [];
  return [`Sidle read ${counted(taken.size, 'word')} in ${name}, and left out ${whole(count)} more`];
}

/** The dates can be read in more than one order, so the caller may offer a way to choose one. */
export class AmbiguousDateError extends InputError {}
