import type { Command } from 'commander';
import { strategyNames } from '../../solver/strategies/registry.ts';
import { InputError } from '../../wordle/input-error.ts';
import { addRunFlags, type RunFlags } from '../flags/run.ts';
import { addSolverFlags, settingsFrom, strategyNamed } from '../flags/solver.ts';
import { planOutputs } from '../report/outputs.ts';
import { poolReport } from '../report/report.ts';
import { runBenchmarks } from '../workers/benchmarks.ts';

interface CompareFlags extends RunFlags {
  strategies?: string;
}

const EXAMPLES = `
Examples:
  sidle compare --strategies entropy,minimax,frequency --curated --markdown
  sidle compare --plugin vowels.mjs --strategies vowels,entropy --sample 500`;

function strategiesIn(list: string | undefined): readonly string[] {
  if (list === undefined) return strategyNames();
  const names = list.split(/[,\s]+/).filter(Boolean);
  if (names.length === 0) throw new InputError('--strategies needs names, such as entropy,minimax');
  return [...new Set(names.map(strategyNamed))];
}

async function compare(flags: CompareFlags): Promise<void> {
  const deliver = planOutputs(flags);
  const settings = await settingsFrom(flags);
  const results = await runBenchmarks(strategiesIn(flags.strategies), settings, flags);
  await deliver({ ...poolReport(results, settings), comparison: true });
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('play the same words with several strategies')
    .option('--strategies <names>', `any of ${strategyNames().join(', ')}, joined by commas (default: all)`)
    .addHelpText('after', EXAMPLES)
    .action(compare);
  addSolverFlags(addRunFlags(command), ['strategy']);
}
