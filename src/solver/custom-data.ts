// What a custom puzzle needs beyond the daily game's data. Each length has a file, which its host loads on demand.
import type dailyWords from '../../data/words.json';

/** The words of one length: see data/README.md. */
export type WordFile = typeof dailyWords;

/** Moves as text: the openers under `first`, and the second guesses after the first opener under its colours. */
export type OpeningEntry = Record<string, string>;

/** The entries by `openingKey`. The daily game has one table, and custom puzzles have one for each length. */
export type OpeningTable = Record<string, OpeningEntry | undefined>;

export interface CustomData {
  openings: OpeningTable;
  /** Five letters have neither of these, and use the daily game's. */
  words?: WordFile;
  kernel?: string;
}

const provided = new Map<number, CustomData>();

export function provideCustomData(length: number, data: CustomData): void {
  provided.set(length, data);
}

export function customData(length: number): CustomData {
  const data = provided.get(length);
  if (!data) throw new Error(`The data for puzzles of ${length} letters has not been loaded`);
  return data;
}
