import { sampleExport } from '../../scripts/sample-games.ts';
import { gameToFragment } from '../../src/formats/link.ts';
import { isDateSettled } from '../../src/games/calendar.ts';
import {
  amendGame,
  dateGame,
  editCorrection,
  moveRival,
  ownGame,
  replaceRival,
  saveCorrection,
  startCorrection,
  undoCorrection,
} from '../../src/games/corrections.ts';
import { boardOfToday } from '../../src/games/desk.ts';
import { cleared, cycled, dated, forLink, removed, reworded, withAnswer } from '../../src/games/draft.ts';
import { entered } from '../../src/games/draft-text.ts';
import { deleteGames, keepPageGame } from '../../src/games/history.ts';
import { addPastAnswers } from '../../src/games/past-answers.ts';
import { lastStep, manualStore } from '../../src/storage/manual.ts';
import { practiceStore } from '../../src/storage/practice.ts';
import { changeSettings } from '../../src/storage/settings.ts';
import { puzzleNumber } from '../../src/wordle/dates.ts';
import { atNoon, pageGame, picture, player, rowsOf, wordsOf } from './player.ts';

const [EARLIER, YESTERDAY, TODAY, TOMORROW] = ['2026-03-01', '2026-03-09', '2026-03-10', '2026-03-11'];
const LOSS = 'audio catch match batch patch watch';
const SQUARES = { g: '🟩', y: '🟨', x: '⬛' };

function shareText(date, text, star = '') {
  const rows = rowsOf(text).map(({ colours }) => [...colours].map((colour) => SQUARES[colour]).join(''));
  return [`Wordle ${puzzleNumber(date)} ${rows.length}/6${star}`, ...rows].join('\n');
}

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: atNoon(TODAY) }));

describe('a second game for one puzzle', () => {
  async function partners() {
    const me = player();
    await me.win('crane hound mound');
    await me.win('crate wound mound');
    return { ...me, id: (await me.asked())[0].id };
  }

  test('replaces nothing and counts for nothing until the player answers, and Undo takes back only it', async () => {
    const { counted, asked, undo, games } = await partners();
    expect(await counted()).toEqual([`${TODAY} crane hound mound`]);
    expect((await asked()).map(wordsOf)).toEqual(['crate wound mound']);
    await undo();
    expect((await games()).map(wordsOf)).toEqual(['crane hound mound']);
  });

  test.each([
    ['replaces mine', replaceRival, ['2026-03-10 crate wound mound'], 1],
    ['is someone else’s', (db, id) => ownGame(db, id, 'theirs'), ['2026-03-10 crane hound mound'], 2],
    [
      'is another day’s',
      (db, id) => dateGame(db, id, '2022-03-01'),
      ['2022-03-01 crate wound mound', '2026-03-10 crane hound mound'],
      2,
    ],
    [
      'is of a day unknown',
      (db, id) => dateGame(db, id),
      ['2026-03-10 crane hound mound', 'undated crate wound mound'],
      2,
    ],
  ])('that %s is settled, and Undo asks again', async (_, answer, expected, kept) => {
    const { db, id, counted, asked, games, board } = await partners();
    const now = await answer(db, id);
    expect([await counted(), await asked(), (await games()).length]).toEqual([expected, [], kept]);
    expect((await board()).shows).toBe(now);
    await undoCorrection(db, now);
    expect([await counted(), (await asked()).length, (await board()).shows]).toEqual([
      [`${TODAY} crane hound mound`],
      1,
      id,
    ]);
  });

  test.each(['before', 'after'])('gives way to what the page showed %s it', async (when) => {
    const { db, win, counted, asked, answers } = player();
    const fromPage = () => keepPageGame(db, pageGame(TODAY, 'crane hound mound'));
    if (when === 'before') await fromPage();
    await win('crane hound mount');
    await fromPage();
    expect([await counted(), await answers()]).toEqual([[`${TODAY} crane hound mound`], [`${TODAY} mound`]]);
    expect((await asked()).map(wordsOf)).toEqual(['crane hound mount']);
  });

  test('with another answer can move the first to another day, and Undo moves it back', async () => {
    const { db, win, asked, counted } = player();
    await win('crane tiger');
    await win('crane mound');
    const id = await moveRival(db, (await asked())[0].id);
    expect([await counted(), await asked()]).toEqual([[`${TODAY} crane mound`, 'undated crane tiger'], []]);
    await undoCorrection(db, id);
    expect([await counted(), (await asked()).length]).toEqual([[`${TODAY} crane tiger`], 1]);
  });

  test('that replaced a picture gives way when the page shows the picture’s rows', async () => {
    const { db, open, win, asked, counted } = player();
    await open(picture('crane mound'));
    await win('crate mound');
    await replaceRival(db, (await asked())[0].id);
    await keepPageGame(db, pageGame(TODAY, 'crane mound'));
    expect(await counted()).toEqual([`${TODAY} crane mound`]);
  });

  test('is asked about under the day of the game on show, if it has that answer', async () => {
    const { type, win, asked } = player();
    await type(`${shareText('2022-05-05', 'stare buond mound')}\nstare buond mound`);
    await win('stare bound mound');
    expect(await asked()).toMatchObject([{ date: '2022-05-05', isDateKnown: false }]);
  });
});

