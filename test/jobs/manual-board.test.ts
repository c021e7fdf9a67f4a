import fc from 'fast-check';
import { editBoard, openForCorrection } from '../../src/jobs/manual-board.ts';
import { importAnswers, undoImport } from '../../src/storage/answers-import.ts';
import { Database } from '../../src/storage/database.ts';
import { gameKey, gamesStore } from '../../src/storage/games.ts';
import { noteHelp } from '../../src/storage/help.ts';
import { addGames, deleteGames, keepPageGame } from '../../src/storage/kept-games.ts';
import { dateOf, isOver, manualStore } from '../../src/storage/manual.ts';
import {
  added,
  changed,
  cycled,
  dated,
  removed,
  replaced,
  reworded,
  undone,
  wonWithLast,
} from '../../src/storage/manual-edits.ts';
import { entered } from '../../src/storage/manual-text.ts';
import { addPastAnswers, pastAnswersStore } from '../../src/storage/past-answers.ts';
import { outcomeOf, rowFor, wordsThatFit } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';
import released from '../storage/released-4d9cbe6.json';

const WORDS = ['crane', 'split', 'bound', 'mound', 'dumpy'];
const DATES = ['2024-01-01', '2024-01-02', '2024-01-03'];
const [FIRST, SECOND, THIRD] = DATES;

const jobs = {
  watch({ position }, listener) {
    const status = wordsThatFit(WORDS, position.rows).length > 0 ? 'lost' : 'impossible';
    listener({ status: 'ready', final: true, result: { status } });
  },
};

const won = (date, text) => {
  const words = text.split(' ');
  return { date, hard: false, rows: words.map((word) => rowFor(word, words.at(-1))) };
};

function tab(db = memoryDatabase()) {
  const edit = (change, ...more) => editBoard({ db, jobs }, (state) => change(state, ...more));
  return {
    db,
    edit,
    async enter(date, text) {
      await edit(replaced);
      await edit(dated, date);
      if ((await edit(entered, text)).pending) await edit(wonWithLast);
    },
    async show(help) {
      const board = await db.get(manualStore);
      await noteHelp(db, { rows: board.rows, date: dateOf(board) }, help);
    },
    games: () => db.get(gamesStore),
    dates: async () => (await db.get(gamesStore)).map(({ date }) => date).sort(),
    answers: async () => (await db.get(pastAnswersStore)).map(({ date, answer }) => `${date} ${answer}`),
  };
}

test.each(['before', 'after'])(
  "a game that the page showed %s it was kept is not the board's",
  async (when) => {
    const { db, edit, enter, dates, answers } = tab();
    if (when === 'before') await keepPageGame(db, won(FIRST, 'crane mound'));
    await enter(FIRST, 'crane mound');
    if (when === 'after') await keepPageGame(db, won(FIRST, 'crane mound'));
    await edit(dated, SECOND);
    expect(await dates()).toContain(FIRST);
    expect(await answers()).toContain(`${FIRST} mound`);
  },
);

test('an answer that another source gave too stays', async () => {
  const { db, edit, enter, answers } = tab();
  await enter(FIRST, 'crane mound');
  await addPastAnswers(db, [{ date: FIRST, answer: 'mound' }]);
  await edit(reworded, 1, 'bound');
  expect(await answers()).toEqual([`${FIRST} mound`]);
});

test('undoing an import does not bring back an answer that was corrected since', async () => {
  const { db, edit, enter, answers } = tab();
  await enter(FIRST, 'crane dumpt');
  await importAnswers(db, [{ date: FIRST, answer: 'dumpy' }], [], THIRD);
  await edit(reworded, 1, 'dumpy');
  await undoImport(db);
  expect(await answers()).toEqual([`${FIRST} dumpy`]);
});

test('a correction that makes two games the same leaves one, and Undo parts them again', async () => {
  const { edit, enter, games, dates, answers } = tab();
  await enter(FIRST, 'crane mound');
  await enter(SECOND, 'crane mound');
  const before = await games();
  await edit(dated, FIRST);
  expect([await dates(), await answers()]).toEqual([[FIRST], [`${FIRST} mound`]]);
  await edit(undone);
  expect(await games()).toEqual(before);
});

