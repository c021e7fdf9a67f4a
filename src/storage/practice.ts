import * as v from 'valibot';
import type { Position } from '../wordle/position.ts';
import { MAX_ROWS, outcomeOf, rowFor } from '../wordle/position.ts';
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

const TrySchema = v.object({
  /** Which of the session's `starts` it began from. */
  index: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Null until the first guess. From then on, a change of word lists cannot alter it. */
  hidden: v.nullable(WordSchema),
  guesses: v.pipe(v.array(WordSchema), v.maxLength(MAX_ROWS)),
});

/** What was played from one position. */
export type PracticeTry = v.InferOutput<typeof TrySchema>;

const SessionSchema = v.pipe(
  v.object({
    title: v.string(),
    /** One for a game or a replay, and several for a drill. */
    starts: v.array(StartSchema),
    /** The try that is on the board. */
    ...TrySchema.entries,
    /** Draws the hidden word. Each try has a new one. */
    seed: v.pipe(v.number(), v.integer()),
    /** The last try at each of a drill's earlier positions. */
    earlier: v.optional(v.array(TrySchema), () => []),
    /** The drill is over, and its tally is on show. */
    ended: v.optional(v.boolean(), false),
  }),
  v.check(
    (session) => [session, ...session.earlier].every(({ index }) => index < session.starts.length),
    'Expected the index of one of the starts',
  ),
);

export type PracticeSession = v.InferOutput<typeof SessionSchema>;

const PracticeSchema = v.object({
  /** For new games and traps. A replay has the mode of its own game. */
  hard: v.boolean(),
  session: v.nullable(SessionSchema),
  /** What was left unfinished since the last guess, the latest last. */
  undo: v.optional(v.array(SessionSchema), () => []),
});

export type PracticeState = v.InferOutput<typeof PracticeSchema>;

export const practiceStore: Store<PracticeState> = {
  name: 'practice',
  label: 'practice game',
  schema: PracticeSchema,
  fallback: { hard: false, session: null, undo: [] },
  migrations: [],
};

const MOST_UNDOS = 50;

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A try's board: the given rows, and then the guesses as the hidden word colours them. */
export function positionOf(
  starts: readonly PracticeStart[],
  { index, hidden, guesses }: PracticeTry,
): Position {
  const { position } = starts[index];
  const played = hidden ? guesses.map((guess) => rowFor(guess, hidden)) : [];
  return { ...position, rows: [...position.rows, ...played] };
}

export function isDrill({ starts }: PracticeSession): boolean {
  return starts.length > 1;
}

/** The tries so far, the one on the board last. */
export function triesOf({ earlier, index, hidden, guesses }: PracticeSession): PracticeTry[] {
  return [...earlier, { index, hidden, guesses }];
}

function isPlaying(session: PracticeSession): boolean {
  return outcomeOf(positionOf(session.starts, session).rows) === 'playing';
}

function hasGuesses(session: PracticeSession): boolean {
  return triesOf(session).some(({ guesses }) => guesses.length > 0);
}

/** Whether to leave it now would lose the player anything. */
function isUnfinished(session: PracticeSession): boolean {
  return hasGuesses(session) && (isDrill(session) ? !session.ended : isPlaying(session));
}

function freshTry(index: number): PracticeTry & { seed: number } {
  return { index, seed: freshSeed(), hidden: null, guesses: [] };
}

/** Puts `next` on the board. What was there waits for Undo if `isLoss` says that it is worth keeping. */
function replaced(state: PracticeState, next: PracticeSession | null, isLoss = isUnfinished): PracticeState {
  const { session, undo } = state;
  const kept = session && isLoss(session) ? [...undo, session] : undo;
  return { ...state, session: next, undo: kept.slice(-MOST_UNDOS) };
}

/** A move from one state of practice to another. */
export type PracticeMove = (state: PracticeState, session: PracticeSession) => PracticeState;

export const tryAgain: PracticeMove = (state, session) =>
  replaced(state, { ...session, ...freshTry(session.index) });

export const nextPosition: PracticeMove = (state, session) =>
  replaced(state, { ...session, ...freshTry(session.index + 1), earlier: triesOf(session) }, isPlaying);

/** A drill that was played goes to its tally first. */
export const endPractice: PracticeMove = (state, session) => {
  if (!isDrill(session) || !isUnfinished(session)) return replaced(state, null);
  const isCutShort = isPlaying(session) || session.index < session.starts.length - 1;
  return replaced(state, { ...session, ended: true }, () => isCutShort);
};

export function withGuess(word: string, hidden: string): PracticeMove {
  return (state, session) => ({
    ...state,
    session: { ...session, hidden, guesses: [...session.guesses, word] },
    undo: [],
  });
}

/** Makes a move from the board that the player saw. A second press, or another window, may have changed it. */
export async function movePractice(db: Database, seen: PracticeSession, move: PracticeMove): Promise<void> {
  await db.update(practiceStore, (state) => {
    const { session } = state;
    const isSame =
      session?.seed === seen.seed &&
      session.guesses.length === seen.guesses.length &&
      session.ended === seen.ended;
    return isSame ? move(state, session) : state;
  });
}

/** Brings back what was last left unfinished. */
export async function undoPractice(db: Database): Promise<void> {
  await db.update(practiceStore, (state) => ({
    ...state,
    session: state.undo.at(-1) ?? state.session,
    undo: state.undo.slice(0, -1),
  }));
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
  const session = { title, starts: own, ...freshTry(0), earlier: [], ended: false };
  await db.update(practiceStore, (state) => replaced(state, session));
}
