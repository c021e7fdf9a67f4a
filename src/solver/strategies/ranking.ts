import { fewestHolding, NEARLY_ALL } from '../odds/likely.ts';
import { finish } from '../steps.ts';
import type { Steps, Strategy, Turn } from '../types.ts';

type Ranker = Required<Pick<Strategy, 'rank' | 'rankInSteps'>>;

/** Lower is better. */
export type Scorer = (guesses: readonly string[], turn: Turn) => Steps<ArrayLike<number>>;

export function inSteps(rankInSteps: Ranker['rankInSteps']): Ranker {
  return { rankInSteps, rank: (turn, count) => finish(rankInSteps(turn, count)) };
}

/** Whether the likeliest candidate, and then the first in the alphabet, is played without scoring. */
export function isEndgame({ candidates, weights, rowsLeft }: Turn): boolean {
  if (candidates.length <= 2) return true;
  // Far-fetched words must not keep a strategy probing when two hold nearly all the weight.
  return weights !== undefined && (rowsLeft === 1 || fewestHolding(weights, NEARLY_ALL) <= 2);
}

/** Ties keep the order of the turn: candidates before probes. `floor` is a score that none can beat. */
export function byScore(score: Scorer, floor?: (turn: Turn) => number): Ranker {
  return inSteps(function* (turn, count) {
    const { offered } = turn;
    if (isEndgame(turn)) return offered.slice(0, count);
    const top: { word: string; score: number }[] = [];
    let bar = Infinity;
    const admit = (words: readonly string[], scores: ArrayLike<number>): void => {
      for (let i = 0; i < words.length; i++) {
        if (scores[i] >= bar || top.some(({ word }) => word === words[i])) continue;
        const place = top.findLastIndex((each) => each.score <= scores[i]) + 1;
        top.splice(place, 0, { word: words[i], score: scores[i] });
        top.length = Math.min(top.length, count);
        if (top.length === count) bar = top[count - 1].score;
      }
    };
    admit(offered, yield* score(offered, turn));
    // On the last row a probe is a certain loss.
    const mayProbe = turn.rowsLeft > 1 && bar > (floor?.(turn) ?? -Infinity);
    if (mayProbe && turn.probes.length > 0) admit(turn.probes, yield* score(turn.probes, turn));
    return top.map(({ word }) => word);
  });
}
