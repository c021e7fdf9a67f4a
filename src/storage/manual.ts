import * as v from 'valibot';
import { localDate } from '../wordle/dates.ts';
import { isColours } from '../wordle/feedback.ts';
import { MAX_ROWS, outcomeOf, wrongRows } from '../wordle/position.ts';
import { DateSchema, RowSchema, RowsSchema, WordSchema } from './schemas.ts';
import type { Store } from './store.ts';

const DoubtSchema = v.object({ row: v.number(), text: v.string(), choices: v.array(RowSchema) });

const BoardSchema = v.object({
  /** Which game this is. It stays through every correction, and only another game gets another. */
  id: v.string(),
  rows: RowsSchema,
  /** The colours of the rows that follow `rows`, from a pasted grid whose words are still to be typed. */
  waiting: v.pipe(v.array(v.pipe(v.string(), v.check(isColours))), v.maxLength(MAX_ROWS)),
  /** The words of those waiting rows that have one, after a word above them was removed. */
  waitingWords: v.optional(v.array(v.nullable(WordSchema)), []),
  /** The colours are pasted squares, which stay when a word is removed. */
  isPasted: v.optional(v.boolean(), false),
  /** The answer from which Sidle worked out the colours. Null when they are the player's own. */
  answer: v.nullable(WordSchema),
  /** The answer that the player gave for a lost game whose colours are their own. */
  missed: v.nullish(WordSchema, null),
  /** What the player has yet to say of words that came without colours: those, or first whether the last word won. */
  pending: v.nullish(v.picklist(['colours', 'ending']), null),
  /** What was unsure in the picture that the board was read from, and has not been settled. */
  doubts: v.optional(v.array(DoubtSchema), []),
  /** The player has taken this game back out of History. */
  isUnkept: v.optional(v.boolean(), false),
  hard: v.boolean(),
  /** The puzzle's date, at first the day that the board was begun. See `dateOf`. */
  date: v.nullable(DateSchema),
  /** Whether the player gave the date, by hand or in a share line. */
  dateConfirmed: v.boolean(),
});

/** All that Undo brings back. */
export type ManualBoard = v.InferOutput<typeof BoardSchema>;

const ManualStateSchema = v.object({
  ...BoardSchema.entries,
  /** Whether the panel shows this board rather than the tab's. */
  active: v.boolean(),
  /** When the board was last changed, in milliseconds since 1970. Absent before version 3. */
  editedAt: v.optional(v.number()),
  /** Earlier boards, oldest first. Each is JSON text, so that only Undo pays for reading and checking one. */
  undo: v.array(v.string()),
  /** The game that version 2 last added to History. Only `enteredGames` reads it. */
  kept: v.nullish(v.object({ rows: RowsSchema, date: DateSchema, addedAnswer: v.boolean() })),
});

export type ManualState = v.InferOutput<typeof ManualStateSchema>;

/** A blank board for a new game. */
export function blankBoard(): ManualBoard {
  const id = Math.random().toString(36).slice(2);
  return v.parse(BoardSchema, {
    id,
    rows: [],
    waiting: [],
    answer: null,
    hard: false,
    date: null,
    dateConfirmed: false,
  });
}

export function isBlank({ rows, waiting }: ManualBoard): boolean {
  return rows.length + waiting.length === 0;
}

/** A board is over only when nothing about it is still to be asked. */
export function isOver({ rows, waiting, pending, doubts }: ManualBoard): boolean {
  return waiting.length + doubts.length === 0 && !pending && outcomeOf(rows) !== 'playing';
}

/** The answer of a lost game, if the player has given one that fits its colours. */
export function missedAnswer({ rows, answer, missed }: ManualBoard): string | undefined {
  const word = answer ?? missed;
  return word && outcomeOf(rows) === 'lost' && wrongRows(rows, word).length === 0 ? word : undefined;
}

/** A blank board is today's, unless the player has dated it. */
export function dateOf(board: ManualBoard): string {
  return ((board.dateConfirmed || !isBlank(board)) && board.date) || localDate();
}

/** The board of a step in `undo`, or undefined if the step is damaged. */
export function boardOfStep(step: string): ManualBoard | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), BoardSchema), step);
  return parsed.success ? parsed.output : undefined;
}

/** The id of the boards of version 2 that show the game in `kept`. */
export const RELEASED_GAME_ID = 'kept';

/** Version 1 kept only the rows of earlier boards, and its date was never the player's choice. */
function fromVersion1(data: unknown): unknown {
  const { undo, ...board } = v.parse(v.looseObject({ undo: v.array(RowsSchema) }), data);
  const whole = { ...blankBoard(), ...board };
  return { ...whole, undo: undo.map((rows) => ({ ...whole, rows })) };
}

/** Version 2 had no ids, and did not say where one game ended and the next began. */
function fromVersion2(data: unknown): unknown {
  const Board = v.omit(BoardSchema, ['id']);
  const State = v.object({ ...ManualStateSchema.entries, id: v.optional(v.string()), undo: v.array(Board) });
  const { undo, ...state } = v.parse(State, data);
  const named = (board: Omit<ManualBoard, 'id'>, place: number): ManualBoard => {
    const isKept = JSON.stringify(board.rows) === JSON.stringify(state.kept?.rows);
    return { ...board, id: isKept ? RELEASED_GAME_ID : `step ${place}` };
  };
  return { ...named(state, undo.length), undo: undo.map((board, i) => JSON.stringify(named(board, i))) };
}

export const manualStore: Store<ManualState> = {
  name: 'manual',
  label: 'manual entry',
  schema: ManualStateSchema,
  fallback: { ...blankBoard(), active: false, undo: [] },
  migrations: [fromVersion1, fromVersion2],
};
