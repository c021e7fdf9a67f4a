import { playAll } from '../solver/play.ts';
import { setupOf } from '../solver/setup.ts';
import { getStrategy } from '../solver/strategies/registry.ts';
import type { Game, PlayOptions, Strategy } from '../solver/types.ts';
import { hashText } from '../solver/util.ts';
import { poolWords } from '../solver/words/pool.ts';
import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS } from '../wordle/position.ts';
import { checkOptions } from './input.ts';

/** `size` of the items, in their order, in a random draw that depends on the seed alone. */
export function sampleOf<Item>(items: readonly Item[], size: number | undefined, seed = 0): readonly Item[] {
  if (size === undefined) return items;
  if (!Number.isInteger(size) || size < 1) {
    throw new InputError(`A sample is a whole number of games from 1 up, not ${size}`);
  }
  return items
    .map((_, index) => ({ index, lot: hashText(`sample ${seed} ${index}`) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size)
    .sort((a, b) => a.index - b.index)
    .map(({ index }) => items[index]);
}

/** The number of guesses that a lost game counts as. */
const LOSS = MAX_ROWS + 1;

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

export interface BenchmarkOptions extends PlayOptions {
  /** Plays only this many words of the pool, drawn by `seed`. */
  sample?: number;
}

export interface Benchmark extends Score {
  strategy: string;
  seconds: number;
  /** Every game, in the order of the answers. */
  played: Game[];
}

export function benchmarkAnswers(options: BenchmarkOptions): readonly string[] {
  return sampleOf(poolWords(options), options.sample, options.seed);
}

/** `started` is a reading of `performance.now()`. */
export function benchmarkOf(strategy: string, played: Game[], started: number): Benchmark {
  return { strategy, ...scoreOf(played), seconds: (performance.now() - started) / 1000, played };
}

/** Plays every word of the pool, in the calling thread. */
export function benchmark(options: BenchmarkOptions = {}): Benchmark {
  const checked = checkOptions(options);
  const { name } = setupOf(checked).strategy;
  const started = performance.now();
  return benchmarkOf(name, playAll(benchmarkAnswers(checked), checked), started);
}

/** A benchmark of each built-in or registered strategy, on the same answers and in the order given. */
export function compare(
  strategies: readonly (string | Strategy)[],
  options: Omit<BenchmarkOptions, 'strategy'> = {},
): Benchmark[] {
  if (!Array.isArray(strategies)) throw new InputError('compare takes an array of strategy names');
  // A misspelt name should not have to wait for the strategies before it.
  const found = strategies.map((each) => (typeof each === 'string' ? getStrategy(each) : each));
  return found.map((strategy) => benchmark({ ...options, strategy }));
}
