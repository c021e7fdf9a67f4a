// @vitest-environment happy-dom

import { fireEvent, screen, waitFor } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { editBoard } from '../../src/games/desk.ts';
import { withSharedText } from '../../src/games/draft-text.ts';
import { addPastAnswers } from '../../src/games/past-answers.ts';
import { gamesStore } from '../../src/storage/games.ts';
import { manualStore } from '../../src/storage/manual.ts';
import { localDate } from '../../src/wordle/dates.ts';
import { rowToString } from '../../src/wordle/position.ts';
import { player } from '../games/player.ts';
import { button, enter, press, textOf } from './fake-host.tsx';
import { livePanel } from './live-host.tsx';

const WON = 'stare=xxxxx bound=xgggg mound=ggggg';
const GRID = 'Wordle 1,234 3/6*\n\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩';

const pressSoon = async (name) => fireEvent.click(await screen.findByRole('button', { name }));
const setDate = (value) => fireEvent.input(screen.getByLabelText('Puzzle date'), { target: { value } });
async function correct() {
  await pressSoon('Correct the words or the date');
  await screen.findByTestId('correction');
}

async function board(settings = {}) {
  const { db } = await livePanel(settings);
  const field = await screen.findByTestId<HTMLTextAreaElement>('row-input');
  const holds = (store, expected) => waitFor(async () => expect(await db.get(store)).toMatchObject(expected));
  const drafts = (draft) => holds(manualStore, { board: { draft } });
  async function onShow() {
    const { draft, shows } = (await db.get(manualStore)).board;
    return (await db.get(gamesStore)).find(({ id }) => id === shows) ?? draft;
  }
  return {
    ...player(db),
    field,
    holds,
    drafts,
    paste: (text) => fireEvent.paste(field, { clipboardData: { getData: () => text } }),
    type(text) {
      fireEvent.input(field, { target: { value: text } });
      fireEvent.keyDown(field, { key: 'Enter' });
    },
    async has(rows: string) {
      await waitFor(async () => expect((await onShow()).rows.map(rowToString).join(' ')).toBe(rows));
      const count = rows.split('=').length - 1;
      await waitFor(() =>
        expect(document.querySelectorAll('.editable-row, [data-testid=score-row]')).toHaveLength(count),
      );
    },
  };
}

test('a pasted game takes the board with its date and hard mode, and Undo restores all three', async () => {
  const { type, paste, has, holds, drafts, field } = await board();
  setDate('2023-01-02');
  type('crane=xxxgx');
  await has('crane=xxxgx');
  await waitFor(() => expect(field.value).toBe(''));
  paste(`${GRID}\nstare bound mound`);
  await has(WON);
  await holds(gamesStore, [{ date: '2024-11-04', hard: true }]);
  await screen.findByTestId('review');
  press(/^Undo( last change)?$/);
  await has('crane=xxxgx');
  await drafts({ date: '2023-01-02', isDateKnown: true, hard: false });
  press('New board');
  await drafts({ rows: [], isDateKnown: false });
});

test('words alone are coloured by the last only if the player won with it', async () => {
  const { type, has, holds } = await board();
  type('stare cloud bound mound');
  await screen.findByText('Did you win with MOUND?');
  expect(screen.queryByTestId('coach')).toBeNull();
  press('Yes, I won');
  await has('stare=xxxxx cloud=xxyyg bound=xgggg mound=ggggg');
  await pressSoon('Undo last change');
  await pressSoon('No, still playing');
  await has('stare=xxxxx cloud=xxxxx bound=xxxxx mound=xxxxx');
  await holds(gamesStore, []);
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
  await pressSoon('Yes, I won');
  await screen.findByTestId('keep-game');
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
  await editBoard(db, (state) => withSharedText(state, GRID));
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
  ['crane xxyx', /has 4 squares/],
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
  press('Change the word in row 1');
  fireEvent.click(button('Remove row 1'), { detail: 1 });
  await has('bound=xgggg');
  press('Change the word in row 1');
  fireEvent.click(button('Remove row 1'), { detail: 2 });
  type('mound=ggggg');
  await has('bound=xgggg mound=ggggg');
});

test('a win adds a past answer only once its date is known', async () => {
  const { type, answers } = await board();
  type(WON);
  await screen.findByText(/^Probably \d/);
  expect(await answers()).toEqual([]);
  press('No, it was another day');
  await screen.findByText(/but in no streak/);
  await waitFor(() => expect(screen.getByLabelText('Puzzle date').closest('details')).toBeNull());
  enter('Puzzle date', '2023-01-02');
  await waitFor(async () => expect(await answers()).toEqual(['2023-01-02 mound']));
});

test('a listed answer is never replaced by a typed one, and the player is told', async () => {
  const { db, type, answers } = await board();
  await addPastAnswers(db, [{ date: '2023-01-03', answer: 'river' }]);
  setDate('2023-01-03');
  type(WON);
  await screen.findByText(/another answer for 3 Jan 2023/);
  expect(await answers()).toEqual(['2023-01-03 river']);
});

