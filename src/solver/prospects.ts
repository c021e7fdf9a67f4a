import { allGreen } from '../wordle/feedback.ts';
import { InputError } from '../wordle/input-error.ts';
import type { GameTurn } from './game-turn.ts';
import type { Move, Steps } from './types.ts';

export const SUGGESTION_COUNT = 5;

/**
 * The guesses that one more candidate adds to a bucket that already has `rank` likelier ones. The curve
 * follows the optimal totals of curated positions: about 21 for 10 words, 125 for 50 and 610 for 220.
 */
export function typicalGuesses(rank: number): number {
  return rank === 0 ? 1 : 2 + 0.18 * Math.log(rank);
}

/** About how many candidates can be told apart in this many rows. */
const REACH = [0, 1, 8, 80, 800, 8000];

interface BucketCost {
  more: number;
  lost: number;
}

/** The weighted guesses and losses that are typical of candidates, likeliest first, from their number alone. */
export function typicalProspects(
  bucket: readonly number[],
  weightOf: (index: number) => number,
  rowsLeft: number,
): BucketCost {
  let more = 0;
  let lost = 0;
  bucket.forEach((index, rank) => {
    more += weightOf(index) * Math.min(typicalGuesses(rank), rowsLeft);
    if (rank >= REACH[rowsLeft]) lost += weightOf(index);
  });
  return { more, lost };
}

/** What one bucket adds to a move's expected guesses and to its chance of losing. */
function bucketProspects(turn: GameTurn, bucket: readonly number[]): BucketCost {
  return typicalProspects(bucket, (index) => turn.probability(index), turn.rowsLeft - 1);
}

/** A move's figures from its buckets alone, before any game has been played on. */
export function estimate(turn: GameTurn, word: string): Move {
  const move = { word, expectedGuesses: 1, winChance: 1 };
  for (const [pattern, bucket] of turn.split(word)) {
    if (pattern === allGreen(word.length)) continue;
    const { more, lost } = bucketProspects(turn, bucket);
    move.expectedGuesses += more;
    move.winChance = Math.max(0, move.winChance - lost);
  }
  return move;
}

/** On a weighted pool, branches less likely than this are estimated rather than played. */
const NEGLIGIBLE = 4e-4;

/** The strategy's words for this turn, checked: a registered one may return anything. */
export function* rankedWords(turn: GameTurn, count: number): Steps<string[]> {
  const { strategy } = turn.setup;
  const ranked = strategy.rankInSteps ? yield* strategy.rankInSteps(turn, count) : strategy.rank(turn, count);
  if (!Array.isArray(ranked) || ranked.length === 0) {
    throw new InputError(`The strategy "${strategy.name}" must return a list of at least one word`);
  }
  const words = [...new Set(ranked.slice(0, count))];
  for (const word of words) {
    const refusal = turn.refusal(String(word));
    if (refusal) throw new InputError(`The strategy "${strategy.name}" chose "${word}": ${refusal}`);
  }
  return words;
}

/** About how many pairs of guess and candidate a strategy scores for one ranking. */
function pairsToRank({ setup, probes }: GameTurn, candidates: number): number {
  if (candidates <= 2) return 0;
  return (candidates + 20) * (candidates + (setup.hard ? probes.length / 4 : probes.length));
}

/**
 * A move's figures from playing the strategy on against every candidate. A branch is estimated instead
 * when its ranking would take more than its share of `pairs`.
 */
export function* playOut(turn: GameTurn, word: string, pairs: number, reached = 1): Steps<Move> {
  if (turn.rowsLeft === 1 || (turn.weights && reached < NEGLIGIBLE)) return estimate(turn, word);
  let more = 0;
  let lost = 0;
  for (const [pattern, bucket] of turn.split(word)) {
    if (pattern === allGreen(word.length)) continue;
    const weight = turn.weightOf(bucket);
    const share = (reached * weight) / turn.totalWeight;
    if (pairsToRank(turn, bucket.length) > pairs * share) {
      const prospects = bucketProspects(turn, bucket);
      more += turn.totalWeight * prospects.more;
      lost += turn.totalWeight * prospects.lost;
      continue;
    }
    const next = turn.after(word, pattern, bucket);
    const [nextGuess] = turn.weights && share < NEGLIGIBLE ? next.offered : yield* rankedWords(next, 1);
    const move = yield* playOut(next, nextGuess, pairs, share);
    more += weight * move.expectedGuesses;
    lost += weight * (1 - move.winChance);
  }
  yield;
  const winChance = Math.max(0, 1 - lost / turn.totalWeight);
  return { word, expectedGuesses: 1 + more / turn.totalWeight, winChance };
}
