import * as v from 'valibot';
import { type Database, latestRead } from '../../storage/database.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import { DateSchema } from '../../storage/schemas.ts';
import type { Settings } from '../../storage/settings.ts';
import { changeSettings, settingsStore } from '../../storage/settings.ts';
import type { Store } from '../../storage/store.ts';
import { longDate } from '../../wording/numbers.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate, type PastAnswer, puzzleNumber } from '../../wordle/dates.ts';

const SyncRecordSchema = v.object({
  /** Why the last request brought no answer. */
  trouble: v.nullable(v.picklist(['offline', 'busy', 'refused', 'changed', 'unsaved'])),
  /** Requests in a row that brought no answer. */
  failures: v.number(),
  /** Dates that the endpoint did not have on the day `gapsOn`. */
  gaps: v.array(DateSchema),
  gapsOn: v.optional(DateSchema),
  /** No request starts before this time, in milliseconds since 1970. */
  notBefore: v.number(),
  /** When `notBefore` was set. If this is in the future, the clock has been put back. */
  setAt: v.optional(v.number()),
  /** The dates that the last tab to finish could not fetch, because their puzzles were open. */
  open: v.optional(v.array(DateSchema)),
  /** Which tab alone may make requests, until when, and the date that it is fetching. */
  lease: v.nullable(v.object({ tabId: v.number(), until: v.number(), date: v.nullable(DateSchema) })),
});

export type SyncRecord = v.InferOutput<typeof SyncRecordSchema>;

export const syncStore: Store<SyncRecord> = {
  name: 'sync',
  label: 'sync progress',
  schema: SyncRecordSchema,
  fallback: { trouble: null, failures: 0, gaps: [], notBefore: 0, lease: null },
  migrations: [
    // Version 1 called the lease `turn`.
    (data) => {
      const { turn, ...rest } = data as { turn: unknown };
      return { ...rest, lease: turn };
    },
  ],
};

/** The pause after each reply, which keeps a sync under two requests a second. */
export const REQUEST_GAP_MS = 520;

export interface SyncProgress {
  /**
   * - `waiting`: a tab will try again after a failed request.
   * - `no-game`: no tab is fetching. `held`: only the answers of open puzzles are missing.
   * - `stopped`: it needs `startSync`.
   */
  phase: 'unasked' | 'off' | 'running' | 'waiting' | 'no-game' | 'held' | 'stopped' | 'done';
  /** Puzzles before today, and for how many of them the answer is known. */
  total: number;
  known: number;
  /** Requests still to make, and about how long they take. */
  left: number;
  minutesLeft: number;
  /** Answers that the game did not have today. */
  gaps: number;
  /** A sentence for the player, when stopped or when the next request must wait. */
  trouble?: string;
}

const TROUBLES = {
  offline: 'The game cannot be reached. Sidle will try again while a game is open.',
  busy: 'The game is busy. Sidle will wait, and try again while a game is open.',
  refused: 'The game refused the request, so Sidle has stopped asking.',
  changed: 'The game answered in a way that Sidle does not know, so Sidle has stopped asking.',
  unsaved: 'Sidle could not save an answer, so it has stopped asking.',
};

export function isStopped({ trouble }: SyncRecord): boolean {
  return trouble === 'refused' || trouble === 'changed' || trouble === 'unsaved';
}

/** The record on a new day, when the dates that the endpoint lacked are asked for again. */
export function onDay(record: SyncRecord, today: string): SyncRecord {
  return record.gapsOn === today || isStopped(record) ? record : { ...record, gaps: [], gapsOn: today };
}

/** The shortest pause whose end is worth telling. */
const LONG_PAUSE_MS = 60_000;

