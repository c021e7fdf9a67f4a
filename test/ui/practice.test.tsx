// @vitest-environment happy-dom

import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { worstRows } from '../../src/coach/habits.ts';
import { addGames } from '../../src/games/history.ts';
import { startPractice } from '../../src/games/practice.ts';
import { type FinishedGame, isGraded, YARDSTICK_VERSION } from '../../src/storage/games.ts';
import { practiceStore } from '../../src/storage/practice.ts';
import { player, record } from '../games/player.ts';
import { played } from './analyses.ts';
import { markup, press } from './fake-host.tsx';
import { livePanel } from './live-host.tsx';

const pressSoon = async (name) => fireEvent.click(await screen.findByRole('button', { name }));

const type = (...keys: string[]) => {
  for (const key of keys) fireEvent.keyDown(document.body, { key });
};

const board = () => [...document.querySelectorAll('.practice-board .tiles')].map((row) => row.textContent);

async function guess(row: number, word: string) {
  await waitFor(() => expect(board().indexOf('')).toBe(row - 1));
  type(...word, 'Enter');
}

/** A practice board after these rows, with MOUND hidden. */
async function practising(position, original?: string) {
  const panel = await livePanel();
  await startPractice(panel.db, 'Another try', [{ position, original }]);
  await panel.db.update(practiceStore, (state) => ({
    ...state,
    session: { ...state.session, hidden: 'mound' },
  }));
  await pressSoon('Learn');
  await screen.findByTestId('practice');
  return panel;
}

function graded(costs: number[], ...words: string[]): FinishedGame {
  const grade = { yardstick: YARDSTICK_VERSION, par: 3.5, rows: costs.map((cost) => ({ cost })) };
  return { ...played('mound', ...words), skill: 50, luck: 50, grade } as FinishedGame;
}

test("a review's row is replayed, judged against the original, and only its hints are stored besides", async () => {
  const { db } = await livePanel();
  await player(db).win('stare bound found hound mound');
  await screen.findByTestId('review');
  press('Open all');
  press('Try row 3 again');
  await screen.findByTestId('practice');
  const { practice: _, ...before } = structuredClone(db.local.data);
  await pressSoon('Give me a nudge');
  await guess(3, 'morph');
  expect((await screen.findByTestId('comparison')).textContent).toMatch(
    /^Better than your FOUND \(skill \d+\)\.$/,
  );
  const { session } = await db.get(practiceStore);
  expect(['found', 'hound', 'mound', 'pound', 'wound']).toContain(session.hidden);
  await guess(4, session.hidden);
  await screen.findByText('Solved in 4.');
  const { practice: __, hints: __hints, ...after } = db.local.data;
  expect(after).toEqual(before);
});

test.each([
  ['found', 'morph', /^Not as good as your MORPH/],
  ['found', 'wound', /^About as good as your WOUND/],
  ['found', 'found', /^You played that in the game too/],
])('%s is compared with %s', async (word, original, verdict) => {
  await practising(played('mound', 'stare', 'bound'), original);
  await guess(3, word);
  expect((await screen.findByTestId('comparison')).textContent).toMatch(verdict);
});

test("neither the hidden word nor Sidle's choice is shown unasked, even after a loss", async () => {
  await practising(played('mound', 'stare', 'bound', 'found', 'hound'));
  await screen.findByTestId('count');
  expect(screen.queryByTestId('suggestions')).toBeNull();
  await guess(5, 'tiger');
  await guess(6, 'wound');
  await screen.findByText('Out of rows.');
  await waitFor(() => expect(screen.getAllByText(/Skill \d/)).toHaveLength(2));
  expect(markup()).not.toContain('mound');
  press('Show the word');
  expect(markup()).toContain('mound');
});

