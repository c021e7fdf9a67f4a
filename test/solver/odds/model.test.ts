import { likelyOdds } from '../../../src/solver/odds/model.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, isCurated } from '../../../src/solver/words/lists.ts';
import { addDays, FIRST_PUZZLE_DATE } from '../../../src/wordle/dates.ts';

test.each(['pends', 'halon', 'dimer', 'boxes', 'tarse'])(
  'a word that would suit is far likelier than %s',
  (word) => {
    const [suitable, other] = likelyOdds(['intel', word], []);
    expect(other).toBeGreaterThan(0);
    expect(suitable).toBeGreaterThan(50 * other);
  },
);

test('the share of outsiders keeps rising as the curated words run out', () => {
  const shares = [1500, 1800, 2000, 2200].map((days) => {
    const odds = likelyOdds(
      ACCEPTED_WORDS,
      [],
      addDays(FIRST_PUZZLE_DATE, days),
      CURATED_WORDS.slice(0, days),
    );
    return odds.reduce((sum, chance, i) => sum + (isCurated(ACCEPTED_WORDS[i]) ? 0 : chance), 0);
  });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares[0]).toBeLessThan(0.1);
  expect(shares[3]).toBeGreaterThan(0.6);
});