describe('a mistyped game and then the right one are one game', () => {
  const RIGHT = 'crane hound mound';
  test.each([
    ['Undo', async (me) => me.undo().then(() => me.win(RIGHT))],
    ['its screenshot', (me) => me.open(picture(RIGHT))],
    ['its share text', (me) => me.type(shareText(TODAY, RIGHT)).then(() => me.win(RIGHT))],
    [
      'its rows were removed',
      async ({ db, fitsAWord }, id) => {
        await startCorrection(db, id);
        for (let i = 0; i < 3; i++) await editCorrection(db, id, (draft) => removed(draft, 0, draft.rows[0]));
        await editCorrection(db, id, (draft) => entered(draft, 'crane=xxxgx hound=xgggg mound=ggggg'));
        await saveCorrection(db, id, fitsAWord);
      },
    ],
  ])('after %s', async (_, mend) => {
    const me = player();
    await me.win('crane hoind mound');
    await mend(me, (await me.board()).shows);
    expect(await me.counted()).toHaveLength(1);
    for (const { id } of await me.asked()) await replaceRival(me.db, id);
    expect((await me.games()).map(wordsOf)).toEqual([RIGHT]);
  });
});

test('the same rows change nothing, but a share line or the page makes their date known', async () => {
  const { db, win, open, type, games, answers } = player();
  await win('crane hound mound');
  const before = await games();
  await win('crane hound mound');
  await open(picture('crane hound mound', { saved: EARLIER }));
  expect([await games(), await answers()]).toEqual([before, []]);
  await type(shareText(TODAY, 'crane hound mound', '*'));
  expect(await games()).toMatchObject([{ id: before[0].id, isDateKnown: true, hard: true }]);
  await keepPageGame(db, pageGame(TODAY, 'crane hound mound'));
  expect(await games()).toMatchObject([{ id: before[0].id, source: 'page', hard: false }]);
});

test('Undo leaves a typed game that the page has shown since', async () => {
  const { db, win, undo, counted } = player();
  await win('crane mound');
  await keepPageGame(db, pageGame(TODAY, 'crane mound'));
  await undo();
  expect(await counted()).toEqual([`${TODAY} crane mound`]);
});

test('keeping a game, and correcting it, are one write each', async () => {
  const { db, type, board } = player();
  const set = vi.spyOn(db.local, 'set');
  await type('crane=xxxgx mound=ggggg');
  await dateGame(db, (await board()).shows, EARLIER);
  expect(set.mock.calls.map(([items]) => Object.keys(items).sort())).toEqual([
    ['games', 'manual'],
    ['games', 'manual'],
  ]);
});

test('an export made after a correction updates the game, and an earlier one does not', async () => {
  const [phone, desktop] = [player(), player()];
  await phone.win('crane mound');
  const first = await phone.exported();
  await dateGame(phone.db, (await phone.board()).shows, EARLIER);
  await desktop.import(first);
  expect(await desktop.import(await phone.exported())).toMatchObject({ added: [], updated: 1 });
  await desktop.import(first);
  expect(await desktop.counted()).toEqual([`${EARLIER} crane mound`]);
});

