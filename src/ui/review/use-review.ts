import type { ExplainedReview, ReviewSoFar } from '../../coach/review/types.ts';
import { type FinishedGame, gameKey, gamesStore } from '../../storage/games.ts';
import type { Position } from '../../wordle/position.ts';
import { useJob, useStored } from '../host.ts';

interface Reviewing {
  /** The game as it is reviewed. */
  position: Position;
  /** The game in History, if it is kept. */
  stored?: FinishedGame;
  /** The rows so far. */
  result?: ReviewSoFar;
  /** All of it, once it is finished. */
  review?: ExplainedReview;
  error?: string;
}

/** A finished game's review. Every view asks for it here, so that they all show the same scores. */
export function useReview(given: Position): Reviewing {
  const key = gameKey(given);
  const games = useStored(gamesStore);
  const stored = games?.find((game) => game.date === given.date && gameKey(game) === key);
  // A kept game is reviewed in the mode that it was played in, though the option may have changed since.
  const position = { rows: given.rows, hard: (stored ?? given).hard, date: given.date, custom: given.custom };
  const { result, final, error } = useJob(games && { kind: 'review', position, answer: stored?.answer });
  return {
    position,
    stored,
    result,
    review: final ? (result as ExplainedReview) : undefined,
    error,
  };
}
