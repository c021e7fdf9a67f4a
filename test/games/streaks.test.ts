import { streaksOf, weekOf } from '../../src/games/streaks.ts';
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
  expect(streaksOf(soFar.toReversed(), today)).toEqual({ current, best: 3 });
});

test('the week counts the last seven days, and says what it leaves out', () => {
  expect(weekOf(games, '2025-03-19')).toEqual({ ahead: 1, level: 1, behind: 1, leftOut: 1 });
});

test('a second game under the date of a loss does not mend the streak', () => {
  expect(streaksOf([game(14, 3), game(15, 7), game(15, 2)], '2025-03-15').current).toBe(0);
});
