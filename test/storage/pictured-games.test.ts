import { gamesStore } from '../../src/storage/games.ts';
import { isOver, manualStore } from '../../src/storage/manual.ts';
import { dated, withRowAt } from '../../src/storage/manual-edits.ts';
import { addPastAnswers } from '../../src/storage/past-answers.ts';
import { datedReading, withPicture } from '../../src/storage/pictured-games.ts';
import { keepPictures } from '../../src/ui/pictures/batch.ts';
import { localDate } from '../../src/wordle/dates.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { memoryDatabase } from './memory.ts';

const reading = (words, doubts = []) => ({
  rows: words.split(' ').map((word) => rowFor(word, 'mound')),
  doubts,
});
const pictured = (words, date, doubts = []) => ({ ...reading(words, doubts), date, dateConfirmed: false });
const file = (name = 'IMG_0042.PNG', lastModified = +new Date(2024, 4, 6, 12)) => ({ name, lastModified });

test.each([
  [file(), '2024-05-06'],
  [file('Screenshot_20240305-081500.png'), '2024-03-05'],
  [file('Screenshot 2024-03-05 at 08.15.00.png'), '2024-03-05'],
  [file('20249999.png'), '2024-05-06'],
  [file('board.png', 0), localDate()],
])('%j is dated %s', async (facts, date) => {
  expect(await datedReading(memoryDatabase(), reading('crane mound'), facts)).toMatchObject({
    date,
    dateConfirmed: false,
  });
});

test('a known answer dates its game, by the last time that it came up before the picture', async () => {
  const db = memoryDatabase();
  await addPastAnswers(
    db,
    ['2022-01-02', '2024-02-03', '2025-01-01'].map((date) => ({ date, answer: 'mound' })),
  );
  expect(await datedReading(db, reading('crane mound'), file())).toMatchObject({
    date: '2024-02-03',
    dateConfirmed: true,
  });
  expect(await datedReading(db, reading('crane'), file())).toMatchObject({ date: '2024-05-06' });
});

test('a later picture extends the board and keeps its date, and an earlier one changes nothing', () => {
  const first = dated(withPicture(manualStore.fallback, pictured('crane', '2024-05-06')), '2023-01-02');
  const later = withPicture(first, pictured('crane bound mound', '2024-05-07'));
  expect(later).toMatchObject({ id: first.id, date: '2023-01-02', rows: { length: 3 } });
  expect(withPicture(later, pictured('crane bound', '2024-05-07'))).toBe(later);
  expect(withPicture(later, pictured('stare mound', '2024-05-08'))).toMatchObject({
    date: '2024-05-08',
    dateConfirmed: false,
  });
});

test('a doubtful game is not over until the player has chosen', () => {
  const choices = reading('crane crank').rows;
  const state = withPicture(
    manualStore.fallback,
    pictured('crane mound', '2024-05-06', [{ row: 1, text: '?', choices }]),
  );
  expect([isOver(state), isOver(withRowAt(state, 0, choices[1]))]).toEqual([false, true]);
});

test('of many pictures, each game counts once and the rest are listed', async () => {
  const db = memoryDatabase();
  const readings = {
    'early.png': reading('crane'),
    'won.png': reading('crane mound'),
    'again 2024-06-01.png': reading('crane mound'),
    'open.png': reading('stare'),
    'unsure.png': reading('split mound', [{ row: 1, text: 'Row 1 is covered.', choices: [] }]),
    'cat.png': undefined,
  };
  const read = (each) =>
    readings[each.name] ? datedReading(db, readings[each.name], each) : Promise.reject(new Error('No board'));
  const summary = await keepPictures(
    db,
    Object.keys(readings).map((name) => file(name)),
    read,
    () => {},
  );
  expect(summary).toMatchObject({ added: 1, repeated: 2 });
  expect(summary.leftOut.map(({ reason }) => reason)).toEqual([
    'The game is not finished.',
    'Row 1 is covered.',
    'No board',
  ]);
  expect(await db.get(gamesStore)).toMatchObject([{ date: '2024-05-06' }]);
});
