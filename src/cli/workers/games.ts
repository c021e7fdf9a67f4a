import { availableParallelism } from 'node:os';
import { type Benchmark, benchmarkAnswers, benchmarkOf } from '../../library/benchmark.ts';
import type { GameScore } from '../../library/games.ts';
import { getStrategy } from '../../solver/strategies/registry.ts';
import type { Game, GuessPool, PlayOptions } from '../../solver/types.ts';
import { groupBy } from '../../solver/util.ts';
import { ACCEPTED_WORDS } from '../../solver/words/lists.ts';
import { whole } from '../../wording/numbers.ts';
import type { PastAnswer } from '../../wordle/dates.ts';
import { feedback } from '../../wordle/feedback.ts';
import { InputError } from '../../wordle/input-error.ts';
import { type Position, rowToString } from '../../wordle/position.ts';
import type { CommandOptions, RunFlags } from '../flags.ts';
import { bar, interruptible } from '../progress.ts';
import type { Tasks, WorkerData } from './worker.ts';

/** Runs one of the tasks of `worker.ts` on a worker thread. */
type RunTask = <Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
) => Promise<ReturnType<Tasks[Task]>>;

type Threads = Pick<RunFlags, 'jobs' | 'plugin'>;

/** The default's limit on threads. Beyond it the largest single task sets the time, and more only cost memory. */
const MOST_THREADS = 8;

/** About how many games repay starting a thread and filling its caches. */
function gamesPerThread(strategy: string, guessPool?: GuessPool): number {
  const { searchInSteps, guessPool: usual } = getStrategy(strategy);
  if (searchInSteps) return 20;
  return (guessPool ?? usual) === 'all' ? 1000 : 6000;
}

function threadsFor(games: number, strategies: readonly string[], guessPool?: GuessPool): number {
  const work = strategies.reduce((sum, strategy) => sum + games / gamesPerThread(strategy, guessPool), 0);
  return Math.max(1, Math.min(Math.floor(work), availableParallelism(), MOST_THREADS));
}

/**
 * Runs `work`, which plays so many games with each strategy, with a pool of threads. Games never run on the main
 * thread, which draws progress and hears Ctrl-C.
 */
async function withWorkers<Result>(
  games: number,
  strategies: readonly string[],
  options: PlayOptions,
  { jobs = threadsFor(games, strategies, options.guessPool), plugin = [] }: Threads,
  work: (run: RunTask, threads: number) => Promise<Result>,
): Promise<Result> {
  const { Tinypool } = await import('tinypool');
  const [threads, total] = [Math.min(jobs, games), games * strategies.length];
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const pool = new Tinypool({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: { options, plugins: plugin, finished } satisfies WorkerData,
  });
  const run: RunTask = async (task, ...args) => {
    const { result, refusal } = await pool.run([task, ...args]);
    if (refusal) throw new InputError(refusal);
    return result;
  };
  const status = (): string => {
    const done = Atomics.load(finished, 0);
    return `${bar(done / total)} ${whole(done)} of ${whole(total)} games`;
  };
  return interruptible(() => work(run, threads).finally(() => pool.destroy()), status);
}

/** Divides the answers into tasks, largest first. Those that give the opener the same colours share work, so stay together. */
function splitByOpener(opener: string | undefined, answers: readonly string[]): string[][] {
  // A strategy with no fixed opener shares no work, so any word serves to divide its answers.
  const buckets = groupBy(answers, (answer) => feedback(opener ?? answers[0], answer));
  return [...buckets.values()].sort((a, b) => b.length - a.length);
}

async function playInParallel(run: RunTask, strategy: string, answers: readonly string[]): Promise<Game[]> {
  const opener = await run('opener', strategy);
  const parts = splitByOpener(opener, answers).map((bucket) => run('games', strategy, bucket, opener));
  const games = new Map((await Promise.all(parts)).flat().map((game) => [game.answer, game]));
  return answers.map((answer) => games.get(answer) as Game);
}

/** Plays the same answers with each strategy in turn. */
export function runBenchmarks(
  strategies: readonly string[],
  options: PlayOptions,
  flags: RunFlags,
): Promise<Benchmark[]> {
  const answers = benchmarkAnswers({ ...options, sample: flags.sample });
  return withWorkers(answers.length, strategies, options, flags, async (run, threads) => {
    const results: Benchmark[] = [];
    for (const strategy of strategies) {
      const started = performance.now();
      const played = threads > 1 ? playInParallel(run, strategy, answers) : run('games', strategy, answers);
      results.push(benchmarkOf(strategy, await played, started));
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
  return withWorkers(puzzles.length, [options.strategy], options, flags, (run) =>
    Promise.all(
      puzzles.map((puzzle) =>
        accepted.has(puzzle.answer)
          ? run('puzzle', puzzle)
          : { answer: puzzle.answer, guesses: [], solved: false },
      ),
    ),
  );
}

/** Scores games as their reviews would. Those with the same first row share searches, so go to one thread. */
export function scoreGames(games: Position[], options: CommandOptions, flags: Threads): Promise<GameScore[]> {
  const groups = [...groupBy(games, ({ rows }) => rowToString(rows[0])).values()];
  return withWorkers(games.length, [options.strategy], options, flags, async (run) => {
    const scores = (await Promise.all(groups.map((group) => run('scores', group)))).flat();
    const byGame = new Map(groups.flat().map((game, i) => [game, scores[i]]));
    return games.map((game) => byGame.get(game) as GameScore);
  });
}
