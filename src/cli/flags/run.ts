import type { Command } from 'commander';
import type { SolverFlags } from './solver.ts';
import { fileName, wholeNumber } from './values.ts';

/** The flags of a command that plays many games. An output given as `true` goes to standard output. */
export interface RunFlags extends SolverFlags {
  sample?: number;
  jobs?: number;
  json?: string | true;
  markdown?: string | true;
  output?: string;
  perWord?: string;
  plot?: string;
  force?: boolean;
}

const MOST_JOBS = 256;

export function addRunFlags(command: Command): Command {
  return command
    .option('--sample <n>', 'play only this many games, drawn by --seed', wholeNumber(1, 1e9))
    .option('-j, --jobs <n>', 'worker threads (default: to suit the work)', wholeNumber(1, MOST_JOBS))
    .optionsGroup('Output ("-" is standard output):')
    .option('--json [file]', 'the results as JSON', fileName)
    .option('--markdown [file]', 'the results as a Markdown table', fileName)
    .option('-o, --output <file>', 'the results as CSV', fileName)
    .option('--per-word <file>', 'every game as CSV: word, guesses, path', fileName)
    .option('--plot <file>', 'the guess distribution as SVG', fileName)
    .option('-f, --force', 'overwrite files that exist');
}
