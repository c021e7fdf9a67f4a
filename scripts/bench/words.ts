import { readFileSync } from 'node:fs';
import { parseWordList } from '../../src/formats/word-list.ts';

export function readWords(path: string): string[] {
  return parseWordList(readFileSync(path), path).words;
}
