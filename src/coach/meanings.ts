// What words mean. The build makes both tables with `scripts/data/meanings/`.

/** The written clue of each common word, from `data/clues.txt`. It is also the word's meaning. */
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

export function tableLine(word: string, { grammar, text }: Meaning): string {
  return `\n${word}|${grammar}|${text}`;
}

export function meaningOf({ lines }: MeaningTable, word: string): Meaning | undefined {
  const start = lines.indexOf(`\n${word}|`);
  if (start < 0) return undefined;
  const end = lines.indexOf('\n', start + 1);
  const [, grammar, text] = lines.slice(start, end < 0 ? undefined : end).split('|');
  return { grammar, text };
}
