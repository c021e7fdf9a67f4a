import type { PlayOptions } from '../../solver/types.ts';
import { InputError } from '../../wordle/input-error.ts';
import { interruptible } from '../interrupt.ts';
import { showProgress } from '../text/progress.ts';
import type { Briefing, Reply, Tasks } from './worker.ts';

export interface Crew {
  size: number;
  run<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<ReturnType<Tasks[Task]>>;
}

export interface Job {
  options: PlayOptions;
  plugins?: readonly string[];
  threads: number;
  /** How many games the progress bar counts up to. */
  games: number;
}

/** Even one thread is a worker, which leaves this one free for the progress bar and Ctrl-C. */
export function withCrew<Result>(job: Job, work: (crew: Crew) => Promise<Result>): Promise<Result> {
  return interruptible(async () => {
    const { Tinypool } = await import('tinypool');
    const finished = new Int32Array(new SharedArrayBuffer(4));
    const pool = new Tinypool({
      filename: new URL('worker.js', import.meta.url).href,
      minThreads: job.threads,
      maxThreads: job.threads,
      workerData: { options: job.options, plugins: job.plugins ?? [], finished } satisfies Briefing,
    });
    const hideProgress = showProgress(() => Atomics.load(finished, 0), job.games);
    try {
      return await work({
        size: job.threads,
        async run(task, ...args) {
          const reply: Reply = await pool.run({ task, args });
          if ('refusal' in reply) throw new InputError(reply.refusal);
          return reply.result as ReturnType<Tasks[typeof task]>;
        },
      });
    } finally {
      hideProgress();
      await pool.destroy();
    }
  });
}
