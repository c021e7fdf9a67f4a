// What a sync keeps between one request and the next, and from that, what is left to fetch.
import * as v from 'valibot';
import type { Database } from '../../storage/database.ts';
import { DateSchema } from '../../storage/schemas.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Store } from '../../storage/store.ts';
import { addDays, datesFrom, FIRST_PUZZLE_DATE, type PastAnswer } from '../../wordle/dates.ts';

const SITE_TROUBLES = ['offline', 'busy', 'refused', 'changed', 'unsaved'] as const;
export const ACCOUNT_TROUBLES = [
  'signed-out',
  'expired',
  'empty',
  'other-account',
  'account-changed',
] as const;

const SyncRecordSchema = v.object({
  /** Why the last sync ended early. */
  trouble: v.optional(v.picklist([...SITE_TROUBLES, ...ACCOUNT_TROUBLES])),
  /** No request starts before this time, in milliseconds since 1970. */
  notBefore: v.optional(v.number(), 0),
  /** The dates that the last whole sync left: their puzzles were open, or the archive lacked them. */
  passedOver: v.optional(v.array(DateSchema)),
  /** The player pressed Stop. */
  isStopped: v.optional(v.boolean()),
  /** How often the player has asked for a sync. Each open game starts one when this changes. */
  presses: v.optional(v.number(), 0),
  /** The player has agreed to add another account's games, and none has come yet. */
  mayMix: v.optional(v.boolean()),
  /** The first-run screen has been opened for the player. */
  wasOffered: v.optional(v.boolean()),
});

export type SyncRecord = v.InferOutput<typeof SyncRecordSchema>;
export type Trouble = NonNullable<SyncRecord['trouble']>;

export const syncStore: Store<SyncRecord> = {
  name: 'sync',
  label: 'sync progress',
  schema: SyncRecordSchema,
  fallback: v.parse(SyncRecordSchema, {}),
  // Versions 1 and 2 fetched a day at a time, under a lease. Only a pause that the site asked for still holds.
  migrations: [
    (data) => data,
    (data) => {
      const { trouble, notBefore } = data as SyncRecord;
      return trouble === 'busy' ? { trouble, notBefore } : {};
    },
  ],
};

const PuzzleSchema = v.object({
  /** What the site calls the puzzle. */
  id: v.number(),
  /** The day that the account was last asked about it. */
  askedOn: v.optional(DateSchema),
  /** The fingerprint of the account's finished game, by which Sidle knows the account again. */
  game: v.optional(v.string()),
});

export type Puzzles = Readonly<Record<string, v.InferOutput<typeof PuzzleSchema>>>;

/** By date. */
export const puzzlesStore: Store<Puzzles> = {
  name: 'puzzles',
  label: 'list of puzzles',
  schema: v.record(DateSchema, PuzzleSchema),
  fallback: {},
};

/** Set in the session area while a sync is under way. */
export const RUNNING_KEY = 'syncing';

export function isSyncOn({ sync, syncGames }: Settings): boolean {
  return sync === 'on' || syncGames === 'on';
}

export interface Left {
  /** Every day before today, newest first, as are the next two. */
  days: string[];
  /** The days whose answers are wanted, and those that the account has yet to be asked about. */
  answers: string[];
  games: string[];
  /** The days to ask the archive about, for their answers or for the ids that the account knows them by. */
  fromArchive: string[];
}

export function leftToFetch(
  settings: Settings,
  answers: readonly PastAnswer[],
  puzzles: Puzzles,
  today: string,
): Left {
  const days = datesFrom(FIRST_PUZZLE_DATE, addDays(today, -1)).reverse();
  const known = new Set(answers.map(({ date }) => date));
  const unknown = settings.sync === 'on' ? days.filter((date) => !known.has(date)) : [];
  const games = settings.syncGames === 'on' ? days.filter((date) => !puzzles[date]?.askedOn) : [];
  return {
    days,
    answers: unknown,
    games,
    fromArchive: [...unknown, ...games.filter((date) => !puzzles[date])],
  };
}

/** The puzzles as if the account had never been asked about those with no game, or about any. */
export function unasked(puzzles: Puzzles, which: 'missing' | 'all'): Puzzles {
  const entries = Object.entries(puzzles);
  return Object.fromEntries(
    entries.map(([date, each]) => [date, each.game && which === 'missing' ? each : { id: each.id }]),
  );
}

export function changeSync(db: Database, changes: Partial<SyncRecord>): Promise<SyncRecord> {
  return db.update(syncStore, (record) => ({ ...record, ...changes }));
}

/**
 * Has the open games sync now, though a pause that the site asked for still holds. `missing` asks the account again
 * about each day with no game, and `all` about every day, as an account that the player has agreed to mix in.
 */
export function syncNow(db: Database, again?: 'missing' | 'all'): Promise<void> {
  return db.change(async (put) => {
    const { trouble, notBefore, presses, wasOffered, mayMix } = await db.get(syncStore);
    const pause = trouble === 'busy' && notBefore > Date.now() ? { trouble, notBefore } : { notBefore: 0 };
    put(syncStore, { ...pause, presses: presses + 1, wasOffered, mayMix: mayMix || again === 'all' });
    if (again) put(puzzlesStore, unasked(await db.get(puzzlesStore), again));
  });
}
