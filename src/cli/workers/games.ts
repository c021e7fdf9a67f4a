import { type Benchmark, benchmarkAnswers, benchmarkOf } from '../../library/benchmark.ts';
import type { Game, PlayOptions } from '../../solver/types.ts';
import { groupBy } from '../../solver/util.ts';
import { ACCEPTED_WORDS } from '../../solver/words/lists.ts';
import type { PastAnswer } from '../../wordle/dates.ts';
import { feedback } from '../../wordle/feedback.ts';
import type { CommandOptions, RunFlags } from '../flags.ts';
import { threadsFor, type WorkerPool, withWorkerPool } from './pool.ts';

/** Divides the answers into tasks, largest first. Those that give the opener the same colours share work, so stay together. */
function splitByOpener(opener: string | undefined, answers: readonly string[]): string[][] {
  // A strategy with no fixed opener shares no work, so any word serves to divide its answers.
  const buckets = groupBy(answers, (answer) => feedback(opener ?? answers[0], answer));
  return [...buckets.values()].sort((a, b) => b.length - a.length);
}

async function playInParallel(
  workers: WorkerPool,
  strategy: string,
  answers: readonly string[],
): Promise<Game[]> {
  if (workers.size === 1) return workers.run('games', strategy, answers);
  const opener = await workers.run('opener', strategy);
  const parts = splitByOpener(opener, answers).map((bucket) =>
    workers.run('games', strategy, bucket, opener),
  );
  const games = new Map((await Promise.all(parts)).flat().map((game) => [game.answer, game]));
  return answers.map((answer) => games.get(answer) as Game);
}

/** Plays the same answers with each strategy in turn. */
export function runBenchmarks(
  strategies: readonly string[],
  options: PlayOptions,
  { sample, jobs, plugin }: RunFlags,
): Promise<Benchmark[]> {
  const answers = benchmarkAnswers({ ...options, sample });
  const threads = Math.min(jobs ?? threadsFor(answers.length, strategies, options.guessPool), answers.length);
  const workload = { options, plugins: plugin, threads, games: answers.length * strategies.length };
  return withWorkerPool(workload, async (workers) => {
    const results: Benchmark[] = [];
    for (const strategy of strategies) {
      const started = performance.now();
      results.push(benchmarkOf(strategy, await playInParallel(workers, strategy, answers), started));
    }
    return results;
  });
}

/** Plays each puzzle on its own date. One whose answer cannot even be guessed is lost, with no guesses. */
export function playPuzzles(
  puzzles: readonly PastAnswer[],
  options: CommandOptions,
  flags: RunFlags,
): Promise<Game[]> {
  const accepted = new Set([...(options.allowed ?? ACCEPTED_WORDS), ...(options.answers ?? [])]);
  const games = puzzles.length;
  const threads = Math.min(flags.jobs ?? threadsFor(games, [options.strategy], options.guessPool), games);
  return withWorkerPool({ options, plugins: flags.plugin, threads, games }, (workers) =>
    Promise.all(
      puzzles.map((puzzle) =>
        accepted.has(puzzle.answer)
          ? workers.run('puzzle', puzzle)
          : { answer: puzzle.answer, guesses: [], solved: false },
      ),
    ),
  );
}
