import type { GameTurn } from '../game-turn.ts';
import { search } from '../search/search.ts';
import { finish } from '../steps.ts';
import type { Strategy } from './strategy.ts';

/** `advise` knows this strategy, and asks its search for interim results and figures too. */
export const best: Strategy = {
  name: 'best',
  description: 'Searches the rest of the game for the fewest guesses without a loss.',
  guessPool: 'all',
  rank: (turn) => finish(search(turn as GameTurn, { effort: 'standard' })).moves.map(({ word }) => word),
};
