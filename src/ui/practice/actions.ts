import { finalResult } from '../../jobs/client.ts';
import type { Database } from '../../storage/database.ts';
import {
  freshSeed,
  type PracticeSession,
  type PracticeStart,
  positionOf,
  practiceStore,
  startPractice,
} from '../../storage/practice.ts';
import { brokenRule, hardModeRulesOf } from '../../wordle/hard-mode.ts';
import { InputError } from '../../wordle/input-error.ts';
import { parseWord } from '../../wordle/word.ts';
import type { Host } from '../host.ts';

/** Plays a guess as the game would, or rejects with the game's reason. The first guess draws the hidden word. */
export async function play({ db, jobs }: Host, session: PracticeSession, text: string): Promise<void> {
  const word = parseWord(text);
  const position = positionOf(session);
  const broken = position.hard && brokenRule(word, hardModeRulesOf(position.rows));
  if (broken) throw new InputError(`Hard mode: ${broken}`);
  const { seed, guesses } = session;
  const [{ unknown }, hidden] = await Promise.all([
    finalResult(jobs, { kind: 'spelling', words: [word] }),
    session.hidden ?? finalResult(jobs, { kind: 'hidden-word', position, seed }).then((drawn) => drawn.word),
  ]);
  if (unknown.length > 0 && word !== hidden)
    throw new InputError(`${word.toUpperCase()} is not in the word list`);
  await db.update(practiceStore, (state) => {
    // A second press, or another window, may have moved the board on meanwhile.
    if (state.session?.seed !== seed || state.session.guesses.length !== guesses.length) return state;
    return { ...state, session: { ...state.session, hidden, guesses: [...guesses, word] } };
  });
}

const DRILL_LENGTH = 5;

export function startNewGame(db: Database, hard: boolean): Promise<void> {
  return startPractice(db, 'Practice game', [{ position: { rows: [], hard } }]);
}

export function startWorstRows(db: Database, worst: readonly PracticeStart[]): Promise<void> {
  const shuffled = worst.map((start) => ({ start, order: Math.random() })).sort((a, b) => a.order - b.order);
  return startPractice(
    db,
    'Your worst rows',
    shuffled.slice(0, DRILL_LENGTH).map(({ start }) => start),
  );
}

export async function startTraps({ db, jobs }: Host, hard: boolean): Promise<void> {
  const { positions } = await finalResult(jobs, {
    kind: 'traps',
    count: DRILL_LENGTH,
    hard,
    seed: freshSeed(),
  });
  await startPractice(
    db,
    hard ? 'Traps ahead' : 'Traps',
    positions.map((position) => ({ position })),
  );
}
