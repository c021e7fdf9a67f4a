import type { Strategy } from '../types.ts';
import { entropy } from './buckets.ts';
import { inSteps } from './ranking.ts';

const WORDS = ['quick', 'brown', 'shady', 'cleft', 'gimps'];

export const sweep: Strategy = {
  name: 'sweep',
  description: 'Plays QUICK, BROWN, SHADY, CLEFT and GIMPS until one word is left.',
  ...inSteps(function* (turn, count) {
    if (turn.candidates.length === 1 || turn.rowsLeft === 1) return turn.offered.slice(0, count);
    const next = WORDS.find((word) => !turn.refusal(word) && turn.rows.every((row) => row.word !== word));
    return next ? [next] : yield* entropy.rankInSteps(turn, count);
  }),
};
