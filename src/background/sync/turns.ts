import { addPastAnswers, pastAnswersStore } from '../../bridge/stores/past-answers.ts';
import { settingsStore } from '../../bridge/stores/settings.ts';
import { type SyncRecord, syncStore } from '../../bridge/stores/sync.ts';
import { update } from '../../bridge/stores/update.ts';
import { isStopped, missingDates } from '../../bridge/sync/progress.ts';
import type { DailyReply, SyncTurn } from '../../bridge/sync/protocol.ts';
import { isPuzzleOpen, puzzleIn } from './open-puzzles.ts';
import { afterReply, afterRequest, timeUntil } from './pacing.ts';

const LOCK = 'sync turn';
/** How often a tab looks whether the one that is syncing has gone. */
const STAND_BY_MS = 3000;

async function nextDate(before: string, record: SyncRecord): Promise<string | undefined> {
  if ((await settingsStore.get()).sync !== 'on' || isStopped(record)) return undefined;
  for (const date of missingDates(before, await pastAnswersStore.get(), record.gaps)) {
    if (!(await isPuzzleOpen(date))) return date;
  }
  return undefined;
}

async function isAnothersTurn({ turn }: SyncRecord, tabId: number): Promise<boolean> {
  if (!turn || turn.tabId === tabId || timeUntil(turn.until, Date.now()) === 0) return false;
  return (await puzzleIn(turn.tabId)) !== undefined;
}

/**
 * Hands out one date at a time to one tab at a time. All that it goes by is stored, so the pace holds
 * across tabs, reloads and restarts of the worker.
 */
export function takeTurn(tabId: number, before: string): Promise<SyncTurn> {
  return navigator.locks.request(LOCK, async (): Promise<SyncTurn> => {
    const record = await syncStore.get();
    const date = await nextDate(before, record);
    if (!date) {
      await update(syncStore, (old) => (old.turn?.tabId === tabId ? { ...old, turn: null } : old));
      return { kind: 'rest' };
    }
    const ms = timeUntil(record.notBefore, Date.now());
    if (await isAnothersTurn(record, tabId)) return { kind: 'wait', ms: Math.max(ms, STAND_BY_MS) };
    if (ms > 0) return { kind: 'wait', ms };
    await update(syncStore, (old) => afterRequest(old, tabId, date, Date.now()));
    return { kind: 'fetch', date };
  });
}

export function endTurn(tabId: number, date: string, reply: DailyReply): Promise<void> {
  return navigator.locks.request(LOCK, async () => {
    try {
      if (reply.kind === 'answer') await addPastAnswers([{ date, answer: reply.answer }]);
    } catch (error) {
      await update(syncStore, (old) => ({ ...old, trouble: 'unsaved' as const, turn: null }));
      throw error;
    }
    // A reply that is sent twice, or after another tab took over, must not set the pace.
    await update(syncStore, (old) =>
      old.turn?.tabId === tabId && old.turn.date === date ? afterReply(old, date, reply, Date.now()) : old,
    );
  });
}
