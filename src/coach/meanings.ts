// What words mean. The build makes both tables with `scripts/data/meanings/`.

import { memo } from '../solver/util.ts';

/** The clue of each common word. For five letters it is written, in `data/clues.txt`, and is also the word's meaning. */
export type ClueTable = Record<string, string | undefined>;

/** WordNet's meanings of the other words. */
export interface MeaningTable {
  /** WordNet's licence, which must go with every copy. */
  notice: string;
  /** A line for each word, as `tableLine` writes it. One string takes a fraction of a map's memory. */
  lines: string;
}

export interface Meaning {
  /** Such as "noun" or "the plural of LAKE". */
  grammar: string;
  /** Empty for a word that has a written clue. */
  text: string;
}

/** `isClue` marks a meaning that can serve as a clue. */
export function tableLine(word: string, { grammar, text }: Meaning, isClue = false): string {
  return `\n${word}|${grammar}|${text}${isClue ? '|' : ''}`;
}

export const cluesAmong = memo(({ lines }: MeaningTable): ClueTable => {
  const marked = [...lines.matchAll(/^(\w+)\|.*\|(.)(.*)\|$/gm)];
  return Object.fromEntries(marked.map(([, word, first, rest]) => [word, first.toUpperCase() + rest]));
});

export function meaningOf({ lines }: MeaningTable, word: string): Meaning | undefined {
  const start = lines.indexOf(`\n${word}|`);
  if (start < 0) return undefined;
  const end = lines.indexOf('\n', start + 1);
  const [, grammar, text] = lines.slice(start, end < 0 ? undefined : end).split('|');
  return { grammar, text };
}
