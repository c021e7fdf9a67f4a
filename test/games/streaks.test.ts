import { standingOf, weekOf } from '../../src/games/streaks.ts';
import { rowFor } from '../../src/wordle/position.ts';

const game = (day, guesses, sidle?) => ({
  date: `2025-03-${day}`,
  rows: [...Array(6).fill('crane')]
    .with(Math.min(guesses, 6) - 1, guesses > 6 ? 'crane' : 'mound')
    .slice(0, guesses)
    .map((word) => rowFor(word, 'mound')),
  grade: { sidle },
});
const games = [
  game(10, 3),
  game(11, 4),
  game(12, 4),
  game(13, 7),
  game(14, 2, 3),
  game(15, 3, 3),
  game(15, 5, 3),
];

test.each([
  ['2025-03-15', 2],
  ['2025-03-16', 2],
  ['2025-03-17', 0],
  ['2025-03-13', 0],
])('on %s the streak is %i', (today, current) => {
  const soFar = games.filter(({ date }) => date <= today);
  expect(standingOf(soFar.toReversed(), null, today)).toMatchObject({ current, best: 3 });
});

test('the week counts the last seven days, and says what it leaves out', () => {
  expect(weekOf(games, '2025-03-19')).toEqual({ ahead: 1, level: 1, behind: 1, leftOut: 1 });
});

test('a second game under the date of a loss does not mend the streak', () => {
  expect(standingOf([game(14, 3), game(15, 7), game(15, 2)], null, '2025-03-15').current).toBe(0);
});

test('an archive game is played, and neither mends a streak nor breaks one', () => {
  const late = (day, guesses) => ({ ...game(day, guesses), isArchive: true });
  const mended = standingOf([game(12, 3), late(13, 3), game(14, 3)], null, '2025-03-15');
  expect(mended).toMatchObject({ played: 3, won: 3, current: 1, best: 1 });
  expect(standingOf([game(14, 3), late(15, 7)], null, '2025-03-15').current).toBe(1);
});

describe('beside totals fetched at noon on the 15th', () => {
  const totals = (current) => ({
    played: 412,
    won: 400,
    current,
    best: 131,
    on: '2025-03-15',
    at: '2025-03-15T12',
  });
  const at = (hour, guesses) => ({ ...game(15, guesses), playedAt: `2025-03-15T${hour}` });
  const run = [game(13, 3), game(14, 3)];

  test.each([
    ['no game since', 131, [], 15, [412, 400, 131, 131]],
    ['a win afterwards', 131, [at(13, 3)], 15, [413, 401, 132, 132]],
    ['a win before', 131, [at(11, 3)], 15, [412, 400, 131, 131]],
    ['a win on the phone that the page shows afterwards', 3, [at(13, 3)], 15, [412, 400, 3, 131]],
    ['a win before that they have yet to count', 2, [at(11, 3)], 15, [413, 401, 3, 131]],
    ['a loss afterwards', 131, [at(13, 7)], 15, [413, 400, 0, 131]],
    ['a loss on the phone that the page shows afterwards', 0, [at(13, 7)], 15, [412, 400, 0, 131]],
    ['a win on the phone, and the next day’s here', 3, [game(16, 3)], 16, [413, 401, 4, 131]],
    ['two more days', 131, [at(13, 3), game(16, 3)], 17, [414, 402, 133, 133]],
    ['a day missed since', 2, [game(16, 3)], 16, [413, 401, 1, 131]],
    ['an archive game since', 2, [{ ...at(13, 3), isArchive: true }], 16, [412, 400, 2, 131]],
    ['a week with no news', 131, [], 22, [412, 400, 131, 131]],
  ])('%s', (_, streak, more, today, figures) => {
    const { played, won, current, best } = standingOf([...run, ...more], totals(streak), `2025-03-${today}`);
    expect([played, won, current, best]).toEqual(figures);
  });
});
