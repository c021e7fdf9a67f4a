import * as v from 'valibot';
import type { PastAnswer } from '../wordle/dates.ts';
import type { Database } from './database.ts';
import { FinishedGameSchema, gameKey, gamesStore } from './games.ts';
import { manualStore, RELEASED_GAME_ID } from './manual.ts';
import type { Store } from './store.ts';

const EnteredGameSchema = v.object({
  /** What outlasts every correction. Absent when the player has deleted the game, or History had it already. */
  kept: v.optional(v.pick(FinishedGameSchema, ['playedAt', 'help'])),
  /** Its `gameKey`. Absent while it is withdrawn from History. */
  game: v.optional(v.string()),
  /** The `answerKey` of its answer, if it was won under a confirmed date. */
  answer: v.optional(v.string()),
});

export type EnteredGame = v.InferOutput<typeof EnteredGameSchema>;

const EnteredGamesSchema = v.object({
  byId: v.record(v.string(), EnteredGameSchema),
  /** The keys of the games and answers that have no other source, and so may be taken back. */
  own: v.array(v.string()),
});

export type EnteredGames = v.InferOutput<typeof EnteredGamesSchema>;

/** What each game that the player entered has put in History and the past answers. Null until first saved. */
export const enteredGamesStore: Store<EnteredGames | null> = {
  name: 'enteredGames',
  label: 'note of the games entered by hand',
  schema: EnteredGamesSchema,
  fallback: null,
  migrations: [],
};

export function answerKey({ date, answer }: PastAnswer): string {
  return `${date} ${answer}`;
}

export function keysIn(byId: EnteredGames['byId']): Set<string | undefined> {
  return new Set(Object.values(byId).flatMap(({ game, answer }) => [game, answer]));
}

/** Before this store existed, the manual board remembered the last game that it had kept. */
export async function enteredGames(db: Database): Promise<EnteredGames> {
  const saved = await db.get(enteredGamesStore);
  if (saved) return saved;
  const { kept: last } = await db.get(manualStore);
  const found = last && (await db.get(gamesStore)).find((each) => gameKey(each) === gameKey(last));
  if (!last || !found) return { byId: {}, own: [] };
  const { date, rows, playedAt, help } = found;
  const [game, answer] = [gameKey(found), answerKey({ date, answer: rows[rows.length - 1].word })];
  return {
    byId: { [RELEASED_GAME_ID]: { kept: { playedAt, help }, game, answer } },
    own: last.addedAnswer ? [game, answer] : [game],
  };
}

/** Runs work that spans History and the past answers, one writer at a time, and saves the note that it returns. */
export function changeEntered(
  db: Database,
  work: (entered: EnteredGames) => Promise<EnteredGames>,
): Promise<void> {
  return db.local.lock('kept games', async () => {
    const before = await enteredGames(db);
    const { byId, own } = await work(before);
    const needed = Object.entries(byId).filter(([, { kept, answer = '' }]) => kept || own.includes(answer));
    const named = keysIn(byId);
    const after = { byId: Object.fromEntries(needed), own: own.filter((key) => named.has(key)) };
    if (JSON.stringify(after) !== JSON.stringify(before)) await db.update(enteredGamesStore, () => after);
  });
}

/** For games and answers that another source has given too, which no correction may then take back. */
export function disowned(entered: EnteredGames, keys: readonly string[]): EnteredGames {
  const given = new Set(keys);
  return { ...entered, own: entered.own.filter((key) => !given.has(key)) };
}
