import { availableParallelism } from 'node:os';
import { getStrategy } from '../../solver/strategies/registry.ts';
import type { GuessPool } from '../../solver/types.ts';

/** Beyond this the largest bucket of the opener sets the time, and more threads only cost memory. */
const MOST_USEFUL = 8;

/** About how many games repay starting a thread and filling its caches. */
function gamesPerThread(strategy: string, guessPool?: GuessPool): number {
  if (strategy === 'best') return 20;
  return (guessPool ?? getStrategy(strategy).guessPool) === 'all' ? 1000 : 6000;
}

export function threadsFor(games: number, strategies: readonly string[], guessPool?: GuessPool): number {
  const work = strategies.reduce((sum, strategy) => sum + games / gamesPerThread(strategy, guessPool), 0);
  return Math.max(1, Math.min(Math.floor(work), availableParallelism(), MOST_USEFUL));
}