test('a deleted game does not come back with a correction', async () => {
  const { db, edit, enter, games, answers } = tab();
  await enter(FIRST, 'crane dumpt');
  await deleteGames(db, await games());
  await edit(reworded, 1, 'dumpy');
  expect([await games(), await answers()]).toEqual([[], []]);
});

test('a lost game stays as it was while no word fits its board', async () => {
  const { edit, enter, games } = tab();
  await enter(FIRST, `${'crane=xxxxx '.repeat(5)}bound=xxyxy`);
  const before = await games();
  expect(before).toHaveLength(1);
  await edit(cycled, 0, 0);
  expect(await games()).toEqual(before);
  await edit(undone);
  await edit(dated, SECOND);
  expect(await games()).toEqual([{ ...before[0], date: SECOND }]);
});

test.each([
  ['removing its rows', (state) => removed(state, state.rows.length - 1, state.rows.at(-1))],
  ['Undo', undone],
])('a game typed on a board emptied by %s leaves the kept one alone', async (_, empty) => {
  const { db, edit, games } = tab();
  for (const row of ['crane=xxxgx', 'mound=ggggg']) await edit(entered, row);
  const before = await games();
  expect(before).toHaveLength(1);
  while ((await db.get(manualStore)).rows.length > 0) await edit(empty);
  await edit(entered, 'dumpy=ggggg');
  expect(await games()).toEqual([...before, expect.objectContaining({ rows: [rowFor('dumpy', 'dumpy')] })]);
});

test.each([
  ['count', 'count'],
  ['words', 'words'],
])('help of %s outlasts corrections, a row typed again and the share text', async (shown, had) => {
  const { edit, show, games } = tab();
  await show('count');
  await edit(entered, 'cranr=xxxgx');
  await show('count');
  await edit(entered, 'bound=xgggg');
  await show(shown);
  await edit(reworded, 0, 'crane');
  await edit(removed, 1, { word: 'bound' });
  await edit(entered, 'found=xgggg');
  await edit(dated, '2024-11-04');
  await edit(entered, 'Wordle 1,234 3/6\n\n⬛⬛⬛🟩⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩');
  await edit(entered, 'mound');
  expect(await games()).toMatchObject([{ help: had }]);
});

test('corrections from two tabs at once leave one game, as the board has it', async () => {
  const one = tab();
  const other = tab(new Database(one.db.local, one.db.session, one.db.stores));
  await one.enter(FIRST, 'crane splti mound');
  await Promise.all([one.edit(dated, SECOND), other.edit(reworded, 1, 'split'), one.edit(dated, THIRD)]);
  expect(await one.games()).toMatchObject([won(THIRD, 'crane split mound')]);
  expect(await other.answers()).toEqual([`${THIRD} mound`]);
});

test('the game that the last release kept from its board is corrected in place', async () => {
  const { db, edit, games, answers } = tab();
  const game = { ...won(FIRST, 'crane dumpt'), playedAt: '2024-01-01T08:00:00.000Z', help: 'hint' };
  const board = {
    ...released.stores.manual.data,
    ...won(FIRST, 'crane dumpt'),
    waiting: [],
    answer: 'dumpt',
  };
  const kept = { rows: game.rows, date: FIRST, addedAnswer: true };
  db.local.data = {
    games: { version: 2, data: [game] },
    pastAnswers: { version: 1, data: { [FIRST]: 'dumpt' } },
    manual: { version: 2, data: { ...board, dateConfirmed: true, kept } },
  };
  await edit(undone);
  await edit(reworded, 1, 'dumpy');
  expect(await games()).toMatchObject([{ ...game, rows: won(FIRST, 'crane dumpy').rows }]);
  expect(await answers()).toEqual([`${FIRST} dumpy`]);
});

test('a game from History is corrected in place, and keeps its time and help', async () => {
  const { db, edit, games } = tab();
  const game = { ...won(FIRST, 'crane mound'), playedAt: '2024-01-01T08:00:00.000Z', help: 'hint' };
  await addGames(db, [game]);
  await openForCorrection({ db, jobs }, game);
  await edit(dated, SECOND);
  expect(await games()).toEqual([{ ...game, date: SECOND }]);
});

