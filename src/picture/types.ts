import type { Row } from '../wordle/position.ts';
import type { WordLength } from '../wordle/word.ts';

/** What the reader knows of the words of one length. */
export interface KnownWords {
  accepted: readonly string[];
  /** From 10 for the commonest words to 80 for the rarest. It settles a hidden letter. */
  familiarity: (word: string) => number;
}

/** The words are handed in, so that the reader's bundle holds no list. */
export type WordsOf = (length: WordLength) => KnownWords | Promise<KnownWords>;

export interface Doubt {
  /** Counted from 1. */
  row: number;
  /** A sentence or two for the player. */
  text: string;
  /** What the row may be, starting with the row as it was read. Empty when the doubt is not about a choice. */
  choices: Row[];
}

export interface BoardReading {
  /** The played rows, from the top. There is always one, and they are a game that `checkedRows` takes. */
  rows: Row[];
  /** Empty only when the whole board is certain. */
  doubts: Doubt[];
  /** A lost game's answer, when the game's message shows it. */
  answer?: string;
}
