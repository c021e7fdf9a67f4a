// @vitest-environment happy-dom

import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { editBoard } from '../../src/jobs/manual-board.ts';
import { gamesStore } from '../../src/storage/games.ts';
import { helpNotesStore } from '../../src/storage/help.ts';
import { manualStore } from '../../src/storage/manual.ts';
import { withSharedText } from '../../src/storage/manual-text.ts';
import { addPastAnswers, pastAnswersStore } from '../../src/storage/past-answers.ts';
import { localDate } from '../../src/wordle/dates.ts';
import { rowToString } from '../../src/wordle/position.ts';
import { button, enter, press } from './fake-host.tsx';
import { livePanel } from './live-host.tsx';

const WON = 'stare=xxxxx bound=xgggg mound=ggggg';
const GRID = 'Wordle 1,234 3/6*\n\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩';

const pressSoon = async (name) => fireEvent.click(await screen.findByRole('button', { name }));
const openEditor = () =>
  screen.queryByText('Correct the words or the date') && press('Correct the words or the date');
function setDate(value) {
  openEditor();
  fireEvent.input(screen.getByLabelText('Puzzle date'), { target: { value } });
}

async function board(settings = {}) {
  const { db } = await livePanel(settings);
  const field = await screen.findByTestId<HTMLTextAreaElement>('row-input');
  const holds = (store, expected) => waitFor(async () => expect(await db.get(store)).toMatchObject(expected));
  return {
    db,
    field,
    holds,
    paste: (text) => fireEvent.paste(field, { clipboardData: { getData: () => text } }),
    type(text) {
      fireEvent.input(field, { target: { value: text } });
      fireEvent.keyDown(field, { key: 'Enter' });
    },
    async has(rows: string) {
      await waitFor(async () =>
        expect((await db.get(manualStore)).rows.map(rowToString).join(' ')).toBe(rows),
      );
      const count = rows.split('=').length - 1;
      await waitFor(() =>
        expect(document.querySelectorAll('.editable-row, [data-testid=score-row]')).toHaveLength(count),
      );
    },
  };
}

test('a pasted game takes the board with its date and hard mode, and Undo restores all three', async () => {
  const { type, paste, has, holds, field } = await board();
  setDate('2023-01-02');
  type('crane=xxxgx');
  await has('crane=xxxgx');
  await waitFor(() => expect(field.value).toBe(''));
  paste(`${GRID}\nstare bound mound`);
  await has(WON);
  await holds(manualStore, { date: '2024-11-04', hard: true });
  await screen.findByTestId('review');
  press(/^Undo( last change)?$/);
  await has('crane=xxxgx');
  await holds(manualStore, { date: '2023-01-02', dateConfirmed: true, hard: false });
  press('New board');
  await holds(manualStore, { rows: [], date: localDate(), dateConfirmed: false });
});

