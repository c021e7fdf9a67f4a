// What words mean. The build makes both tables with `scripts/data/meanings/`.

import { memo } from '../solver/util.ts';
import { bundledWords } from '../solver/words/lists.ts';

/** The clue of each common word. For five letters it is written, in `data/clues.txt`, and is also the word's meaning. */
export type ClueTable = Record<string, string | undefined>;

/**
 * A text for each bundled word of one length, in their order and separated by `|`. That compresses far better than
 * words beside their texts, and one string takes little memory.
 */
export interface TextTable {
  length: number;
  /** Empty for a word that has none. One that can serve as a clue ends with `CLUE_MARK`. */
  texts: string;
}

/** WordNet's meanings of the words without a written clue. */
export interface MeaningTable extends TextTable {
  /** WordNet's licence, which must go with every copy. */
  notice: string;
  /** More words, whose texts follow those of the bundled ones. */
  unbundled: string[];
  /** Laid out as the texts are. */
  grammars: string;
}

export interface Meaning {
  /** Such as "noun" or "the plural of LAKE". */
  grammar: string;
  /** Empty for a word that has a written clue. */
  text: string;
}

export const CLUE_MARK = '*';

export const cluesAmong = memo(({ length, texts }: TextTable): ClueTable => {
  const words = bundledWords(length);
  const clues = texts
    .split('|')
    .flatMap((text, place) =>
      text.endsWith(CLUE_MARK) ? [[words[place], text[0].toUpperCase() + text.slice(1, -1)]] : [],
    );
  return Object.fromEntries(clues);
});

function textAt(texts: string, place: number): string {
  let start = 0;
  for (let i = 0; i < place; i++) start = texts.indexOf('|', start) + 1;
  const end = texts.indexOf('|', start);
  return texts.slice(start, end < 0 ? undefined : end);
}

export function meaningOf(table: MeaningTable, word: string): Meaning | undefined {
  const place = bundledWords(table.length).concat(table.unbundled).indexOf(word);
  const grammar = place >= 0 && textAt(table.grammars, place);
  return grammar ? { grammar, text: textAt(table.texts, place).replace(CLUE_MARK, '') } : undefined;
}
