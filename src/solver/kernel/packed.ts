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

/** The word with `BLANK` in each of the `places`, which has a bit for each. */
export function blanked(packed: number, places: number): number {
  let shape = packed;
  for (let place = 0; places >> place; place++)
    if (places & (1 << place)) shape += (BLANK - letterAt(packed, place)) * PLACE_VALUES[place];
  return shape;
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
