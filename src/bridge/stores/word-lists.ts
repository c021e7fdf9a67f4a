import * as v from 'valibot';
import { isWord } from '../../wordle/word.ts';
import { WordSchema } from '../schemas.ts';
import { defineStore } from './store.ts';
import { update } from './update.ts';

export interface ImportedList {
  /** The file's name, to show as text. */
  name: string;
  words: readonly string[];
}

/** One string is read from storage many times faster than an array of words. */
const JoinedWordsSchema = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ')),
  v.check((words) => words.every(isWord), 'Expected words of five lower-case letters'),
);

export function sortedOnce(words: readonly string[]): string[] {
  return [...new Set(words)].sort();
}

/** The accepted words as read from the game's own script, sorted. */
export const gameListStore = defineStore<readonly string[] | null>({
  name: 'gameList',
  version: 1,
  schema: v.nullable(JoinedWordsSchema),
  fallback: null,
  pack: (words) => words?.join(' ') ?? null,
});

/** Replaces the accepted words, the game's included, until it is removed. */
export const importedListStore = defineStore<ImportedList | null>({
  name: 'importedList',
  version: 1,
  schema: v.nullable(v.object({ name: v.string(), words: JoinedWordsSchema })),
  fallback: null,
  pack: (list) => list && { name: list.name, words: list.words.join(' ') },
});

/** Words that the game said are not in its list. */
export const refusedStore = defineStore<readonly string[]>({
  name: 'refused',
  version: 1,
  schema: v.array(WordSchema),
  fallback: [],
});

/** Null removes it. */
export async function setImportedList(list: ImportedList | null): Promise<void> {
  await update(importedListStore, () => list && { name: list.name, words: sortedOnce(list.words) });
}

export async function forgetRefusedWords(): Promise<void> {
  await update(refusedStore, () => []);
}