test('so does an export from before games had ids', async () => {
  const me = player();
  const playedAt = '2026-03-09T08:00:00.000Z';
  for (const date of [YESTERDAY, EARLIER])
    await me.import(sampleExport([{ ...pageGame(date, 'crane mound'), playedAt }]));
  expect(await me.counted()).toEqual([`${EARLIER} crane mound`]);
});

describe('a correction', () => {
  test('leaves History alone until it is saved', async () => {
    const { db, win, games, fitsAWord } = player();
    await win('crane mound');
    const before = await games();
    const [{ id }] = before;
    await startCorrection(db, id);
    for (let i = 0; i < 2; i++) await editCorrection(db, id, (draft) => cycled(draft, 1, 0));
    await undoCorrection(db, id);
    await expect(saveCorrection(db, id, fitsAWord)).rejects.toThrow('Only a finished game');
    expect(await games()).toEqual(before);
  });

  test('of an old game keeps its mode, time and help, and today’s board', async () => {
    const me = player();
    const old = {
      ...pageGame(EARLIER, 'crane splti mound'),
      playedAt: '2026-03-01T08:00:00.000Z',
      help: 'hint',
    };
    await me.import(sampleExport([old]));
    await changeSettings(me.db, { hardMode: 'on' });
    const [{ id }] = await me.games();
    await me.type('stare=xxxxx');
    await startCorrection(me.db, id);
    await editCorrection(me.db, id, (draft) => reworded(draft, 1, 'split'));
    await me.type('cloud=xxyyg');
    await saveCorrection(me.db, id, me.fitsAWord);
    expect(await me.games()).toMatchObject([{ ...old, id, rows: rowsOf('crane split mound'), hard: false }]);
    expect(wordsOf((await me.board()).draft)).toBe('stare cloud');
  });

  test('moves the past answer with its game, and the page does not add the game again', async () => {
    const { db, games, answers } = player();
    await keepPageGame(db, pageGame(YESTERDAY, 'crane mound'));
    await dateGame(db, (await games())[0].id, EARLIER);
    await keepPageGame(db, pageGame(YESTERDAY, 'crane mound'));
    expect(await answers()).toEqual([`${EARLIER} mound`]);
  });

  test('that makes two games the same leaves one, and Undo parts them', async () => {
    const { db, edit, win, games, counted } = player();
    for (const date of [EARLIER, YESTERDAY])
      await edit(cleared)
        .then(() => edit(dated, date))
        .then(() => win('crane mound'));
    const before = await counted();
    const id = await dateGame(db, (await games())[1].id, EARLIER);
    expect(await counted()).toEqual([`${EARLIER} crane mound`]);
    await undoCorrection(db, id);
    expect(await counted()).toEqual(before);
  });
});

test('words typed for a hint are no win until the player says so', async () => {
  const { type, games } = player();
  expect(await type('crane sound found round')).toMatchObject({ pending: 'ending' });
  expect(await games()).toEqual([]);
});

test('a lost game’s answer can be given and changed, and recolours only words that it coloured', async () => {
  const { db, type, games, answers } = player();
  await keepPageGame(db, pageGame(YESTERDAY, LOSS, 'hatch'));
  await type(`${LOSS}\nThe answer was hitch`);
  const [fromPage, typed] = await games();
  const byId = async ({ id }) => (await games()).find((game) => game.id === id);
  const name = ({ id }, word) => amendGame(db, id, (draft) => withAnswer(draft, word));
  await expect(name(fromPage, 'mound')).rejects.toThrow('do not fit MOUND');
  await name(fromPage, 'hatch');
  await name(fromPage, 'latch');
  expect([await answers(), (await byId(fromPage)).source]).toEqual([[`${YESTERDAY} latch`], 'page']);
  await name(typed, 'ditch');
  expect(await byId(typed)).toMatchObject({ answer: 'ditch', rows: rowsOf(LOSS, 'ditch') });
});

