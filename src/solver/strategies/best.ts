import type { GameTurn } from '../game-turn.ts';
import { search } from '../search/search.ts';
import { finish } from '../steps.ts';
import type { RankedMoves, SearchOptions, Steps, Strategy, Turn } from '../types.ts';

/** A class keeps `searchInSteps` out of a copy such as `{ ...best, rank }`, which must play by its own `rank`. */
class Best implements Strategy {
  name = 'best';
  description = 'Searches the rest of the game for the fewest guesses, and sees traps coming.';
  guessPool = 'all' as const;
  vocabulary = 'everyday' as const;
  rank = (turn: Turn): string[] =>
    finish(this.searchInSteps(turn, { effort: 'standard' })).moves.map(({ word }) => word);

  searchInSteps(turn: Turn, options: SearchOptions): Steps<RankedMoves, RankedMoves> {
    return search(turn as GameTurn, options);
  }
}

export const best: Strategy = new Best();
