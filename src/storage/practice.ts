import * as v from 'valibot';
import type { Position } from '../wordle/position.ts';
import { MAX_ROWS, rowFor } from '../wordle/position.ts';
import type { Database } from './database.ts';
import { PositionSchema, WordSchema } from './schemas.ts';
import type { Store } from './store.ts';

const StartSchema = v.object({
  /** The rows that are given. */
  position: PositionSchema,
  /** The word that the player chose here in the real game. */
  original: v.optional(WordSchema),
});

/** A position to practise from. */
export type PracticeStart = v.InferOutput<typeof StartSchema>;

const SessionSchema = v.pipe(
  v.object({
    title: v.string(),
    /** One for a game or a replay, and several for a drill. */
    starts: v.array(StartSchema),
    /** Which of `starts` is on the board. */
    index: v.pipe(v.number(), v.integer(), v.minValue(0)),
    /** Draws the hidden word. Each try has a new one. */
    seed: v.pipe(v.number(), v.integer()),
    /** Null until the first guess. From then on, a change of word lists cannot alter it. */
    hidden: v.nullable(WordSchema),
    guesses: v.pipe(v.array(WordSchema), v.maxLength(MAX_ROWS)),
  }),
  v.check(({ starts, index }) => index < starts.length, 'Expected the index of one of the starts'),
);

export type PracticeSession = v.InferOutput<typeof SessionSchema>;

const PracticeSchema = v.object({
  /** For new games and traps. A replay has the mode of its own game. */
  hard: v.boolean(),
  session: v.nullable(SessionSchema),
});

export type PracticeState = v.InferOutput<typeof PracticeSchema>;

export const practiceStore: Store<PracticeState> = {
  name: 'practice',
  label: 'practice game',
  schema: PracticeSchema,
  fallback: { hard: false, session: null },
  migrations: [],
};

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A new try at one of the session's starts, with a hidden word of its own. */
export function tryAt(session: Pick<PracticeSession, 'title' | 'starts'>, index: number): PracticeSession {
  return { ...session, index, seed: freshSeed(), hidden: null, guesses: [] };
}

/** Replaces whatever was on the practice board. */
export async function startPractice(
  db: Database,
  title: string,
  starts: readonly PracticeStart[],
): Promise<void> {
  // A caller may hand over a whole finished game as a position, so only a position's fields are copied.
  const own = starts.map(({ position: { rows, hard, date }, original }) => ({
    position: { rows: rows.map(({ word, colours }) => ({ word, colours })), hard, date },
    original,
  }));
  await db.update(practiceStore, (state) => ({ ...state, session: tryAt({ title, starts: own }, 0) }));
}

/** The board now: the given rows, and then the guesses as the hidden word colours them. */
export function positionOf({ starts, index, hidden, guesses }: PracticeSession): Position {
  const { position } = starts[index];
  const played = hidden ? guesses.map((guess) => rowFor(guess, hidden)) : [];
  return { ...position, rows: [...position.rows, ...played] };
}
