import type { SyncRecord } from './progress.ts';
import { REQUEST_GAP_MS } from './progress.ts';
import { type DailyReply, REQUEST_TIMEOUT_MS } from './protocol.ts';

const FIRST_BACK_OFF_MS = 2000;
const LONGEST_BACK_OFF_MS = { offline: 30_000, busy: 300_000 };
const LONGEST_RETRY_AFTER_MS = 86_400_000;
/** How late a tab may be before another takes over. */
const GRACE_MS = 5000;
/**
 * How many missing dates stop the sync. The endpoint has every day so far, so this many mean that it has
 * moved.
 */
const MOST_GAPS = 3;

/**
 * The record with its times moved back, if the clock has been put back since they were set. The pause that
 * was under way starts again, and lasts no longer than it was meant to.
 */
export function byTheClock(record: SyncRecord, now: number): SyncRecord {
  const { notBefore, lease, trouble } = record;
  // A record with no `setAt` is assumed to have begun the longest pause that it could have.
  const { setAt = notBefore - (trouble ? LONGEST_RETRY_AFTER_MS : REQUEST_GAP_MS) } = record;
  const back = setAt - now;
  if (back <= 0) return record;
  const moved = lease && { ...lease, until: lease.until - back };
  return { ...record, setAt: now, notBefore: notBefore - back, lease: moved };
}

/** The record once a tab has nothing left to fetch but the `open` puzzles: that tab gives up its lease. */
export function atRest(record: SyncRecord, tabId: number, open: string[]): SyncRecord {
  const lease = record.lease?.tabId === tabId ? null : record.lease;
  const same = lease === record.lease && open.join() === (record.open ?? []).join();
  return same ? record : { ...record, lease, open };
}

export function afterRequest(record: SyncRecord, tabId: number, date: string, now: number): SyncRecord {
  return {
    ...record,
    setAt: now,
    notBefore: now + REQUEST_GAP_MS,
    lease: { tabId, date, until: now + REQUEST_TIMEOUT_MS + GRACE_MS },
  };
}

function pauseAfter(reply: DailyReply, failures: number): number {
  if (reply.kind !== 'busy' && reply.kind !== 'offline') return REQUEST_GAP_MS;
  const backOff = Math.min(FIRST_BACK_OFF_MS * 2 ** failures, LONGEST_BACK_OFF_MS[reply.kind]);
  const asked = reply.kind === 'busy' ? (reply.retryAfterMs ?? 0) : 0;
  return Math.max(backOff, Math.min(asked, LONGEST_RETRY_AFTER_MS));
}

export function afterReply(record: SyncRecord, date: string, reply: DailyReply, now: number): SyncRecord {
  const notBefore = now + pauseAfter(reply, record.failures);
  const lease = record.lease && { tabId: record.lease.tabId, date: null, until: notBefore + GRACE_MS };
  const paced = { ...record, setAt: now, notBefore, lease };
  if (reply.kind === 'answer') return { ...paced, trouble: null, failures: 0 };
  if (reply.kind !== 'missing') return { ...paced, trouble: reply.kind, failures: record.failures + 1 };
  const gaps = [...record.gaps, date];
  return { ...paced, gaps, trouble: gaps.length >= MOST_GAPS ? 'changed' : null, failures: 0 };
}
