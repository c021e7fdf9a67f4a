import { addPastAnswers } from '../../games/past-answers.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import { settingsStore } from '../../storage/settings.ts';
import { db } from '../database.ts';
import { send } from '../messages.ts';
import { afterReply, afterRequest, atRest, byTheClock } from './pacing.ts';
import { isStopped, missingDates, onDay, type SyncRecord, syncStore } from './progress.ts';
import type { DailyReply, SyncStep } from './protocol.ts';

const PREFIX = 'puzzle ';

export function noteOpenPuzzle(tabId: number, date: string): Promise<void> {
  return db.session.set({ [PREFIX + tabId]: date });
}

/** Asks a tab for the date of its puzzle. Gives undefined if the tab has closed or left the game. */
function puzzleIn(tabId: number): Promise<unknown> {
  return send({ type: 'which-puzzle' }, tabId).catch(() => undefined);
}

/**
 * Whether any tab has this date's puzzle open. Each that reported it is asked again, since a tab may close
 * without saying so.
 */
async function isPuzzleOpen(date: string): Promise<boolean> {
  for (const [key, noted] of Object.entries(await db.session.get())) {
    if (!key.startsWith(PREFIX) || noted !== date) continue;
    if ((await puzzleIn(Number(key.slice(PREFIX.length)))) === date) return true;
  }
  return false;
}

const LOCK = 'sync lease';
/** How often a waiting tab checks whether the tab that is syncing has gone. */
const STAND_BY_MS = 3000;

/**
 * The dates still to fetch. Those before the tab's puzzle come first, since its advice depends on their
 * answers.
 */
async function datesToFetch(puzzle: string, today: string, record: SyncRecord): Promise<string[]> {
  if ((await db.get(settingsStore)).sync !== 'on' || isStopped(record)) return [];
  const missing = [...missingDates(today, await db.get(pastAnswersStore), record.gaps)];
  return [...missing.filter((date) => date < puzzle), ...missing.filter((date) => date >= puzzle)];
}

async function firstNotOpen(dates: string[], puzzle: string): Promise<string | undefined> {
  for (const date of dates) if (date !== puzzle && !(await isPuzzleOpen(date))) return date;
  return undefined;
}

async function isLeasedToAnother({ lease }: SyncRecord, tabId: number): Promise<boolean> {
  if (!lease || lease.tabId === tabId || lease.until <= Date.now()) return false;
  return (await puzzleIn(lease.tabId)) !== undefined;
}

/**
 * Hands out one date at a time to one tab at a time. All that it goes by is stored, so the pace holds
 * across tabs, reloads and restarts of the worker.
 */
export function nextSyncStep(tabId: number, puzzle: string, today: string): Promise<SyncStep> {
  return db.local.lock(LOCK, async (): Promise<SyncStep> => {
    const record = await db.update(syncStore, (old) => byTheClock(onDay(old, today), Date.now()));
    const dates = await datesToFetch(puzzle, today, record);
    const date = await firstNotOpen(dates, puzzle);
    if (!date) {
      await db.update(syncStore, (old) => atRest(old, tabId, dates));
      return { kind: 'rest' };
    }
    const ms = record.notBefore - Date.now();
    if (await isLeasedToAnother(record, tabId)) return { kind: 'wait', ms: Math.max(ms, STAND_BY_MS) };
    if (ms > 0) return { kind: 'wait', ms };
    await db.update(syncStore, (old) => afterRequest(old, tabId, date, Date.now()));
    return { kind: 'fetch', date };
  });
}

export function recordReply(tabId: number, date: string, reply: DailyReply): Promise<void> {
  return db.local.lock(LOCK, async () => {
    try {
      if (reply.kind === 'answer') await addPastAnswers(db, [{ date, answer: reply.answer }]);
    } catch (error) {
      await db.update(syncStore, (old) => ({ ...old, trouble: 'unsaved' as const, lease: null }));
      throw error;
    }
    // A reply that is sent twice, or after another tab took over, must not set the pace.
    await db.update(syncStore, (old) =>
      old.lease?.tabId === tabId && old.lease.date === date ? afterReply(old, date, reply, Date.now()) : old,
    );
  });
}
