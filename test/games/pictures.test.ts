import { dateGame, ownGame, replaceRival } from '../../src/games/corrections.ts';
import { rejectPicture } from '../../src/games/desk.ts';
import { dated, undoubted, withRowAt } from '../../src/games/draft.ts';
import { keepPageGame } from '../../src/games/history.ts';
import { addPastAnswers, deletePastAnswers } from '../../src/games/past-answers.ts';
import { changeSettings } from '../../src/storage/settings.ts';
import { TOP_UNSEEN } from '../../src/wording/advice.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { atNoon, pageGame, picture, player, rowsOf, wordsOf } from './player.ts';

const [YESTERDAY, TODAY] = ['2026-03-09', '2026-03-10'];
const LOSS = ['audio catch match batch patch watch', { answer: 'hatch' }] as const;

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: atNoon(TODAY) }));

test.each([
  [{ saved: '2024-05-06' }, '2024-05-06', false],
  [{ name: 'Screenshot_20240305-081500.png' }, '2024-03-05', true],
  [{ name: 'Screenshot 2024-03-05 at 08.15.00.png', taken: '2024-03-04' }, '2024-03-04', true],
  [{ name: '20249999.png' }, TODAY, false],
  [{ saved: '1970-01-01' }, TODAY, false],
])('a picture with %j is assumed to be of %s', (facts, date, isStamped) => {
  expect(picture('crane mound', facts)).toMatchObject({ date, isStamped, isDateKnown: false });
});

test.each([
  ['only years ago', ['2022-01-02'], { taken: TODAY }, TODAY, false],
  ['years ago and last week', ['2022-01-02', '2026-03-03'], {}, '2026-03-03', false],
  ['on the picture’s own day', ['2022-01-02', YESTERDAY], { taken: YESTERDAY }, YESTERDAY, true],
  ['on the day of its file', [YESTERDAY], { saved: YESTERDAY }, YESTERDAY, false],
  ['once, when its own day had another', ['2022-01-02'], { taken: '2026-02-02' }, '2022-01-02', false],
  [
    'twice, when its own day had another',
    ['2021-07-07', '2023-01-02'],
    { taken: '2026-02-02' },
    undefined,
    false,
  ],
])('an answer that came %s dates its game', async (_, days, facts, date, isDateKnown) => {
  const { db, open, games } = player();
  await addPastAnswers(db, [
    ...days.map((day) => ({ date: day, answer: 'mound' })),
    { date: '2026-02-02', answer: 'tiger' },
  ]);
  await open(picture('crane mound', facts));
  expect((await games()).map((game) => [game.date, game.isDateKnown])).toEqual([[date, isDateKnown]]);
});

test('a later picture continues the board under its date, and an earlier one changes nothing', async () => {
  const { edit, open, board, counted } = player();
  await open(picture('crane', { answer: 'mound' }));
  await edit(dated, '2023-01-02');
  await open(picture('crane bound', { answer: 'mound' }));
  const before = await board();
  await open(picture('crane', { answer: 'mound' }));
  expect(await board()).toEqual(before);
  await open(picture('crane bound mound'));
  expect(await counted()).toEqual(['2023-01-02 crane bound mound']);
});

test('a picture that lacks its top continues the rows that were typed', async () => {
  const { type, open, board, counted } = player();
  const doubts = [{ row: 1, text: TOP_UNSEEN, choices: [] }];
  await type('crane=xxxgx');
  await type('stunk=xxggx');
  await open(picture('stunk bound mound', { doubts }));
  expect(await counted()).toEqual([`${TODAY} crane stunk bound mound`]);

  await open(picture('moist mound', { doubts }));
  expect((await board()).draft).toMatchObject({ rows: rowsOf('moist mound'), doubts });
});

test('yesterday’s picture is not today’s game, though their first rows are the same', async () => {
  const { type, open, board, counted } = player();
  await type('crane=xxxgx');
  await open(picture('crane mound', { taken: YESTERDAY }));
  expect([await counted(), wordsOf((await board()).draft)]).toEqual([[`${YESTERDAY} crane mound`], 'crane']);
});

test('a first row alone does not make a whole picture’s date known', async () => {
  const { edit, type, open, games } = player();
  await edit(dated, YESTERDAY);
  await type('crane=xxxgx');
  await open(picture('crane mound'));
  expect(await games()).toMatchObject([{ date: YESTERDAY, isDateKnown: false }]);
});

test('nor is today’s first row an earlier picture of yesterday’s game', async () => {
  const { open, board } = player();
  await open(picture('crane mound', { taken: YESTERDAY }));
  const shown = await board();
  await open(picture('crane', { answer: 'mound', taken: YESTERDAY }));
  expect(await board()).toEqual(shown);
  await open(picture('crane', { answer: 'joint' }));
  expect(await board()).toMatchObject({ draft: { date: TODAY, rows: rowsOf('crane', 'joint') } });
  expect((await board()).shows).toBeUndefined();
});

test('a doubted game is kept only once the player has chosen, and under its picture’s id', async () => {
  const { edit, open, games } = player();
  const choices = rowsOf('crane crank', 'mound');
  const doubted = picture('crane mound', { doubts: [{ row: 1, text: '?', choices }] });
  await open(doubted);
  expect(await games()).toEqual([]);
  await edit(withRowAt, 0, choices[1]);
  expect(await games()).toMatchObject([{ id: doubted.id, rows: rowsOf('crank mound') }]);
});

