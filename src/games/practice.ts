// The rules of practice: a session's board, and each move from one state of it to the next.
import type { Database } from '../storage/database.ts';
import {
  type PracticeSession,
  type PracticeStart,
  type PracticeState,
  type PracticeTry,
  practiceStore,
} from '../storage/practice.ts';
import { brokenRule, hardModeRulesOf } from '../wordle/hard-mode.ts';
import { InputError } from '../wordle/input-error.ts';
import { lengthOf, type Outcome, outcomeOf, type Position, rowFor } from '../wordle/position.ts';

export const DRILL_LENGTH = 5;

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

/** What the practice screen shows of a session: its board, as that stands, or a drill's tally. */
export function phaseOf(session: PracticeSession): Outcome | 'tally' {
  return session.ended ? 'tally' : outcomeOf(positionOf(session.starts, session).rows);
}

function isPlaying(session: PracticeSession): boolean {
  return phaseOf(session) === 'playing';
}

/** Whether to leave the session now would lose the player anything. */
function isUnfinished(session: PracticeSession): boolean {
  const hasGuesses = triesOf(session).some(({ guesses }) => guesses.length > 0);
  return hasGuesses && (isDrill(session) ? !session.ended : isPlaying(session));
}

function freshTry(index: number): PracticeTry & { seed: number } {
  return { index, seed: freshSeed(), hidden: null, guesses: [] };
}

/** Puts `next` on the board. What was there waits for Undo if `isLoss` says that it is worth keeping. */
function replaced(state: PracticeState, next: PracticeSession | null, isLoss = isUnfinished): PracticeState {
  const { session, undo } = state;
  const left = session && isLoss(session) ? [...undo, session] : undo;
  return { ...state, session: next, undo: left.slice(-MOST_UNDOS) };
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

/** Throws the game's own reason for a guess that it would refuse whatever its word list. */
export function checkGuess(position: Position, word: string): void {
  const { rows, hard } = position;
  if (word.length < lengthOf(position)) throw new InputError('Not enough letters');
  const broken = hard && brokenRule(word, hardModeRulesOf(rows));
  if (broken) throw new InputError(`Hard mode: ${broken}`);
}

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
  const own = starts.map(({ position: { rows, hard, date, custom }, original }) => ({
    position: { rows: rows.map(({ word, colours }) => ({ word, colours })), hard, date, custom },
    original,
  }));
  const session = { title, starts: own, ...freshTry(0), earlier: [], ended: false };
  await db.update(practiceStore, (state) => replaced(state, session));
}

/** A drill of a few of the player's worst rows, drawn at random. */
export function startWorstRows(db: Database, worst: readonly PracticeStart[]): Promise<void> {
  const shuffled = worst.map((start) => ({ start, order: Math.random() })).sort((a, b) => a.order - b.order);
  const drawn = shuffled.slice(0, DRILL_LENGTH).map(({ start }) => start);
  return startPractice(db, 'Your worst rows', drawn);
}

export async function choosePractice(
  db: Database,
  choice: Partial<Pick<PracticeState, 'hard' | 'letters'>>,
): Promise<void> {
  await db.update(practiceStore, (state) => ({ ...state, ...choice }));
}
