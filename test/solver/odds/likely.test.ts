import { expect, test } from 'vitest';
import { turnAt } from '../../../src/coach/words-left.ts';
import { likelyIn } from '../../../src/solver/game-turn.ts';
import { likelyCount } from '../../../src/solver/odds/likely.ts';

test.each([
  ['crane=xxyxy metal=xyxyy', 'alley abled'],
  ['audio=yxxxx catch=xgggg', 'match patch watch batch latch hatch'],
  ['adieu=xxygx given=xgggx', 'river liver rivet fiver'],
])('the likely words after %s are %s', (board, words) => {
  const rows = board.split(' ').map((row) => ({ word: row.slice(0, 5), colours: row.slice(6) }));
  const turn = turnAt({ rows }, {});
  expect(turn.candidates.slice(0, likelyIn(turn)).join(' ')).toBe(words);
});

test('long shots are likely only when the answer is often among them', () => {
  expect(likelyCount([100, ...Array(5).fill(4)])).toBe(1);
  expect(likelyCount([100, ...Array(30).fill(4)])).toBe(31);
});

test('words with the same chance are likely together', () => {
  expect(likelyCount(Array(100).fill(1))).toBe(100);
  expect(likelyCount([])).toBe(0);
});