test("a lost game's answer is kept with it, and joins the past answers under a confirmed date", async () => {
  const { enter, games, answers } = tab();
  await enter(
    FIRST,
    'audio=yxxxx catch=xgggg match=xgggg batch=xgggg patch=xgggg watch=xgggg\nThe answer was hatch',
  );
  expect(await games()).toMatchObject([{ answer: 'hatch' }]);
  expect(await answers()).toEqual([`${FIRST} hatch`]);
});

test('Undo has 100 steps, which are checked only when they are taken', async () => {
  const { db, edit } = tab();
  await edit(entered, 'crane');
  for (let i = 0; i < 101; i++) await edit(cycled, 0, 0);
  const { undo } = db.local.data.manual.data;
  undo[99] = '{"rows":';
  expect(await db.read(manualStore)).toMatchObject({ value: { undo: { length: 100 } }, unreadable: [] });
  for (const _ of undo) await edit(undone);
  expect(await db.get(manualStore)).toMatchObject({ rows: [{ colours: 'yxxxx' }], undo: [] });
});

test('after any edits, History holds the games as they last stood finished, and the page’s', async () => {
  const [word, date, row] = [fc.constantFrom(...WORDS), fc.constantFrom(...DATES), fc.nat(2)];
  const text = fc.constantFrom('crane mound', 'split mound', 'crane bound', 'crane split dumpy');
  const step = (name, ...values) => fc.tuple(fc.constant(name), ...values);
  const EDITS = {
    entered,
    reworded,
    cycled,
    dated,
    undone,
    won: wonWithLast,
    replaced: (state) => replaced(state),
    added: (state, each) => added(state, { word: each }),
    removed: (state, i) => (state.rows[i] ? removed(state, i, state.rows[i]) : state),
    hard: (state) => changed(state, { hard: !state.hard }),
  };
  const steps = fc.oneof(
    {
      arbitrary: fc.oneof(step('won'), step('undone'), step('dated', date), step('entered', text)),
      weight: 8,
    },
    step('reworded', row, word),
    step('cycled', row, fc.nat(4)),
    step('added', word),
    step('removed', row),
    fc.oneof(step('replaced'), step('hard')),
    step('page', date, text),
    step('sync', date, word),
  );
  const isTrue = (board) =>
    isOver(board) &&
    wordsThatFit(outcomeOf(board.rows) === 'won' ? [board.rows.at(-1).word] : WORDS, board.rows).length > 0;

  let corrections = 0;
  const property = fc.asyncProperty(fc.array(steps, { minLength: 20, maxLength: 40 }), async (sequence) => {
    const { db, edit, games, answers } = tab();
    const [boards, keptIds, page, given] = [new Map(), new Set(), new Set(), new Map()];
    for (const [name, ...values] of sequence) {
      const before = (await games()).map(gameKey);
      const { id } = await db.get(manualStore);
      if (name === 'page') {
        await keepPageGame(db, won(...values));
        page.add(gameKey(won(...values)));
      } else if (name === 'sync') await addPastAnswers(db, [{ date: values[0], answer: values[1] }]);
      else
        await edit(EDITS[name], ...values).catch(({ message }) =>
          expect(message).toMatch(/is full|wins the/),
        );
      if (name === 'page' || name === 'sync') given.set(values[0], `${values[0]} ${values[1].slice(-5)}`);

      const board = await db.get(manualStore);
      if (isTrue(board)) boards.set(board.id, board);
      const isReturn = name === 'undone' && board.id !== id;
      if (name in EDITS && !isReturn && isTrue(board) && !before.includes(gameKey(board)))
        keptIds.add(board.id);
      const standing = [...keptIds].map((id) => boards.get(id));
      const now = (await games()).map(gameKey);
      expect(now.toSorted()).toEqual([...new Set([...page, ...standing.map(gameKey)])].sort());
      if (name in EDITS && String(now) !== String(before)) corrections += 1;

      const answerOf = ({ date: day, rows }) => `${day} ${rows.at(-1).word}`;
      const isDated = (each) => each.dateConfirmed && isTrue(each) && outcomeOf(each.rows) === 'won';
      const known = await answers();
      expect(known).toEqual(expect.arrayContaining([...given.values()]));
      expect([...given.values(), ...[...boards.values()].filter(isDated).map(answerOf)]).toEqual(
        expect.arrayContaining(known),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
  expect(corrections).toBeGreaterThan(20);
});
