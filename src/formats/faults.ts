import { whole } from '../wording/numbers.ts';
import { InputError } from '../wordle/input-error.ts';

/** A person's text, made short and safe to print in a message. */
export function quoted(text = ''): string {
  const short = JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
  // Invisible characters are spelt out, or the text would look as if nothing were wrong with it.
  return short.replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

export function faultAt(name: string, line: number, cause: string): InputError {
  return new InputError(`${name}, line ${line}: ${cause}`);
}

export function notAWord(text = ''): string {
  if (!text) return 'the word is missing';
  return `${quoted(text)} is not a word of five letters from A to Z`;
}

export function pastLimit(name: string, limit: number, things: string): InputError {
  return new InputError(`${name} has more than the limit of ${whole(limit)} ${things}`);
}

/** The dates can be read in more than one order, so the caller may offer a way to choose one. */
export class AmbiguousDateError extends InputError {}
