import { poolOf } from '../../../src/solver/words/pool.ts';

test("the player's pool and the one that reviews use are both kept", () => {
  const player = { history: [{ date: '2026-01-01', answer: 'fable' }] };
  const [own, review] = [poolOf(player, '2026-01-02'), poolOf({}, '2026-01-02')];
  expect([own.usesPastAnswers, review.usesPastAnswers]).toEqual([true, false]);
  expect(poolOf(player, '2026-01-02')).toBe(own);
  expect(poolOf({}, '2025-06-01')).toBe(review);
  expect(poolOf(player, '2026-01-03')).not.toBe(own);
});
