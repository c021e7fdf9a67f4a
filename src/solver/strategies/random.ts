import { rowToString } from '../../wordle/position.ts';
import type { Strategy } from '../types.ts';
import { hashText } from '../util.ts';
import { isEndgame } from './ranking.ts';

export const random: Strategy = {
  name: 'random',
  description: 'Plays any word that fits: a baseline to beat.',
  drawsLots: true,
  rank(turn, count) {
    const candidates = turn.offered;
    if (isEndgame(turn)) return candidates.slice(0, count);
    const offered = candidates === turn.candidates ? undefined : new Set(candidates);
    const weights = offered ? turn.weights?.filter((_, i) => offered.has(turn.candidates[i])) : turn.weights;
    // The draw depends on the seed and the board alone, so asking again gives the same word.
    const board = `${turn.seed} ${turn.rows.map(rowToString).join(' ')}`;
    const drawn: number[] = [];
    let total = weights?.reduce((a, b) => a + b) ?? candidates.length;
    while (drawn.length < Math.min(count, candidates.length)) {
      let rest = Math.floor((hashText(`${board} ${drawn.length}`) / 2 ** 32) * total);
      let index = -1;
      while (rest >= 0) {
        index += 1;
        if (drawn.length === 0 || !drawn.includes(index)) rest -= weights?.[index] ?? 1;
      }
      drawn.push(index);
      total -= weights?.[index] ?? 1;
    }
    return drawn.map((index) => candidates[index]);
  },
};
