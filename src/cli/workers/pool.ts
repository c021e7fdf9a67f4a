import { availableParallelism } from 'node:os';
import { getStrategy } from '../../solver/strategies/registry.ts';
import type { GuessPool, PlayOptions } from '../../solver/types.ts';
import { InputError } from '../../wordle/input-error.ts';
import { interruptible, showProgress } from '../progress.ts';
import type { TaskOutcome, Tasks, WorkerData } from './worker.ts';

/** Worker threads that run the tasks of `worker.ts`. */
export interface WorkerPool {
  size: number;
  run<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<ReturnType<Tasks[Task]>>;
}

export interface Workload {
  options: PlayOptions;
  plugins?: readonly string[];
  threads: number;
  /** How many games the progress bar counts up to. */
  games: number;
}

/** Runs `work` with a pool, then ends it. Games never run on the main thread, which draws progress and hears Ctrl-C. */
export function withWorkerPool<Result>(
  workload: Workload,
  work: (workers: WorkerPool) => Promise<Result>,
): Promise<Result> {
  return interruptible(async () => {
    const { Tinypool } = await import('tinypool');
    const finished = new Int32Array(new SharedArrayBuffer(4));
    const threads = new Tinypool({
      filename: new URL('worker.js', import.meta.url).href,
      minThreads: workload.threads,
      maxThreads: workload.threads,
      workerData: {
        options: workload.options,
        plugins: workload.plugins ?? [],
        finished,
      } satisfies WorkerData,
    });
    const hideProgress = showProgress(() => Atomics.load(finished, 0), workload.games);
    try {
      return await work({
        size: workload.threads,
        async run(task, ...args) {
          const outcome: TaskOutcome = await threads.run({ task, args });
          if ('refusal' in outcome) throw new InputError(outcome.refusal);
          return outcome.result as ReturnType<Tasks[typeof task]>;
        },
      });
    } finally {
      hideProgress();
      await threads.destroy();
    }
  });
}

/** The default's limit on threads. Beyond it the largest single task sets the time, and more only cost memory. */
const MOST_THREADS = 8;

/** About how many games repay starting a thread and filling its caches. */
function gamesPerThread(strategy: string, guessPool?: GuessPool): number {
  const { searchInSteps, guessPool: usual } = getStrategy(strategy);
  if (searchInSteps) return 20;
  return (guessPool ?? usual) === 'all' ? 1000 : 6000;
}

export function threadsFor(games: number, strategies: readonly string[], guessPool?: GuessPool): number {
  const work = strategies.reduce((sum, strategy) => sum + games / gamesPerThread(strategy, guessPool), 0);
  return Math.max(1, Math.min(Math.floor(work), availableParallelism(), MOST_THREADS));
}
