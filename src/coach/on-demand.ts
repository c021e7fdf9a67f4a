// The files of `data/on-demand/` that the build generates, and which of them serves each length of word.
import { type CustomData, provideCustomData } from '../solver/custom-data.ts';
import { DAILY_LENGTH } from '../wordle/word.ts';
import { type ClueTable, cluesAmong, type MeaningTable, type TextTable } from './meanings.ts';

/** Gives a file's parsed content. Each host has its own way, since a service worker has no `import()`. */
export type LoadData = (name: string) => Promise<unknown>;

/** All that the custom puzzles of one length need. Five letters have the daily game's meanings. */
export interface CustomFile extends CustomData {
  meanings: MeaningTable;
}

/** Readies the solver for custom puzzles of this length. */
export async function loadCustom(load: LoadData, length: number): Promise<CustomFile> {
  const file = (await load(`custom-${length}.generated.json`)) as CustomFile;
  provideCustomData(length, file);
  return file;
}

export async function loadMeanings(load: LoadData, length: number): Promise<MeaningTable> {
  if (length !== DAILY_LENGTH) return (await loadCustom(load, length)).meanings;
  return (await load('meanings.generated.json')) as MeaningTable;
}

/** Words of five letters have written clues. The others have their meanings, where those are fair ones. */
export async function loadClues(load: LoadData, length: number): Promise<ClueTable> {
  const table = length === DAILY_LENGTH ? load('clues.generated.json') : loadMeanings(load, length);
  return cluesAmong((await table) as TextTable);
}
