import { type Benchmark, benchmarkAnswers, benchmarkOf } from '../../library/benchmark.ts';
import { groupBy } from '../../solver/group-by.ts';
import type { Game, PlayOptions } from '../../solver/types.ts';
import { feedback } from '../../wordle/feedback.ts';
import type { RunFlags } from '../flags/run.ts';
import { type Crew, withCrew } from './crew.ts';
import { threadsFor } from './threads.ts';

/** Games with the same first colours share a subtree, so they stay together; the largest starts first. */
function shares(opener: string | undefined, answers: readonly string[]): string[][] {
  // With no common opener, any division will do.
  const buckets = groupBy(answers, (answer) => feedback(opener ?? answers[0], answer));
  return [...buckets.values()].sort((a, b) => b.length - a.length);
}

async function playShared(crew: Crew, strategy: string, answers: readonly string[]): Promise<Game[]> {
  if (crew.size === 1) return crew.run('games', strategy, answers);
  const opener = await crew.run('opener', strategy);
  const parts = shares(opener, answers).map((bucket) => crew.run('games', strategy, bucket, opener));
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
  const job = { options, plugins: plugin, threads, games: answers.length * strategies.length };
  return withCrew(job, async (crew) => {
    const results: Benchmark[] = [];
    for (const strategy of strategies) {
      const started = performance.now();
      results.push(benchmarkOf(strategy, await playShared(crew, strategy, answers), started));
    }
    return results;
  });
}
