import type { Row } from '../wordle/position.ts';

/** What the reader knows of words. It is handed in, so that the reader's bundle holds no word list. */
export interface KnownWords {
  accepted: readonly string[];
  /** From 10 for the commonest words to 80 for the rarest. It settles a hidden letter. */
  familiarity: (word: string) => number;
}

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
