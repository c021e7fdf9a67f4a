// A word as the kernel takes it: five bits a letter, the first letter lowest. Seven letters take 35 bits, which
// a number holds exactly but bitwise operators do not.
import { memo } from '../util.ts';

const A = 97;

/** What a letter counts for in each place. The last is more than any word. */
export const PLACE_VALUES = Array.from({ length: 8 }, (_, place) => 32 ** place);

/** A letter that no word has. */
export const BLANK = 31;

export function pack(word: string): number {
  let packed = 0;
  for (let i = word.length - 1; i >= 0; i--) packed = 32 * packed + word.charCodeAt(i) - A;
  return packed;
}

export function letterAt(packed: number, place: number): number {
  return (place < 6 ? packed >> (5 * place) : packed / 2 ** 30) & 31;
}

/** For each set of the first six places, with a bit for each, a word that has `BLANK` in those and 0 elsewhere. */
const BLANKS = Int32Array.from({ length: 64 }, (_, places) =>
  PLACE_VALUES.reduce((sum, value, place) => sum + ((places >> place) & 1) * BLANK * value, 0),
);

/** The word with `BLANK` in each of the `places`. */
export function blanked(packed: number, places: number): number {
  const seventh = places & 64 ? (BLANK - letterAt(packed, 6)) * PLACE_VALUES[6] : 0;
  return packed + (~packed & BLANKS[places & 63]) + seventh;
}

export function unpack(packed: number, length: number): string {
  let word = '';
  for (let i = 0; i < length; i++) word += String.fromCharCode(A + letterAt(packed, i));
  return word;
}

export const packAll = memo((words: readonly string[]): Float64Array => {
  const packed = new Float64Array(words.length);
  for (let i = 0; i < words.length; i++) packed[i] = pack(words[i]);
  return packed;
});
