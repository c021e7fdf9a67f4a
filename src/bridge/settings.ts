import * as v from 'valibot';
import type { BuiltInStrategy } from '../solver/types.ts';
import { HINT_STEPS } from './hint-steps.ts';
import { WordSchema } from './schemas.ts';

export const STRATEGIES = [
  'best',
  'entropy',
  'expected-size',
  'minimax',
  'frequency',
  'random',
  'blend',
  'sweep',
] as const satisfies readonly BuiltInStrategy[];

export const SettingsSchema = v.object({
  strategy: v.picklist(STRATEGIES),
  pool: v.picklist(['likely', 'curated', 'all']),
  /** `auto` is the strategy's own. */
  guessPool: v.picklist(['auto', 'answers', 'all']),
  /** `auto` follows the game. */
  hardMode: v.picklist(['auto', 'on', 'off']),
  opener: v.nullable(WordSchema),
  /** What each view shows unasked. */
  overlayShows: v.picklist(HINT_STEPS),
  popupShows: v.picklist(HINT_STEPS),
  panelShows: v.picklist(HINT_STEPS),
  /** `unasked` until the player has answered the offer to sync past answers. */
  sync: v.picklist(['unasked', 'on', 'off']),
  overlayCollapsed: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  strategy: 'best',
  pool: 'likely',
  guessPool: 'auto',
  hardMode: 'auto',
  opener: null,
  overlayShows: 'count',
  popupShows: 'count',
  panelShows: 'candidates',
  sync: 'unasked',
  overlayCollapsed: false,
};

/** What goes in a position's `hard`, given what the game says. */
export function isHard({ hardMode }: Settings, detected: boolean): boolean {
  return hardMode === 'auto' ? detected : hardMode === 'on';
}

/** Equal for two settings exactly when they give a position the same advice. */
export function solverSettingsKey({ strategy, pool, guessPool, opener }: Settings): string {
  return [strategy, pool, guessPool, opener].join(' ');
}
