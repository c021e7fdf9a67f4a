import type { Command } from 'commander';
import { addRunFlags, type RunFlags } from '../flags/run.ts';
import { addSolverFlags, settingsFrom } from '../flags/solver.ts';
import { planOutputs } from '../report/outputs.ts';
import { poolReport } from '../report/report.ts';
import { runBenchmarks } from '../workers/benchmarks.ts';

const EXAMPLES = `
Examples:
  sidle benchmark --curated --strategy entropy
  sidle benchmark --sample 200 --per-word games.csv --plot guesses.svg`;

async function benchmark(flags: RunFlags): Promise<void> {
  const deliver = planOutputs(flags);
  const settings = await settingsFrom(flags);
  const results = await runBenchmarks([settings.strategy], settings, flags);
  await deliver(poolReport(results, settings));
}

export function addBenchmark(program: Command): void {
  const command = program
    .command('benchmark')
    .description('play every word of the pool with one strategy')
    .addHelpText('after', EXAMPLES)
    .action(benchmark);
  addSolverFlags(addRunFlags(command));
}