function troubleOf({ trouble, notBefore }: SyncRecord, phase: SyncProgress['phase']): string | undefined {
  const isPaused = trouble === 'busy' && notBefore - Date.now() > LONG_PAUSE_MS;
  if (isPaused && (phase === 'waiting' || phase === 'no-game')) {
    const end = new Date(notBefore);
    const time = end.toLocaleTimeString(undefined, { hour: 'numeric', minute: '2-digit' });
    const day = localDate(end) === localDate() ? '' : ` on ${longDate(localDate(end))}`;
    return `The game is busy. Sidle will wait until ${time}${day}, and then try again while a game is open.`;
  }
  return trouble && (phase === 'waiting' || phase === 'stopped') ? TROUBLES[trouble] : undefined;
}

/** The dates whose answers are still to be fetched, newest first. */
export function* missingDates(
  before: string,
  answers: readonly PastAnswer[],
  gaps: readonly string[],
): Generator<string, undefined> {
  const settled = new Set([...answers.map(({ date }) => date), ...gaps]);
  for (let date = addDays(before, -1); date >= FIRST_PUZZLE_DATE; date = addDays(date, -1)) {
    if (!settled.has(date)) yield date;
  }
}

/** How long the tab that is syncing may yet be silent before it counts as gone. */
function leaseLeft({ lease, setAt = Number.POSITIVE_INFINITY }: SyncRecord, now: number): number {
  return lease && setAt <= now ? Math.max(0, lease.until - now) : 0;
}

function phaseOf(consent: Settings['sync'], record: SyncRecord, missing: string[]): SyncProgress['phase'] {
  if (consent !== 'on') return consent;
  if (isStopped(record)) return 'stopped';
  if (missing.length === 0) return 'done';
  if (leaseLeft(record, Date.now()) > 0) return record.trouble ? 'waiting' : 'running';
  return missing.every((date) => record.open?.includes(date)) ? 'held' : 'no-game';
}

export function progressOf(
  consent: Settings['sync'],
  record: SyncRecord,
  answers: readonly PastAnswer[],
  today: string,
): SyncProgress {
  const { gaps } = onDay(record, today);
  const missing = [...missingDates(today, answers, gaps)];
  const left = missing.length;
  const phase = phaseOf(consent, record, missing);
  return {
    phase,
    total: Math.max(0, puzzleNumber(today)),
    known: answers.filter(({ date }) => date >= FIRST_PUZZLE_DATE && date < today).length,
    left,
    minutesLeft: Math.ceil((left * (REQUEST_GAP_MS + 100)) / 60_000),
    gaps: gaps.filter((gap) => !answers.some(({ date }) => date === gap)).length,
    trouble: troubleOf(record, phase),
  };
}

/** How soon an open game starts fetching after the player agrees to sync. */
const START_MS = 700;

/**
 * Calls back with the sync's progress when it changes, and when a lease runs out, since a tab may close
 * without saying so.
 */
export function watchSync(
  db: Database,
  listener: (progress: SyncProgress) => void,
  signal: AbortSignal,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastPhase: SyncProgress['phase'] | undefined;
  const read = () => Promise.all([db.get(settingsStore), db.get(syncStore), db.get(pastAnswersStore)]);
  const refresh = latestRead(
    read,
    ([{ sync }, record, answers]) => {
      const progress = progressOf(sync, record, answers, localDate());
      const wasOff = lastPhase === 'unasked' || lastPhase === 'off' || lastPhase === 'stopped';
      const starting = wasOff && progress.phase === 'no-game';
      lastPhase = progress.phase;
      const ms = starting ? START_MS : leaseLeft(record, Date.now());
      clearTimeout(timer);
      if (ms > 0) timer = setTimeout(refresh, ms);
      if (!starting) listener(progress);
    },
    signal,
  );
  db.onChange([settingsStore, syncStore, pastAnswersStore], refresh, signal);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Accepts the offer, or tries again after a stop. A pause that the game asked for still holds. */
export async function startSync(db: Database): Promise<void> {
  await db.update(syncStore, (record) =>
    isStopped(record) ? { ...record, trouble: null, failures: 0, gaps: [] } : record,
  );
  await changeSettings(db, { sync: 'on' });
}
