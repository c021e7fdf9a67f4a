import * as v from 'valibot';
import {
  type FinishedGame,
  FinishedGameSchema,
  GAMES_VERSION,
  gameKey,
  mergeGames,
} from '../finished-games.ts';
import { defineStore } from './store.ts';
import { update } from './update.ts';

/** In date order. */
export const gamesStore = defineStore<readonly FinishedGame[]>({
  name: 'games',
  version: GAMES_VERSION,
  schema: v.array(FinishedGameSchema),
  fallback: [],
});

/** All or nothing. Resolves to how many were new. */
export async function addGames(games: readonly FinishedGame[]): Promise<number> {
  let added = 0;
  await update(gamesStore, (known) => {
    const merged = mergeGames(known, games);
    added = merged.length - known.length;
    return merged;
  });
  return added;
}

export async function deleteGame(game: FinishedGame): Promise<void> {
  await update(gamesStore, (known) => known.filter((each) => gameKey(each) !== gameKey(game)));
}

export async function deleteAllGames(): Promise<void> {
  await update(gamesStore, () => []);
}