describe('a friend’s link', () => {
  const link = (date) => [gameToFragment(pageGame(date, 'stare bound mound')), date];

  test.each([
    ['dates a picture of its puzzle', EARLIER, 'crane mound', EARLIER, [`${EARLIER} mound`]],
    ['does not date a picture of another', EARLIER, 'crane tiger', TODAY, []],
    ['of today rules today out for another', TODAY, 'crane tiger', 'undated', []],
    ['of tomorrow does not date today’s game', TOMORROW, 'crane tiger', TODAY, []],
  ])('%s', async (_, linked, text, date, known) => {
    const { edit, open, counted, answers } = player();
    await edit(forLink, ...link(linked));
    await open(picture(text, { taken: TODAY }));
    expect([await counted(), await answers()]).toEqual([[`${date} ${text}`], known]);
  });
});

test('tomorrow’s date is never simply taken for the player’s own', async () => {
  const { db, type, open, counted, asked, answers, board } = player();
  await type(`${shareText(TOMORROW, 'crane tiger')}\ncrane tiger`);
  await open(picture('crane mound', { name: 'Screenshot 2026-03-11.png', saved: TOMORROW }));
  await expect(dateGame(db, (await board()).shows, TOMORROW)).rejects.toThrow('Puzzles run from');
  expect([await counted(), await answers(), (await asked()).length]).toEqual([
    [`${TODAY} crane mound`],
    [],
    1,
  ]);
});

test('an assumed date follows the past answers, and a known one does not', async () => {
  const { db, edit, win, counted } = player();
  await win('crane mound');
  await edit(dated, '2026-02-02').then(() => win('crane tiger'));
  await addPastAnswers(db, [
    { date: EARLIER, answer: 'mound' },
    { date: YESTERDAY, answer: 'tiger' },
  ]);
  expect(await counted()).toEqual(['2026-02-02 crane tiger', `${EARLIER} crane mound`]);
});

test('a day long ago stays in question, and after two wrong days none is assumed', async () => {
  const { db, win, games } = player();
  await addPastAnswers(db, [{ date: '2022-01-02', answer: 'mound' }]);
  await win('crane mound');
  const [{ id }] = await games();
  await dateGame(db, id);
  expect([(await games())[0].date, isDateSettled((await games())[0], 'mound')]).toEqual([
    '2022-01-02',
    false,
  ]);
  await dateGame(db, id);
  expect((await games())[0].date).toBeUndefined();
});

test('deleting every game leaves none of their words in any store', async () => {
  const { db, edit, win, type, games } = player();
  await edit(dated, EARLIER).then(() => win('crane split mound'));
  await keepPageGame(db, pageGame(TODAY, 'stare tiger'));
  await type('stare=xyxyy');
  await startCorrection(db, (await games())[0].id);
  const session = {
    title: '',
    starts: [{ position: { rows: rowsOf('crane', 'mound') } }],
    index: 0,
    hidden: null,
    guesses: [],
    seed: 1,
  };
  await db.update(practiceStore, (state) => ({ ...state, session }));
  await deleteGames(
    db,
    (await games()).map(({ id }) => id),
  );
  expect(JSON.stringify(db.local.data)).not.toMatch(/crane|split|mound|stare|tiger/);
});

test('yesterday’s board gives way to today’s and is one Undo away, but not in the middle of a game', async () => {
  const { db, type } = player();
  vi.setSystemTime(new Date(`${TODAY}T23:30`));
  await type('crane=xxxgx');
  const stored = await db.get(manualStore);
  expect(boardOfToday(stored, new Date(`${TOMORROW}T00:10`))).toBe(stored.board);
  const fresh = boardOfToday(stored, atNoon(TOMORROW));
  expect([fresh.draft.rows, fresh.draft.date, lastStep(fresh).draft]).toEqual([
    [],
    undefined,
    stored.board.draft,
  ]);
});

test('Undo has 100 steps, which are checked only when they are taken', async () => {
  const { db, edit, type, undo, board } = player();
  await type('crane');
  for (let i = 0; i < 101; i++) await edit(cycled, 0, 0);
  db.local.data.manual.data.board.undo[99] = '{"draft":';
  for (let i = 0; i < 100; i++) await undo();
  expect(await board()).toMatchObject({ draft: { rows: [{ colours: 'yxxxx' }] }, undo: [] });
});
