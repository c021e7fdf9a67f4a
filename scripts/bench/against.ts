// This build's library against another's, on the daily game: whether the results are the same, and the ratio of
// their CPU times in one run. Build both first.
//   npm run bench:against -- ../older/dist/index.js
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { Command } from 'commander';
import type * as Library from '../../src/index.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { variedGames } from './extension/games.ts';

type Sidle = typeof Library;

/** A workload that takes longer than this many times the other build's fails the run. */
const MOST_TIMES = 1.05;

const command = new Command('bench:against')
  .argument('<library>', "the other build's dist/index.js")
  .option('--rounds <count>', 'how often each piece of work is timed; the least time counts', '3')
  .parse();
const builds: Sidle[] = await Promise.all(
  [command.args[0], 'dist/index.js'].map((path) => import(pathToFileURL(resolve(path)).href)),
);

const positions = variedGames(60, '2026-01-01', {}).flatMap(({ words, answer, hard }) =>
  words.map((_, i) => ({ rows: words.slice(0, i + 1).map((word) => rowFor(word, answer)), hard })),
);

const WORKLOADS: Record<string, ((sidle: Sidle) => unknown)[]> = {
  hints: positions.map((position) => (sidle) => sidle.analyse(position)),
  proofs: positions
    .slice(0, 30)
    .map((position) => (sidle) => sidle.analyse(position, { pool: 'curated', prove: true })),
  'other strategies': ['entropy', 'minimax', 'frequency', 'blend'].map(
    (strategy) => (sidle) => sidle.benchmark({ strategy, pool: 'curated', guessPool: 'all' }).played,
  ),
};

for (const [name, pieces] of Object.entries(WORKLOADS)) {
  const totals = [0, 0];
  let differences = 0;
  for (const piece of pieces) {
    const least = [Infinity, Infinity];
    const results: unknown[] = [];
    // The builds take turns to go first, so that neither gains from a change in the machine's load.
    for (let run = 0; run < 2 * Number(command.opts().rounds); run++) {
      const build = (run + (run >> 1)) % 2;
      const start = process.cpuUsage();
      results[build] = piece(builds[build]);
      const { user, system } = process.cpuUsage(start);
      least[build] = Math.min(least[build], (user + system) / 1000);
    }
    for (const build of [0, 1]) totals[build] += least[build];
    if (!isDeepStrictEqual(results[0], results[1])) differences += 1;
  }
  const [theirs, ours] = totals;
  const holds = differences === 0 && ours <= MOST_TIMES * theirs;
  if (!holds) process.exitCode = 1;
  console.log(
    `${holds ? 'ok  ' : 'MISS'} ${name}: ${(ours / theirs).toFixed(3)} times the CPU time (${ours.toFixed(0)} against ` +
      `${theirs.toFixed(0)} ms); ${differences} of ${pieces.length} results differ`,
  );
}
