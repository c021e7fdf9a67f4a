import * as v from 'valibot';
import { PositionSchema, ThemeSchema } from '../../storage/schemas.ts';

export const TAB_PORT = 'tab';

const GameSchema = v.variant('kind', [
  /** The tab has moved to a page of the site that is not a game, such as the archive's listing. */
  v.object({ kind: v.literal('none') }),
  /** No board until Play or Continue is pressed. */
  v.object({ kind: v.literal('waiting') }),
  /** `report` is for the player to copy, and holds no personal data. */
  v.object({ kind: v.literal('unreadable'), reason: v.string(), report: v.string() }),
  v.object({
    kind: v.literal('board'),
    /** Its `hard` has the options' override applied. */
    position: PositionSchema,
    /** The letters of the row being typed. */
    typing: v.pipe(v.string(), v.regex(/^[a-z]{0,7}$/)),
    /** False while tiles are turning. */
    settled: v.boolean(),
    /** The letters of a submitted row whose tiles are turning. */
    turning: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{0,7}$/))),
    /** What keeps Sidle from playing on this board until the player does something about it. */
    blockedBy: v.optional(v.picklist(['dialog', 'menu', 'hidden-tab'])),
  }),
]);

/** All that a view knows of a tab. Always sent whole. */
export const TabSnapshotSchema = v.object({
  game: GameSchema,
  theme: ThemeSchema,
  /** The player has asked for this game's review, and no panel has shown it yet. */
  reviewWanted: v.boolean(),
  /** `note` says why auto-play last stopped short. */
  autoPlay: v.object({ running: v.boolean(), note: v.optional(v.string()) }),
});

export type TabSnapshot = v.InferOutput<typeof TabSnapshotSchema>;
export type TabGame = TabSnapshot['game'];
export type BoardGame = Extract<TabGame, { kind: 'board' }>;