test('an unknown word and one that hard mode forbids use no row', async () => {
  const { db } = await practising({ ...played('mound', 'cloud'), hard: true });
  await guess(2, 'stare');
  await screen.findByText('Hard mode: 5th letter must be D');
  expect(board()[1]).toBe('stare');
  type(...Array(5).fill('Backspace'), ...'zoun', 'Enter');
  await screen.findByText('Not enough letters');
  type('D', 'x', 'Enter');
  await screen.findByText('ZOUND is not in the word list');
  expect((await db.get(practiceStore)).session.guesses).toEqual([]);
});

test('a game survives closing the panel, and a new one is drawn afresh', async () => {
  const { db, reopen } = await livePanel();
  await pressSoon('Learn');
  fireEvent.click(await screen.findByLabelText('Hard mode'));
  await waitFor(async () => expect((await db.get(practiceStore)).hard).toBe(true));
  await pressSoon(/^New game/);
  await screen.findByTestId('practice');
  await db.update(practiceStore, (state) => ({ ...state, session: { ...state.session, hidden: 'mound' } }));
  await guess(1, 'thumb');
  await screen.findByTestId('verdict');
  const { session } = await db.get(practiceStore);
  expect(session.starts[0].position.hard).toBe(true);
  reopen();
  await pressSoon('Learn');
  await screen.findByLabelText(/^Row 1: T /);
  press('New game');
  await screen.findByText('You left a game unfinished.');
  const next = (await db.get(practiceStore)).session;
  expect(next).toMatchObject({ hidden: null, guesses: [] });
  expect(next.seed).not.toBe(session.seed);
});

test("the worst rows are each game's costliest after its opener", () => {
  const games = [
    graded([0.9, 0.05, 0], 'liver', 'cloud', 'mound'),
    graded([0, 0.3, 0], 'stare', 'tiger', 'mound'),
    graded([0, 0.2, 0.8, 0], 'stare', 'bound', 'found', 'mound'),
    { ...graded([0, 0.9, 0], 'crane', 'river', 'mound'), grade: undefined },
  ];
  expect(
    worstRows(games.filter(isGraded)).map(({ position, original }) => [position.rows.length, original]),
  ).toEqual([
    [2, 'found'],
    [1, 'tiger'],
  ]);
});

test('a drill goes through its positions, and waits for games to make one from', async () => {
  const { db } = await livePanel();
  await pressSoon('Learn');
  await screen.findByText(/None yet/);
  await addGames(db, () =>
    [graded([0, 0.3, 0], 'stare', 'tiger', 'mound'), graded([0, 0.5, 0], 'crane', 'river', 'mound')].map(
      record,
    ),
  );
  await pressSoon(/^Your worst rows Another try/);
  await screen.findByText('1 of 2');
  press('Next position');
  await screen.findByText('2 of 2');
  expect(screen.queryByRole('button', { name: 'Next position' })).toBeNull();
  press('End the drill');
  await screen.findByTestId('practice-choices');
});

test('keys typed while a word is being checked go to the next row', async () => {
  await practising(played('mound', 'stare'));
  type(...'cloud', 'Enter', ...'bound', 'Enter', ...'mox', 'Backspace');
  await waitFor(() => expect(board()).toEqual(['stare', 'cloud', 'bound', 'mo', '', '']));
});

test('a key has the best colour that its letter has had', async () => {
  await practising(played('mound', 'cloud', 'morph'));
  for (const name of ['O, correct', 'U, elsewhere', 'C, absent', 'Z']) screen.getByRole('button', { name });
});

test.each([
  [['stare', 'bound'], true],
  [['stare', 'morph'], false],
])('after %s, a replay promises a fresh word: %s', async (words, promises) => {
  const { db } = await practising(played('mound', 'stare'), 'cloud');
  await screen.findByText(/may differ/);
  await startPractice(db, 'Another try', [{ position: played('mound', ...words), original: 'mound' }]);
  await waitFor(() => expect(board()[1]).toBe(words[1]));
  await screen.findByTestId('count');
  await waitFor(() => expect(markup().includes('may differ')).toBe(promises));
});
