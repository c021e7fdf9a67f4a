import { fitOdds } from '../../../scripts/data/odds/fit.ts';
import { madeUpHistory, TASTE } from './made-up-history.ts';

test("the fit recovers a made-up editor's habits", () => {
  const { taste, repeatShare, gapPower } = fitOdds(madeUpHistory(1900));
  for (const trait of ['rarity', 'repeatsLetter', 'endsInY'] as const) {
    expect(Math.abs(taste[trait] - TASTE[trait])).toBeLessThan(0.2);
  }
  for (const trait of ['suitability', 'inflected'] as const)
    expect(Math.abs(taste[trait] - TASTE[trait])).toBeLessThan(0.5);
  expect(repeatShare).toBeCloseTo(1 / 9, 1);
  expect(gapPower).toBeGreaterThan(3);
});