test('a date that no puzzle has is refused', async () => {
  const { drafts } = await board();
  setDate('2020-01-01');
  fireEvent.blur(screen.getByLabelText('Puzzle date'));
  await screen.findByText(/Puzzles run from 19 Jun 2021/);
  await drafts({ isDateKnown: false });
});

test("a shared grid keeps the words that were entered for the same game, and no other game's", async () => {
  const { db, type, has, drafts } = await board();
  type('Wordle 1,234 stare=xxxxx bound=xgggg');
  await has('stare=xxxxx bound=xgggg');
  await editBoard(db, (state) => withSharedText(state, GRID));
  await drafts({ rows: [{ word: 'stare' }, { word: 'bound' }], waiting: ['ggggg'] });
  await editBoard(db, (state) => withSharedText(state, GRID.replace('1,234', '1,235')));
  await drafts({ rows: [], waiting: ['xxxxx', 'xgggg', 'ggggg'] });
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
  db.local.lock('stores', () => held);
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

describe('a kept game', () => {
  async function kept(text = WON) {
    const opened = await board();
    opened.type(text);
    await screen.findByText('Kept in History.');
    return opened;
  }

  test('is corrected in a draft of its own, saved, and undone', async () => {
    const { holds, counted } = await kept('crane=xxxgx splti=xxxxx mound=ggggg');
    await correct();
    press('Change the word in row 2');
    enter('Change the word in row 2', 'split');
    setDate('2023-01-02');
    fireEvent.click(screen.getByLabelText('Hard mode'));
    await holds(manualStore, { corrections: [{ draft: { hard: true } }] });
    expect(await counted()).toEqual([`${localDate()} crane splti mound`]);
    press('Save the correction');
    await holds(gamesStore, [{ date: '2023-01-02', hard: true, rows: [{}, { word: 'split' }, {}] }]);
    await pressSoon('Undo last change');
    await holds(gamesStore, [{ date: localDate(), hard: false }]);
    await pressSoon('Cancel');
    await pressSoon('Undo last change');
    await holds(gamesStore, []);
  });

  test('stays when a partner types theirs, which is asked about above its review and in History', async () => {
    const { type, counted } = await kept();
    type('crane=xxxgx wound=xgggg mound=ggggg');
    await screen.findByText(/You already have a game for/);
    press('History');
    await pressSoon('Someone else’s');
    await waitFor(() => expect(screen.queryByTestId('game-question')).toBeNull());
    expect(await counted()).toEqual([`${localDate()} stare bound mound`]);
    expect([textOf('record'), textOf('games')]).toEqual([
      expect.stringContaining('played1'),
      expect.stringContaining('someone else’s'),
    ]);
  });

  test('that replaces another stays open in History under that one’s id', async () => {
    const { type, counted } = await kept();
    type('crane=xxxgx mound=ggggg');
    await screen.findByTestId('game-question');
    press('History');
    await pressSoon('See its words');
    await pressSoon('Replace mine');
    await screen.findByText('Kept in History.');
    expect([await counted(), screen.getAllByTestId('score-row').length]).toEqual([
      [`${localDate()} crane mound`],
      2,
    ]);
  });

  test('that was lost takes its answer in History too', async () => {
    const { holds } = await kept('stare=xxxxx cloud=xxyyg bound=xgggg found=xgggg hound=xgggg pound=xgggg');
    press('History');
    await pressSoon(/^Review /);
    for (const [label, answer] of [
      ['Tell Sidle the answer', 'mound'],
      ['Change the answer', 'wound'],
    ]) {
      await pressSoon(label);
      enter('The answer', answer);
      await holds(gamesStore, [{ answer }]);
      await waitFor(() => expect(screen.queryByLabelText('The answer')).toBeNull());
    }
  });
});

describe('a friend’s puzzle', () => {
  const choose = (value) => fireEvent.change(screen.getByLabelText('Puzzle'), { target: { value } });

  test('is chosen in the menu, which then asks for no date', async () => {
    const { drafts } = await board();
    choose('7');
    await drafts({ chosenLength: 7 });
    await screen.findByRole('heading', { name: 'A friend’s puzzle' });
    expect(document.querySelectorAll('.next-row .tile')).toHaveLength(42);
    expect(screen.queryByLabelText('Puzzle date')).toBeNull();
    choose('daily');
    await screen.findByLabelText('Puzzle date');
  });

  test('is what a kept game of five letters becomes at one press, and a correction takes that back', async () => {
    const { type, holds, counted } = await board();
    type(WON);
    await pressSoon('It was a friend’s puzzle');
    await holds(gamesStore, [{ custom: 5 }]);
    await screen.findByText(/but in no streak or average/);
    expect(await counted()).toEqual([]);
    await correct();
    choose('daily');
    await screen.findByLabelText('Puzzle date');
    await pressSoon('Save the correction');
    await holds(gamesStore, [{ date: localDate() }]);
  });
});
