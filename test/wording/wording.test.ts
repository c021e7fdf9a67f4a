import { expect, test } from 'vitest';
import { longDate, percent, timesInHundred } from '../../src/wording/numbers.ts';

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
