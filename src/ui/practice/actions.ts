import { finalResult } from '../../jobs/client.ts';
import type { Database } from '../../storage/database.ts';
import {
  freshSeed,
  movePractice,
  type PracticeSession,
  type PracticeStart,
  positionOf,
  startPractice,
  withGuess,
} from '../../storage/practice.ts';
import { brokenRule, hardModeRulesOf } from '../../wordle/hard-mode.ts';
import { InputError } from '../../wordle/input-error.ts';
import { WORD_LENGTH } from '../../wordle/word.ts';
import type { Host } from '../host.ts';

/** Plays a guess as the game would, or rejects with the game's reason. The first guess draws the hidden word. */
export async function play({ db, jobs }: Host, session: PracticeSession, word: string): Promise<void> {
  if (word.length < WORD_LENGTH) throw new InputError('Not enough letters');
  const position = positionOf(session.starts, session);
  const broken = position.hard && brokenRule(word, hardModeRulesOf(position.rows));
  if (broken) throw new InputError(`Hard mode: ${broken}`);
  const { seed } = session;
  const [{ unknown }, hidden] = await Promise.all([
    finalResult(jobs, { kind: 'spelling', words: [word] }),
    session.hidden ?? finalResult(jobs, { kind: 'hidden-word', position, seed }).then((drawn) => drawn.word),
  ]);
  if (unknown.length > 0 && word !== hidden)
    throw new InputError(`${word.toUpperCase()} is not in the word list`);
  await movePractice(db, session, withGuess(word, hidden));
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
