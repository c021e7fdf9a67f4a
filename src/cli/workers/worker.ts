import { workerData } from 'node:worker_threads';
import { loadCustom } from '../../coach/on-demand.ts';
import { yardstickOf } from '../../coach/review/review.ts';
import { type GameScore, scoreEach } from '../../library/games.ts';
import { openerOf, playAll, simulate } from '../../solver/play.ts';
import type { Game, PlayOptions } from '../../solver/types.ts';
import type { PastAnswer } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import type { Position } from '../../wordle/position.ts';
import { loadData } from '../files.ts';
import { loadPlugins } from '../plugins.ts';

/** What a worker gets at its start. Word lists sent with each task would be new copies, and miss the solver's caches. */
export interface WorkerData {
  options: PlayOptions;
  plugins: readonly string[];
  /** Games finished by all the workers, in shared memory. */
  finished: Int32Array;
}

// Tinypool makes `workerData` a pair: its own data, then ours.
const { options, plugins, finished }: WorkerData = workerData[1];
const yardstick = yardstickOf(options);
const ready = Promise.all([loadPlugins(plugins), options.custom && loadCustom(loadData, options.custom)]);

function countGame(): void {
  Atomics.add(finished, 0, 1);
}

const tasks = {
  opener: (strategy: string): string | undefined => openerOf({ ...options, strategy }),

  games: (strategy: string, answers: readonly string[], firstGuess = options.firstGuess): Game[] =>
    playAll(answers, { ...options, strategy, firstGuess }, countGame),

  puzzle: ({ answer, date }: PastAnswer): Game => {
    const game = simulate(answer, { ...options, date });
    countGame();
    return game;
  },

  scores: (games: readonly Position[]): GameScore[] => scoreEach(games, yardstick, countGame),
};

export type Tasks = typeof tasks;

/** An error loses its class between threads, so an `InputError` travels as `refusal`. */
export default async function perform([task, ...args]: [keyof Tasks, ...unknown[]]): Promise<object> {
  try {
    await ready;
    return { result: Reflect.apply(tasks[task], undefined, args) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
