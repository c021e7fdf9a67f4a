import { expect, test } from 'vitest';
import {
  endPractice,
  movePractice,
  nextPosition,
  startPractice,
  triesOf,
  tryAgain,
  undoPractice,
  withGuess,
} from '../../src/games/practice.ts';
import { practiceStore } from '../../src/storage/practice.ts';
import { memoryDatabase } from '../storage/memory.ts';
import released from '../storage/released-4d9cbe6.json' with { type: 'json' };

const START = { position: { rows: [], hard: false } };
const miss = withGuess('crane', 'mound');
const win = withGuess('mound', 'mound');

async function practice(positions: number, ...moves) {
  const db = memoryDatabase();
  const state = () => db.get(practiceStore);
  const move = async (each) => movePractice(db, (await state()).session, each);
  await startPractice(db, 'Practice', Array(positions).fill(START));
  for (const each of moves) await move(each);
  return { db, state, move };
}

test.each([
  ['a game is restarted', 1, [miss], tryAgain],
  ['a game is ended', 1, [miss], endPractice],
  ['a position is skipped', 3, [], nextPosition],
  ['a position is left', 3, [miss], nextPosition],
  ["a drill's solved position is tried again", 3, [win], tryAgain],
  ['a drill is cut short', 3, [win], endPractice],
])('Undo brings all back after %s', async (_name, positions, moves, last) => {
  const { db, state, move } = await practice(positions, ...moves);
  const before = await state();
  await move(last);
  expect((await state()).session).not.toEqual(before.session);
  await undoPractice(db);
  expect(await state()).toEqual(before);
});

test.each([
  ['a won game', 1, [win, tryAgain]],
  ['a board with no guess', 1, [endPractice]],
  ['a drill played to its end', 2, [win, nextPosition, win, endPractice, endPractice]],
])('%s leaves nothing to undo', async (_name, positions, moves) => {
  const { state } = await practice(positions, ...moves);
  expect((await state()).undo).toEqual([]);
});

test('an unfinished game waits through other starts and skips, until the next guess', async () => {
  const { db, state, move } = await practice(1, miss);
  const before = await state();
  await startPractice(db, 'Another try', [START]);
  await startPractice(db, 'Drill', [START, START]);
  await move(nextPosition);
  await undoPractice(db);
  await undoPractice(db);
  expect(await state()).toEqual(before);
  await move(tryAgain);
  await move(miss);
  expect((await state()).undo).toEqual([]);
});

test('a second press of the same button moves nothing', async () => {
  const { db, state } = await practice(3);
  const { session } = await state();
  await movePractice(db, session, nextPosition);
  await movePractice(db, session, nextPosition);
  expect((await state()).session.index).toBe(1);
});

test('a drill begun in the last release ends with a tally of what is known', async () => {
  const { db, state, move } = await practice(1);
  db.local.data.practice = structuredClone(released.stores.practice);
  await move(endPractice);
  const { session, letters } = await state();
  expect([session.ended, letters]).toEqual([true, 5]);
  expect(triesOf(session)).toEqual([{ index: 1, hidden: 'sound', guesses: ['found'] }]);
});