describe('a batch', () => {
  const ANSWERS =
    'mound tiger river plumb abbey otter maven slate joist dumpy study cloud fight vocal jumpy whelp glyph lymph tardy slimy'.split(
      ' ',
    );

  test('whose files are all dated today is on no day, until past answers come', async () => {
    const { db, batch, counted, streak, asked } = player();
    await batch(...ANSWERS.map((answer) => picture(`crane ${answer}`)));
    expect(await counted()).toEqual(ANSWERS.map((answer) => `undated crane ${answer}`).sort());
    const calendar = ANSWERS.map((answer, i) => ({ date: addDays(TODAY, -1 - i), answer }));
    await addPastAnswers(db, [{ date: '2022-01-02', answer: 'tiger' }, ...calendar]);
    expect(await counted()).toEqual(calendar.map(({ date, answer }) => `${date} crane ${answer}`).sort());
    expect([await streak(), await asked()]).toEqual([20, []]);
  });

  test.each([
    ['today', TODAY],
    ['a day that the past answers have', YESTERDAY],
  ])('that was copied on %s gets the same days before the past answers as after them', async (_, saved) => {
    const days = ANSWERS.map((answer, i) => ({ date: addDays(saved, i < 15 ? -i : -i * 60), answer }));
    const calendar = days.filter(({ date }) => date < TODAY);
    const pictures = () => ANSWERS.map((answer) => picture(`crane ${answer}`, { saved }));
    const [early, late] = [player(), player()];
    await early.batch(...pictures());
    for (const { db } of [early, late]) await addPastAnswers(db, calendar);
    await late.batch(...pictures());
    const right = days.map(({ date, answer }) => `${date} crane ${answer}`).sort();
    expect([await early.counted(), await late.counted()]).toEqual([right, right]);

    await deletePastAnswers(late.db);
    expect(await late.counted()).toEqual(ANSWERS.map((answer) => `undated crane ${answer}`).sort());
  });

  test('stays off a day that the player has ruled out, whatever past answers come', async () => {
    const { db, batch, counted } = player();
    const { added } = await batch(picture('crane mound'));
    await dateGame(db, added[0], undefined);
    await addPastAnswers(db, [{ date: YESTERDAY, answer: 'tiger' }]);
    expect(await counted()).toEqual(['undated crane mound']);
  });

  test('leaves today to the one picture that the past answers do not place', async () => {
    const { db, batch, counted } = player();
    await addPastAnswers(db, [
      { date: YESTERDAY, answer: 'tiger' },
      { date: '2022-01-02', answer: 'mound' },
    ]);
    await batch(picture('crane tiger'), picture('crane mound'));
    expect(await counted()).toEqual([`${YESTERDAY} crane tiger`, `${TODAY} crane mound`]);
  });

  test('with a friend’s loss keeps the streak', async () => {
    const { db, batch, streak, asked } = player();
    await keepPageGame(db, pageGame(YESTERDAY, 'crane hatch'));
    await batch(picture(LOSS[0], { ...LOSS[1], taken: YESTERDAY }), picture('crane mound'));
    expect([await streak(), (await asked()).map(wordsOf)]).toEqual([2, [LOSS[0]]]);
  });

  test('counts neither of two games of one puzzle until the player says which is theirs', async () => {
    const { db, batch, counted, asked } = player();
    await batch(picture(...LOSS), picture('crane hatch'));
    expect(await counted()).toEqual([]);
    const [mine, theirs] = await asked();
    await replaceRival(db, mine.id);
    await ownGame(db, theirs.id, 'theirs');
    expect([await counted(), await asked()]).toEqual([[`${TODAY} crane hatch`], []]);
  });

  test('is in hard mode if the player is, but for a game that broke its rules', async () => {
    const { db, batch, games } = player();
    await changeSettings(db, { hardMode: 'on' });
    await batch(picture('crane bound mound', { taken: YESTERDAY }), picture('crane split joint'));
    expect((await games()).map(({ hard }) => hard)).toEqual([true, false]);
  });

  test('counts each game once, and lists the rest', async () => {
    const { batch, counted } = player();
    const summary = await batch(
      picture('crane', { answer: 'mound' }),
      picture('crane mound'),
      picture('crane mound', { saved: YESTERDAY }),
      picture('stare', { answer: 'mound' }),
      picture('split mound', { doubts: [{ row: 1, text: 'Row 1 is covered.', choices: [] }] }),
      new Error('No board'),
    );
    expect(summary).toMatchObject({ added: { length: 1 }, repeated: 2 });
    expect(summary.leftOut.map(({ reason }) => reason)).toEqual([
      'The game is not finished.',
      'Row 1 is covered.',
      'No board',
    ]);
    expect(await counted()).toEqual([`${TODAY} crane mound`]);
  });
});

describe('"This is not my board"', () => {
  const doubted = (words) => ({
    ...picture(words),
    doubts: ['one', 'two'].map((text) => ({ row: 1, text, choices: [] })),
  });

  test.each([
    ['replaced', 'stare cloud shine'],
    ['extended', 'crane bound mound'],
  ])('puts back the game that a picture %s, though a doubt was settled since', async (_, words) => {
    const { db, open, edit, board, games } = player();
    await open(picture('crane', { answer: 'mound' }));
    const before = await board();
    await open(doubted(words));
    await edit(undoubted, 'one');
    await rejectPicture(db);
    expect([await board(), await games()]).toEqual([before, []]);
  });

  test('puts back a review, and does no more when it is pressed again', async () => {
    const { db, open, board, counted } = player();
    await open(picture('crane mound'));
    const before = await board();
    await open(doubted('stare shine'));
    await rejectPicture(db);
    await rejectPicture(db);
    expect([await board(), await counted()]).toEqual([before, [`${TODAY} crane mound`]]);
  });
});
