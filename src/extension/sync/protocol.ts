import * as v from 'valibot';
import { WordSchema } from '../../storage/schemas.ts';

/** What came of asking the game's daily endpoint for one date. */
export const DailyReplySchema = v.variant('kind', [
  v.object({ kind: v.literal('answer'), answer: WordSchema }),
  /** 429 or 5xx. */
  v.object({ kind: v.literal('busy'), retryAfterMs: v.optional(v.pipe(v.number(), v.minValue(0))) }),
  /** No reply at all. */
  v.object({ kind: v.literal('offline') }),
  /** 401 or 403. */
  v.object({ kind: v.literal('refused') }),
  /** 404. */
  v.object({ kind: v.literal('missing') }),
  /** Any other status or shape, or the answer for another date. */
  v.object({ kind: v.literal('changed') }),
]);

export type DailyReply = v.InferOutput<typeof DailyReplySchema>;

export type FetchDaily = (date: string, signal: AbortSignal) => Promise<DailyReply>;

/** What the worker tells a tab that offers to sync. */
export type SyncStep = { kind: 'fetch'; date: string } | { kind: 'wait'; ms: number } | { kind: 'rest' };

/** A request that takes longer counts as offline. */
export const REQUEST_TIMEOUT_MS = 15_000;
