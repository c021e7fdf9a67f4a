import { type ReviewOptions, scoresOf, yardstickOf } from '../coach/review/review.ts';
import { setupOf } from '../solver/setup.ts';
import { finish } from '../solver/steps.ts';
import type { PlayOptions } from '../solver/types.ts';
import { InputError } from '../wordle/input-error.ts';
import type { Position } from '../wordle/position.ts';
import { checkOptions, checkPosition } from './input.ts';

export interface GameScore {
  date: string | null;
  /** As the game's own review has them. Null for a game that cannot be reviewed, which has a `reason`. */
  skill: number | null;
  luck: number | null;
  reason?: string;
}

export interface ReviewGamesOptions extends Omit<ReviewOptions, 'answer'>, PlayOptions {
  /** Called after each game. */
  onProgress?: (done: number, total: number) => void;
}

/** Games that are scored against the same `yardstick` object share their searches, from call to call too. */
export function scoreEach(
  games: readonly Position[],
  yardstick: PlayOptions,
  onProgress: ReviewGamesOptions['onProgress'],
): GameScore[] {
  // A fault in the options is thrown here, and not given as every game's reason.
  setupOf(yardstick);
  return games.map((game, i) => {
    const date = game?.date ?? null;
    try {
      const { skill, luck } = finish(scoresOf(checkPosition(game, yardstick), yardstick));
      return { date, skill, luck };
    } catch (error) {
      if (error instanceof InputError) return { date, skill: null, luck: null, reason: error.message };
      throw error;
    } finally {
      onProgress?.(i + 1, games.length);
    }
  });
}

/** The skill and luck of each game, in the order given and in the calling thread. */
export function reviewGames(games: readonly Position[], options: ReviewGamesOptions = {}): GameScore[] {
  if (!Array.isArray(games)) throw new InputError('reviewGames takes an array of games');
  return scoreEach(games, yardstickOf(checkOptions(options)), options.onProgress);
}
