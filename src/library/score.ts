import type { Game } from '../solver/types.ts';
import { MAX_ROWS } from '../wordle/position.ts';

/** What a lost game counts. */
export const LOSS = MAX_ROWS + 1;

export interface Score {
  games: number;
  /** Guesses over all games, a lost game counting 7. */
  total: number;
  average: number;
  fails: number;
  /** Games won in one to six guesses, then games lost. */
  distribution: number[];
}

export function guessCount(game: Game): number {
  return game.solved ? game.guesses.length : LOSS;
}

export function scoreOf(played: readonly Game[]): Score {
  const distribution = new Array<number>(LOSS).fill(0);
  for (const game of played) distribution[guessCount(game) - 1] += 1;
  const total = distribution.reduce((sum, games, i) => sum + games * (i + 1), 0);
  const games = played.length;
  return { games, total, average: total / games, fails: distribution[LOSS - 1], distribution };
}
