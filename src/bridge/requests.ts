import * as v from 'valibot';
import { FinishedGameSchema } from './finished-games.ts';
import { DateSchema, PositionSchema, ThemeSchema, WordSchema } from './schemas.ts';
import { SettingsSchema } from './settings.ts';
import { DailyReplySchema } from './sync/protocol.ts';

const MAX_LIST_CHARACTERS = 200_000 * 6;

/** What the worker does for any part of Sidle. Each may safely be sent twice. */
export const RequestSchema = v.variant('type', [
  v.object({ type: v.literal('get-settings') }),
  v.object({ type: v.literal('change-settings'), changes: v.partial(SettingsSchema) }),
  v.object({ type: v.literal('game-finished'), game: FinishedGameSchema }),
  v.object({ type: v.literal('get-shortcuts') }),
  v.object({ type: v.literal('open-options') }),
]);

/** What it does only for a game's tab. */
export const TabRequestSchema = v.variant('type', [
  v.object({ type: v.literal('get-overlay-css') }),
  v.object({ type: v.literal('open-panel') }),
  v.object({ type: v.literal('warm-up'), position: PositionSchema }),
  v.object({ type: v.literal('word-refused'), word: WordSchema }),
  v.object({ type: v.literal('game-list'), words: v.pipe(v.string(), v.maxLength(MAX_LIST_CHARACTERS)) }),
  v.object({ type: v.literal('theme-seen'), theme: ThemeSchema }),
  v.object({ type: v.literal('puzzle-opened'), date: DateSchema }),
  v.object({ type: v.literal('sync-turn'), before: DateSchema }),
  v.object({ type: v.literal('sync-reply'), date: DateSchema, reply: DailyReplySchema }),
]);

export type Request = v.InferOutput<typeof RequestSchema>;
export type TabRequest = v.InferOutput<typeof TabRequestSchema>;

export type Response<Value> = { ok: true; value: Value } | { ok: false; message: string };

/** As the browser writes them, and empty where the player has none. */
export interface Shortcuts {
  panel: string;
  nextHint: string;
}
