import { Command } from 'commander';
import { strategyNames } from '../../solver/strategies/registry.ts';
import { InputError } from '../../wordle/input-error.ts';
import { addRunFlags, addSolverFlags, optionsFrom, strategyNamed } from '../flags.ts';
import { planOutputs } from '../report/outputs.ts';
import { poolReport } from '../report/report.ts';
import { runBenchmarks } from '../workers/games.ts';

const BENCHMARK_EXAMPLES = `
Examples:
  sidle benchmark --curated --strategy entropy
  sidle benchmark --sample 200 --per-word games.csv --plot guesses.svg`;

const benchmark = new Command('benchmark')
  .description('play every word of the pool with one strategy')
  .addHelpText('after', BENCHMARK_EXAMPLES);

export const benchmarkCommand = addSolverFlags(addRunFlags(benchmark)).action(async (flags) => {
  const deliver = planOutputs(flags);
  const options = await optionsFrom(flags);
  const results = await runBenchmarks([options.strategy], options, flags);
  await deliver(poolReport(results, options));
});

const COMPARE_EXAMPLES = `
Examples:
  sidle compare --strategies entropy,minimax,frequency --curated --markdown
  sidle compare --plugin vowels.mjs --strategies vowels,entropy --sample 500`;

function strategiesIn(list: string | undefined): readonly string[] {
  if (list === undefined) return strategyNames();
  const names = list.split(/[,\s]+/).filter(Boolean);
  if (names.length === 0) throw new InputError('--strategies needs names, such as entropy,minimax');
  return [...new Set(names.map(strategyNamed))];
}

const compare = new Command('compare')
  .description('play the same words with several strategies')
  .option('--strategies <names>', `any of ${strategyNames().join(', ')}, joined by commas (default: all)`)
  .addHelpText('after', COMPARE_EXAMPLES);

export const compareCommand = addSolverFlags(addRunFlags(compare), ['strategy']).action(async (flags) => {
  const deliver = planOutputs(flags);
  const options = await optionsFrom(flags);
  const results = await runBenchmarks(strategiesIn(flags.strategies), options, flags);
  await deliver({ ...poolReport(results, options), comparison: true });
});
