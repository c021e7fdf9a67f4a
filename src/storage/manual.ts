import * as v from 'valibot';
import { isColours } from '../wordle/feedback.ts';
import { MAX_ROWS } from '../wordle/position.ts';
import { DatingSchema, FinishedGameSchema, gameKey, gamesStore, newGameId, SourceSchema } from './games.ts';
import { fingerprint, HelpSchema } from './help.ts';
import { LengthSchema, RowSchema, RowsSchema, WordSchema } from './schemas.ts';
import { readSlots, type Store, type StoredItems, slotsOf } from './store.ts';

const DoubtSchema = v.object({ row: v.number(), text: v.string(), choices: v.array(RowSchema) });

/** Every field but the id has a default, which is that of a blank draft. */
const DraftSchema = v.object({
  /** The id that its game will have, or has if this is a correction. */
  id: v.string(),
  source: v.optional(SourceSchema, 'typed'),
  rows: v.optional(RowsSchema, []),
  /** The colours of the rows that follow `rows`, from a pasted grid whose words are still to be typed. */
  waiting: v.optional(v.pipe(v.array(v.pipe(v.string(), v.check(isColours))), v.maxLength(MAX_ROWS)), []),
  /** The words of those waiting rows that have one, after a word above them was removed. */
  waitingWords: v.optional(v.array(v.nullable(WordSchema)), []),
  /** The colours are pasted squares, which stay when a word is removed. */
  isPasted: v.optional(v.boolean(), false),
  /** The answer from which Sidle worked out the colours. Null when they are the player's own. */
  answer: v.nullish(WordSchema, null),
  /** The answer that the player gave for a lost game whose colours are their own. */
  missed: v.nullish(WordSchema, null),
  /** What the player has yet to say of words that came without colours: those, or first whether the last word won. */
  pending: v.nullish(v.picklist(['colours', 'ending']), null),
  /** What was unsure in the picture that the draft was read from, and has not been settled. */
  doubts: v.optional(v.array(DoubtSchema), []),
  hard: v.optional(v.boolean(), false),
  ...DatingSchema.entries,
  isDateKnown: v.optional(v.boolean(), false),
  /**
   * The player or a share line has said that this is a friend's puzzle, of so many letters. Its words overrule the
   * number, and may make it a friend's puzzle by themselves: see `positionIn`.
   */
  chosenLength: v.optional(LengthSchema),
  /** The friend's link whose puzzle the player has set out to enter. */
  link: v.optional(v.string()),
  /** The id of the game that was on show when this draft was begun. */
  follows: v.optional(v.string()),
  /** See `HelpByRow`. It is kept here because a corrected word or date renames the positions in the notes. */
  help: v.optional(v.array(v.nullable(HelpSchema)), []),
});

/** A game as it is being entered or corrected. Nothing of it is in History. */
export type Draft = v.InferOutput<typeof DraftSchema>;

const DeskSchema = v.object({
  draft: DraftSchema,
  /** The id of the kept game that is on show. */
  shows: v.optional(v.string()),
  /** Earlier steps, oldest first. Each is JSON text, so that only Undo pays for reading and checking one. */
  undo: v.array(v.string()),
});

/** Where one game is worked on: the manual board, or a game of History while it is being changed. */
export type Desk = v.InferOutput<typeof DeskSchema>;

const StepSchema = v.object({
  ...v.omit(DeskSchema, ['undo']).entries,
  /** The kept games that the step changed: each as it `was`, and a fingerprint of it as the step `left` it. */
  games: v.optional(
    v.array(v.object({ id: v.string(), was: v.optional(FinishedGameSchema), left: v.optional(v.string()) })),
    [],
  ),
});

/** All that one Undo brings back. */
export type Step = v.InferOutput<typeof StepSchema>;

/** The step that Undo would take, or undefined if there is none or it is damaged. */
export function lastStep({ undo }: Desk): Step | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), StepSchema), undo.at(-1));
  return parsed.success ? parsed.output : undefined;
}

export function blankDraft(): Draft {
  return v.parse(DraftSchema, { id: newGameId() });
}

const ManualSchema = v.object({
  board: DeskSchema,
  /** The desks of kept games: each one whose correction is unsaved, and the one that was last changed. */
  corrections: v.array(DeskSchema),
  /** Whether the panel shows the board rather than the tab's game. */
  active: v.boolean(),
  /** When the board was last changed, in milliseconds since 1970. */
  editedAt: v.number(),
});

export type ManualState = v.InferOutput<typeof ManualSchema>;

/** Version 1 kept only the rows of earlier boards. */
function fromVersion1(data: unknown): unknown {
  const { undo, ...board } = v.parse(v.looseObject({ undo: v.array(RowsSchema) }), data);
  return { ...board, undo: undo.map((rows) => ({ ...board, rows })) };
}

/** Version 2 kept earlier boards as objects. */
function fromVersion2(data: unknown): unknown {
  const state = v.parse(v.looseObject({ undo: v.array(v.unknown()) }), data);
  return { ...state, undo: state.undo.map((board) => JSON.stringify(board)) };
}

const EarlierBoardSchema = v.looseObject({
  rows: RowsSchema,
  date: v.nullable(v.string()),
  dateConfirmed: v.optional(v.boolean(), false),
});

/** In version 3 a finished game stayed on the board, as a copy of the one in History. */
function fromVersion3(data: unknown, stored: StoredItems): unknown {
  const ids = new Map(readSlots(gamesStore, stored).value.map((game) => [gameKey(game), game.id]));
  function asStep(earlier: unknown): Omit<Step, 'games'> {
    const { date: day, dateConfirmed, ...board } = v.parse(EarlierBoardSchema, earlier);
    const date = dateConfirmed || board.rows.length > 0 ? (day ?? undefined) : undefined;
    const key = gameKey({ ...board, date });
    const id = `draft ${fingerprint(key)}`;
    const draft = ids.has(key)
      ? { hard: board.hard }
      : { ...board, date, seenOn: date, isDateKnown: dateConfirmed };
    return { draft: v.parse(DraftSchema, { ...draft, id }), shows: ids.get(key) };
  }
  const { undo, active, editedAt, date } = v.parse(v.looseObject({ undo: v.array(v.string()) }), data);
  const steps = undo.flatMap((step) => {
    try {
      return JSON.stringify(asStep(JSON.parse(step)));
    } catch {
      return [];
    }
  });
  const board = { ...asStep(data), undo: steps };
  return { board, corrections: [], active, editedAt: editedAt ?? (Date.parse(`${date}T12:00`) || 0) };
}

export const manualStore: Store<ManualState> = {
  name: 'manual',
  label: 'manual entry',
  schema: ManualSchema,
  fallback: { board: { draft: blankDraft(), undo: [] }, corrections: [], active: false, editedAt: 0 },
  migrations: [fromVersion1, fromVersion2, fromVersion3],
  migratesWith: slotsOf(gamesStore),
};

/** Whether a game's desk has a correction that is not saved yet. */
export function isCorrecting({ draft, shows }: Desk): boolean {
  return draft.id === shows;
}

/** A kept game's desk, which is empty until the game is changed. */
export function deskOf({ corrections }: ManualState, id: string): Desk {
  const { draft } = manualStore.fallback.board;
  return corrections.find(({ shows }) => shows === id) ?? { draft, shows: id, undo: [] };
}
