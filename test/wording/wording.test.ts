import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparison, merit, outlook } from '../../src/wording/advice.ts';
import {
  guessesInGames,
  longDate,
  percent,
  percentInWords,
  timesInHundred,
} from '../../src/wording/numbers.ts';

test.each([
  [1, '100%', '100 times in 100'],
  [1 - 1e-12, '100%', '100 times in 100'],
  [0.9999, '>99%', 'over 99 times in 100'],
  [0.984, '98%', '98 times in 100'],
  [0.21, '21%', '21 times in 100'],
  [0.01, '1%', '1 time in 100'],
  [1e-7, '<1%', 'under 1 time in 100'],
  [0, '0%', '0 times in 100'],
])('a chance of %d is never rounded to a certainty', (chance, short, long) => {
  expect([percent(chance), timesInHundred(chance)]).toEqual([short, long]);
});

test("a puzzle's date is written as its own day", () => {
  expect(longDate('2024-01-01')).toBe('1 Jan 2024');
});

test.each([
  [0.006, 'about one guess every 200 games'],
  [0.08, 'about one guess every 13 games'],
  [0.7, 'about 7 guesses every 10 games'],
  [1, 'about one guess a game'],
  [1.7, 'about 2 guesses a game'],
])('%d guesses a game are %s', (perGame, text) => expect(guessesInGames(perGame)).toBe(text));

test.each([
  [1.05, 1, 'This one should win it'],
  [1, 0.5, 'Your chance of winning: 50%'],
  [2.01, 0.999, 'Expect about 2 more guesses, counting this one'],
  [2.5, 0.96, 'Expect 2 or 3 more guesses, counting this one. Your chance of winning: 96%'],
])('the outlook of %d guesses that win %d', (expectedGuesses, winChance, text) => {
  expect(outlook({ expectedGuesses, winChance })).toBe(text);
});

test.each([
  ['thumb', 2, 0.95, 'It is the top pick.'],
  ['bench', 2.01, 0.95, 'It is about as good as the top pick.'],
  ['bench', 2.25, 0.95, 'Next to the top pick, it would cost you about one guess every 4 games.'],
  ['bench', 1.8, 0.9, 'It is riskier than the top pick: it cuts your chance of winning from 95% to 90%.'],
  ['bench', 1.8, 0.945, 'It looks quicker than the top pick, but a shade riskier.'],
  ['bench', 2.25, 1, 'It looks safer than the top pick.'],
])('%s, with %d guesses and %d to win, is compared in words', (word, expectedGuesses, winChance, text) => {
  const best = { word: 'thumb', expectedGuesses: 2, winChance: 0.95 };
  expect(comparison({ word, expectedGuesses, winChance }, best)).toBe(text);
});

test('a guess is not said to find anything out with one word left, or on the last row', () => {
  const guess = { isCandidate: false, probability: 0, largestBucket: 1, expectedLeft: 1 };
  const lastRow = { count: 2, position: { rows: Array(5).fill({ word: 'crane', colours: 'xxxxx' }) } };
  expect(merit(guess, { count: 1, position: { rows: [] } })).toBe('Not the answer');
  expect(merit({ ...guess, isCandidate: true, probability: 0.59 }, lastRow)).toBe(
    'Could be the answer (59%)',
  );
});

test('a riskier word is compared by both chances of winning, down to none on a last row', () => {
  const chance = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const guess = (word, winChance) => ({ word, expectedGuesses: 1, winChance });
  fc.assert(
    fc.property(chance, chance, (own, best) => {
      fc.pre(best - own > 0.011);
      const [from, to] = [best, own].map(percentInWords);
      expect(from).not.toBe(to);
      expect(comparison(guess('bench', own), guess('thumb', best))).toContain(`from ${from} to ${to}.`);
    }),
    { seed: 1 },
  );
});
