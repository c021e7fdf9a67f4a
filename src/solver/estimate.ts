import { ALL_GREEN } from '../wordle/feedback.ts';
import type { GameTurn } from './game-turn.ts';
import type { Quality } from './types.ts';

/** A guess with its prospects. */
export interface Move {
  word: string;
  expectedGuesses: number;
  winChance: number;
}

export interface Advice {
  moves: Move[];
  quality: Quality;
}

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

/** What one bucket adds to a move's expected guesses and to its chance of losing, from its size alone. */
export function bucketProspects(turn: GameTurn, bucket: readonly number[]): { more: number; lost: number } {
  const rowsAfter = turn.rowsLeft - 1;
  let more = 0;
  let lost = 0;
  bucket.forEach((index, rank) => {
    more += turn.probability(index) * Math.min(typicalGuesses(rank), rowsAfter);
    if (rank >= REACH[rowsAfter]) lost += turn.probability(index);
  });
  return { more, lost };
}

/** A move's figures from its buckets alone, before any game has been played on. */
export function estimate(turn: GameTurn, word: string): Move {
  const move = { word, expectedGuesses: 1, winChance: 1 };
  for (const [pattern, bucket] of turn.split(word)) {
    if (pattern === ALL_GREEN) continue;
    const { more, lost } = bucketProspects(turn, bucket);
    move.expectedGuesses += more;
    move.winChance = Math.max(0, move.winChance - lost);
  }
  return move;
}
