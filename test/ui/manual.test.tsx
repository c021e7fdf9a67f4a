// @vitest-environment happy-dom

import { act, cleanup, screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { withFirstRow } from '../../src/games/draft.ts';
import { blankDraft } from '../../src/storage/manual.ts';
import { rowFor, rowToString } from '../../src/wordle/position.ts';
import { analysisOf, DATE, played } from './analyses.ts';
import { boardTab, enter, opened, press, textOf } from './fake-host.tsx';

function manual(settings = {}) {
  const fake = opened(<SidePanel />, settings);
  press('Manual');
  return {
    ...fake,
    has: (...rows: string[]) =>
      waitFor(() => expect(fake.manual.value.board.draft.rows.map(rowToString)).toEqual(rows)),
    advise: (more = {}) => fake.analyses.answer(analysisOf(fake.analyses.last().position, more)),
  };
}

test('words are typed, tiles cycle, and every change can be undone', async () => {
  const { has, analyses } = manual();
  enter('Or type your words', 'CRANE');
  await has('crane=xxxxx');
  press('Row 1, 2nd letter, R, absent');
  press(/4th letter/);
  press(/4th letter/);
  await has('crane=xyxgx');
  expect(analyses.last().position.rows).toEqual([{ word: 'crane', colours: 'xyxgx' }]);
  press('Row 1, 4th letter, N, correct');
  enter('Word for row 2', 'split 🟩⬛⬛⬛🟨');
  await has('crane=xyxxx', 'split=gxxxy');
  press('Change the word in row 1');
  press('Remove row 1');
  await has('split=gxxxy');
  press('New board');
  await has();
  press('Back to the last board');
  await has('split=gxxxy');
  press('Undo');
  await has('crane=xyxxx', 'split=gxxxy');
});

test('a mistyped word is explained and kept in the field', async () => {
  const { has } = manual();
  enter('Or type your words', 'cra');
  await screen.findByText('"cra" is not a word of four to seven letters from A to Z');
  expect(screen.getByRole<HTMLInputElement>('textbox').value).toBe('cra');
  await has();
});

test('a first word of another length is pointed out, and its errors go with it', async () => {
  const { has } = manual();
  enter('Or type your words', 'star');
  await has('star=xxxx');
  enter('Word for row 2', 'stare');
  await screen.findByText(/is not a word of four letters/);
  press('That was a slip');
  await has();
  expect(screen.queryByText(/four letters/)).toBeNull();
});

test('a row can be added above the first, in the colours of a won game’s answer', async () => {
  const { has, games } = manual();
  enter('Or type your words', 'cloud=xxyyg');
  await has('cloud=xxyyg');
  press('Change the word in row 1');
  press('Add a row above');
  enter('The word before it', 'stare');
  await has('stare=xxxxx', 'cloud=xxyyg');
  const won = { ...blankDraft(), rows: [rowFor('cloud', 'mound'), rowFor('mound', 'mound')] };
  expect(withFirstRow(won, 'round').rows.map(rowToString)).toEqual([
    'round=xgggg',
    'cloud=xxyyg',
    'mound=ggggg',
  ]);
  expect(games.value).toEqual([]);
});

test('a suggestion becomes the next row, and a repair takes one click', async () => {
  const { has, advise } = manual();
  advise();
  press(/thumb/);
  await has('thumb=xxxxx');
  const impossible = { status: 'impossible', count: 0, repairs: [{ row: 1, colours: 'xxyxx' }] };
  advise(impossible);
  expect(textOf('coach')).toContain('Waiting for the colours of row 1');
  press(/1st letter/);
  await has('thumb=yxxxx');
  advise(impossible);
  expect(textOf('count')).toBeUndefined();
  await screen.findByText('No word fits');
  press('Row 1: mark T absent and U elsewhere');
  await has('thumb=xxyxx');
});

test("a repair of the game's own board goes on by hand", async () => {
  const fake = opened(<SidePanel />);
  fake.reach(played('mound', 'geese'), { status: 'impossible', repairs: [{ row: 1, colours: 'xxgxx' }] });
  press('Row 1: mark E (3rd) correct');
  await screen.findByTestId('manual');
  expect(fake.analyses.last().position).toEqual({
    rows: [{ word: 'geese', colours: 'xxgxx' }],
    hard: false,
    date: DATE,
  });
});

test('it is there again when the panel reopens', async () => {
  const { has, show } = manual();
  enter('Or type your words', 'crane');
  await has('crane=xxxxx');
  cleanup();
  show(<SidePanel />);
  screen.getByLabelText('Word for row 2');
});

test('the hard-mode override and the next-hint shortcut apply here too', () => {
  const { analyses, advise, host } = manual({ hardMode: 'on', panelShows: 'count' });
  expect(analyses.last().position.hard).toBe(true);
  advise();
  act(() => host.onNextHint.mock.calls[0][0]());
  expect(textOf('fact')).toContain('have a U');
});

test('a board left over from before says so beside a live game', () => {
  const fake = opened(<SidePanel />);
  fake.manual.set({ ...fake.manual.value, active: true });
  fake.tab.set(boardTab(played('mound', 'crane')));
  press('Follow the game in this tab');
  expect([textOf('manual'), textOf('board')]).toEqual([undefined, 'crane']);
});

test('a finished board joins the history unasked, with the time', async () => {
  const { games } = manual();
  enter('Or type your words', 'crane=ggggg');
  await screen.findByText('Kept in History.');
  expect(games.value).toMatchObject([{ rows: [{ word: 'crane' }], playedAt: expect.any(String) }]);
});

test('the last review stays away once the next game has begun, however late the store reports it', async () => {
  const fake = manual();
  enter('Or type your words', 'crane=ggggg');
  await screen.findByText('Kept in History.');
  fake.manual.set = (unreported) => Object.assign(fake.manual, { value: unreported });
  enter('Another game', 'split=gxxxy');
  const field = screen.getByLabelText('Word for row 2');
  await fake.has('split=gxxxy');
  await act(() => new Promise((resolve) => setTimeout(resolve)));
  expect(screen.queryByText('Kept in History.')).toBeNull();
  expect(screen.getByLabelText('Word for row 2')).toBe(field);
});