test('words alone are coloured by the last, until the player says otherwise', async () => {
  const { type, has } = await board();
  type('stare cloud bound mound');
  await has('stare=xxxxx cloud=xxyyg bound=xgggg mound=ggggg');
  press('It was not');
  enter('The answer', 'ruond');
  await screen.findByText(/RUOND is not in Sidle's word list. Did you mean ROUND/);
  enter('The answer', 'round');
  await has('stare=xxxyx cloud=xxyyg bound=xgggg mound=xgggg');
  await pressSoon('It was not');
  await pressSoon('I am still playing');
  await has('stare=xxxxx cloud=xxxxx bound=xxxxx mound=xxxxx');
  expect(screen.queryByTestId('coach')).toBeNull();
});

test('six words alone may be a loss, which its answer then colours', async () => {
  const { type, holds } = await board();
  type('stare cloud bound found hound pound');
  await pressSoon('No, I lost');
  await holds(gamesStore, []);
  enter('The answer', 'mound');
  await holds(gamesStore, [{ answer: 'mound' }]);
});

test('a slip in the last word is pointed out, above the review or in place of wrong colours', async () => {
  const { type, has, holds } = await board();
  type('stare cloud bound muond');
  await pressSoon('Change it to MOUND');
  await holds(gamesStore, [{ rows: [{}, {}, {}, { word: 'mound' }] }]);
  type('tiger=xgxgg rover=ggggg');
  await pressSoon('Did you mean RIVER?');
  await has('tiger=xgxgg river=ggggg');
});

test('a word that is typed after midnight goes on the board that is on show', async () => {
  const { type, has } = await board();
  type('stare=xxxxx');
  await has('stare=xxxxx');
  vi.setSystemTime(Date.now() + 86_400_000);
  type('bound=xgggg');
  await has('stare=xxxxx bound=xgggg');
});

test('a shared grid asks for its words, one at a time or all at once, and gives no advice meanwhile', async () => {
  const { db, type, has } = await board();
  await editBoard({ db }, (state) => withSharedText(state, GRID));
  await screen.findByText(/Type the 3 words/);
  expect(screen.queryByTestId('coach')).toBeNull();
  type('stare');
  await has('stare=xxxxx');
  type('bound found mound');
  await screen.findByText('That is 3 words for 2 rows of squares');
  type('bound mound');
  await has(WON);
  await screen.findByTestId('review');
});

test.each([
  [`${GRID}\nstare mound`, /3 rows, but the text has 2 words/],
  ['Wordle 9,999 1/6\n🟩🟩🟩🟩🟩 mound', /Puzzle 9,999 is not out yet/],
  ['crane 0100', /has 4/],
  ['crane xxyx', /"xxyx"/],
])('%j is explained, and stays in the field', async (text, cause) => {
  const { paste, field, has } = await board();
  paste(text);
  await screen.findByText(cause, { selector: '.error' });
  expect(field.value).toBe(text);
  await has('');
});

test('a misspelt word gets a warning, and editing keeps the colours', async () => {
  const { type, has } = await board();
  type('sltae=gxxxy');
  expect((await screen.findByTestId('unknown-word')).textContent).toContain('SLTAE is not in');
  press('Change it to SLATE');
  await has('slate=gxxxy');
  await waitFor(() => expect(screen.queryByTestId('unknown-word')).toBeNull());
  press('Change the word in row 1');
  enter('Change the word in row 1', 'Stare');
  await has('stare=gxxxy');
});

test('a won board that is impossible names every wrong row, and cannot be kept', async () => {
  const { type, has } = await board();
  type('stare=gxxxy cloud=xxyyg bound=yxggg mound=ggggg');
  await screen.findByText('Rows 1 and 3 do not fit MOUND');
  expect(screen.queryByTestId('keep-game')).toBeNull();
  press(/^Row 1: mark S absent and E absent/);
  await screen.findByText('Row 3 does not fit MOUND');
  press(/^Row 3: mark/);
  await has('stare=xxxxx cloud=xxyyg bound=xgggg mound=ggggg');
});

test('a double press adds one row, and removes one', async () => {
  const { type, has } = await board();
  type('stare=xxxxx');
  press('Add');
  await has('stare=xxxxx');
  type('bound=xgggg');
  await has('stare=xxxxx bound=xgggg');
  fireEvent.click(button('Remove row 1'), { detail: 1 });
  await has('bound=xgggg');
  fireEvent.click(button('Remove row 1'), { detail: 2 });
  type('mound=ggggg');
  await has('bound=xgggg mound=ggggg');
});

test('a win adds a past answer only once its date is confirmed, and a corrected date moves both', async () => {
  const { type, holds } = await board();
  type(WON);
  await screen.findByText('Kept in History.');
  await holds(gamesStore, [{ date: localDate() }]);
  await holds(pastAnswersStore, []);
  press('Yes');
  await holds(pastAnswersStore, [{ date: localDate(), answer: 'mound' }]);
  setDate('2023-01-02');
  await holds(gamesStore, [{ date: '2023-01-02' }]);
  await holds(pastAnswersStore, [{ date: '2023-01-02', answer: 'mound' }]);
});

test("a known answer is never replaced, and offers its own day as the game's date", async () => {
  const { db, type, holds } = await board();
  const known = [
    { date: '2023-01-02', answer: 'mound' },
    { date: '2023-01-03', answer: 'river' },
  ];
  await addPastAnswers(db, known);
  type(WON);
  await screen.findByText(/was the answer on 2 Jan 2023/);
  press('Yes');
  await holds(manualStore, { date: '2023-01-02', dateConfirmed: true });
  setDate('2023-01-03');
  press('Back to the review');
  await screen.findByText(/another answer for 3 Jan 2023/);
  await holds(gamesStore, [{ date: '2023-01-03' }]);
  await holds(pastAnswersStore, known);
});

test('a change of hard mode reaches the kept game, and so does its undoing', async () => {
  const { type, holds } = await board();
  type(WON);
  await screen.findByText('Kept in History.');
  openEditor();
  fireEvent.click(screen.getByLabelText('Hard mode'));
  await holds(gamesStore, [{ hard: true }]);
  press(/^Undo( last change)?$/);
  await holds(gamesStore, [{ hard: false }]);
});

test('a date that no puzzle has is refused', async () => {
  const { holds } = await board();
  setDate('2020-01-01');
  fireEvent.blur(screen.getByLabelText('Puzzle date'));
  await screen.findByText(/Puzzles run from 19 Jun 2021/);
  await holds(manualStore, { date: null });
});

test("a shared grid keeps the words that were entered for the same game, and no other game's", async () => {
  const { db, type, has, holds } = await board();
  type('Wordle 1,234 stare=xxxxx bound=xgggg');
  await has('stare=xxxxx bound=xgggg');
  await editBoard({ db }, (state) => withSharedText(state, GRID));
  await holds(manualStore, { rows: [{ word: 'stare' }, { word: 'bound' }], waiting: ['ggggg'] });
  await editBoard({ db }, (state) => withSharedText(state, GRID.replace('1,234', '1,235')));
  await holds(manualStore, { rows: [], waiting: ['xxxxx', 'xgggg', 'ggggg'] });
});

test('tile presses show before they are saved, and go again if they cannot be', async () => {
  const { db, type, has } = await board();
  type('stare=xxxxx');
  await has('stare=xxxxx');
  const tile = () => button(/^Row 1, \w+ letter, S,/);
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  db.local.lock('manual', () => held);
  fireEvent.click(tile());
  fireEvent.click(tile());
  expect(tile().dataset.colour).toBe('g');
  release();
  await has('stare=gxxxx');
  db.local.isFull = true;
  fireEvent.click(tile());
  expect(tile().dataset.colour).toBe('x');
  await screen.findByText(/could not save/, { selector: '.report' });
  expect(tile().dataset.colour).toBe('g');
});

describe('a kept game follows its board', () => {
  async function kept(text, date?) {
    const opened = await board();
    if (date) setDate(date);
    opened.type(text);
    await screen.findByText('Kept in History.');
    return opened;
  }
  function reword(row, word) {
    openEditor();
    press(`Change the word in row ${row}`);
    enter(`Change the word in row ${row}`, word);
  }

  test('out of History by Undo, and back on request', async () => {
    const { holds } = await kept(WON, '2023-01-02');
    await pressSoon('Undo keeping this game');
    await holds(gamesStore, []);
    await holds(pastAnswersStore, []);
    await pressSoon('Keep it');
    await holds(gamesStore, [{ date: '2023-01-02' }]);
  });

  test('through a corrected word', async () => {
    const { holds } = await kept('crane splti bound mound');
    reword(2, 'split');
    await holds(gamesStore, [{ rows: [{}, { word: 'split' }, {}, {}] }]);
  });

  test('through New board, Undo and a new date', async () => {
    const { has, holds } = await kept(WON);
    press('New board');
    await has('');
    press('Back to the last board');
    await has(WON);
    setDate('2023-01-02');
    await holds(gamesStore, [{ date: '2023-01-02' }]);
  });

  test('with its past answer, and back with Undo', async () => {
    const { holds } = await kept('stare cloud study dumpt', '2023-01-02');
    await holds(pastAnswersStore, [{ answer: 'dumpt' }]);
    reword(4, 'dumpy');
    await holds(pastAnswersStore, [{ answer: 'dumpy' }]);
    press(/^Undo( last change)?$/);
    await holds(pastAnswersStore, [{ answer: 'dumpt' }]);
  });

  test('but stays as it was while the board is unfinished', async () => {
    const { type, holds } = await kept(WON, '2023-01-02');
    openEditor();
    press('Remove row 3');
    await holds(manualStore, { rows: [{}, {}] });
    await holds(gamesStore, [{ rows: [{}, {}, { word: 'mound' }] }]);
    type('found=ggggg');
    await holds(gamesStore, [{ rows: [{}, {}, { word: 'found' }] }]);
    await holds(pastAnswersStore, [{ answer: 'found' }]);
  });

  test('out of History when the player is still playing it, and back with Undo', async () => {
    const { holds } = await kept('stare cloud study dumpy', '2023-01-02');
    press('It was not');
    press('I am still playing');
    await holds(gamesStore, []);
    await holds(pastAnswersStore, []);
    press(/^Undo( last change)?$/);
    await holds(gamesStore, [{ date: '2023-01-02' }]);
  });

  test.each([
    ['word', () => reword(1, 'stare'), 'stare'],
    ['date', () => setDate('2023-01-02'), 'stars'],
  ])('with the best guess that was shown before its %s was corrected', async (_, correct, first) => {
    const { db, type, has, holds } = await board({ panelShows: 'count' });
    const noted = (count) => waitFor(async () => expect(await db.get(helpNotesStore)).toHaveLength(count));
    await noted(1);
    type('stars=xxxxx');
    await noted(2);
    fireEvent.click(await screen.findByTestId('reveal'));
    await holds(helpNotesStore, [expect.anything(), [expect.any(String), 'words']]);
    type('bound=xgggg');
    await has('stars=xxxxx bound=xgggg');
    correct();
    type('mound=ggggg');
    await holds(gamesStore, [{ help: 'words', rows: [{ word: first }, {}, {}] }]);
  });
});
