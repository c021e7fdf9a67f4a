import { InputError } from '../wordle/input-error.ts';
import { DAILY_LENGTH, parseWord, type WordLength } from '../wordle/word.ts';

/** Reads one word, or a pair joined by a plus sign, a comma or a space: "CRANE + SPILT". They are the daily game's, unless `any` length will do. */
export function parseOpener(text: string, lengths: 'daily' | 'any' = 'daily'): string[] {
  const parts = text.split(/[\s+,]+/).filter(Boolean);
  if (parts.length === 0) throw new InputError('Give a word such as ADIEU, or a pair such as CRANE+SPILT');
  if (parts.length > 2) throw new InputError(`An opener is one word or a pair, not ${parts.length} words`);
  const length = lengths === 'any' ? (parseWord(parts[0]).length as WordLength) : DAILY_LENGTH;
  const words = parts.map((word) => parseWord(word, length));
  if (words[0] === words[1]) throw new InputError('The two words of a pair must differ');
  return words;
}

export function spellOpener(words: readonly string[]): string {
  return words.join('+').toUpperCase();
}
