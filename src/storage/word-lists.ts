import * as v from 'valibot';
import { isDailyWord, type WordLength } from '../wordle/word.ts';
import type { Database } from './database.ts';
import { WordSchema } from './schemas.ts';
import type { Store } from './store.ts';

export interface ImportedList {
  /** The file's name, to show as text. */
  name: string;
  words: readonly string[];
}

/** One string is read from storage many times faster than an array of words. */
const JoinedWordsSchema = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ')),
  v.check((words) => words.every(isDailyWord), 'Expected words of five lower-case letters'),
);

export function sortedOnce(words: readonly string[]): string[] {
  return [...new Set(words)].sort();
}

/** The accepted words as read from the game's own script, sorted. */
export const gameListStore: Store<readonly string[] | null> = {
  name: 'gameList',
  label: "copy of the game's word list",
  schema: v.nullable(JoinedWordsSchema),
  fallback: null,
  pack: (words) => words?.join(' ') ?? null,
};

/** Replaces the accepted words, the game's included, until it is removed. */
export const importedListStore: Store<ImportedList | null> = {
  name: 'importedList',
  label: 'imported word list',
  schema: v.nullable(v.object({ name: v.string(), words: JoinedWordsSchema })),
  fallback: null,
  pack: (list) => list && { name: list.name, words: list.words.join(' ') },
};

/** Words that the game said are not in its list. */
export const refusedStore: Store<readonly string[]> = {
  name: 'refused',
  label: 'list of refused words',
  schema: v.array(WordSchema),
  fallback: [],
};

/** The same for friends' puzzles, whose lists are not the daily game's. */
export const refusedByFriendsStore: Store<readonly string[]> = {
  ...refusedStore,
  name: 'refusedByFriends',
  label: 'list of words that friends’ puzzles refused',
};

export const REFUSED_STORES = [refusedStore, refusedByFriendsStore];

/** Every store that says which words may be played. */
export const WORD_STORES = [gameListStore, importedListStore, ...REFUSED_STORES];

/** The store of the words that a puzzle of this kind refused. */
export function refusedStoreFor(custom: WordLength | undefined): Store<readonly string[]> {
  return custom ? refusedByFriendsStore : refusedStore;
}

export function allowRefusedWords(db: Database): Promise<void> {
  return db.change(async (put) => {
    for (const store of REFUSED_STORES) put(store, []);
  });
}

/** Null removes the imported list. */
export async function setImportedList(db: Database, list: ImportedList | null): Promise<void> {
  await db.update(importedListStore, () => list && { name: list.name, words: sortedOnce(list.words) });
}
