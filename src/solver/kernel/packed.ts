import { DAILY_LENGTH } from '../../wordle/word.ts';
import { memo } from '../util.ts';

const A = 97;

/** A word as the kernel takes it: five bits a letter, the first letter lowest. */
export function pack(word: string): number {
  let packed = 0;
  for (let i = 0; i < DAILY_LENGTH; i++) packed |= (word.charCodeAt(i) - A) << (5 * i);
  return packed;
}

export function letterAt(packed: number, place: number): number {
  return (packed >> (5 * place)) & 31;
}

export function unpack(packed: number): string {
  let word = '';
  for (let i = 0; i < DAILY_LENGTH; i++) word += String.fromCharCode(A + letterAt(packed, i));
  return word;
}

export const packAll = memo((words: readonly string[]): Uint32Array => {
  const packed = new Uint32Array(words.length);
  for (let i = 0; i < words.length; i++) packed[i] = pack(words[i]);
  return packed;
});
