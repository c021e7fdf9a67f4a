import fc from 'fast-check';
import { likelyOdds } from '../../../src/solver/odds/model.ts';
import { wasPlayed } from '../../../src/solver/odds/past.ts';
import { ACCEPTED_WORDS, CURATED_WORDS } from '../../../src/solver/words/lists.ts';
import { poolOf } from '../../../src/solver/words/pool.ts';
import { addDays, FIRST_PUZZLE_DATE } from '../../../src/wordle/dates.ts';
import { madeUpHistory } from './made-up-history.ts';

const ANSWERS = madeUpHistory(1900);
const WORDS = ANSWERS.map(({ answer }) => answer);
const dateOf = (day) => addDays(FIRST_PUZZLE_DATE, day);

test('an undated list leaves its words about the share that the dated one does', () => {
  const played = new Set(WORDS);
  const share = (odds) =>
    odds.reduce((sum, chance, i) => sum + (played.has(ACCEPTED_WORDS[i]) ? chance : 0), 0);
  const dated = share(likelyOdds(ACCEPTED_WORDS, ANSWERS, dateOf(1900)));
  expect(share(likelyOdds(ACCEPTED_WORDS, [], dateOf(1900), WORDS))).toBeCloseTo(dated, 1);
  expect(share(likelyOdds(ACCEPTED_WORDS, []))).toBeGreaterThan(4 * dated);
});

test('a date, once known, replaces the undated entry', () => {
  const odds = likelyOdds(ACCEPTED_WORDS, ANSWERS, dateOf(1800));
  expect(likelyOdds(ACCEPTED_WORDS, ANSWERS, dateOf(1800), WORDS)).toEqual(odds);
});

test('every word stays possible, even when the list has more words than there were days', () => {
  const lists = fc.constantFrom(WORDS, ['crane'], ['aahed'], CURATED_WORDS, ACCEPTED_WORDS);
  fc.assert(
    fc.property(lists, fc.nat(1900), fc.integer({ min: -5, max: 2500 }), (undated, dated, day) => {
      const odds = likelyOdds(ACCEPTED_WORDS, ANSWERS.slice(dated), dateOf(day), undated);
      expect(odds.every((chance) => chance > 0 && chance < 0.05)).toBe(true);
    }),
    { seed: 1, numRuns: 35 },
  );
});

test('the pool follows a change of the undated list', () => {
  const [one, other] = [['crane'], ['slate']].map((undatedAnswers) =>
    poolOf({ undatedAnswers }, dateOf(1900)),
  );
  const crane = one.words.indexOf('crane');
  expect(one.usesPastAnswers).toBe(true);
  expect(one.odds[crane]).toBeLessThan(other.odds[crane] / 2);
});

test('an earlier playing has its last date before the puzzle, or null when undated', () => {
  const options = {
    history: ['2024-03-10', '2022-01-01', '2025-01-01'].map((date) => ({ date, answer: 'maven' })),
    undatedAnswers: ['otter', 'maven'],
  };
  expect(wasPlayed('maven', options, '2025-01-01')).toBe(true);
  expect(wasPlayed('maven', options, '2022-01-01')).toBe(false);
  expect(wasPlayed('otter', options, '2022-01-01')).toBe(true);
  expect(wasPlayed('crane', options)).toBe(false);
});
