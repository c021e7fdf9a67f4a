import type { Command } from 'commander';
import { benchmarkOf } from '../../library/benchmark.ts';
import { sampleOf } from '../../library/sample.ts';
import { type PastAnswer, puzzleNumber } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { addRunFlags, type RunFlags } from '../flags/run.ts';
import { addSolverFlags, settingsFrom } from '../flags/solver.ts';
import { calendarDate, fileName } from '../flags/values.ts';
import { planOutputs } from '../report/outputs.ts';
import { conditionsOf } from '../report/report.ts';
import { counted } from '../text/phrases.ts';
import { warn } from '../text/style.ts';
import { playPuzzles } from '../workers/puzzles.ts';

interface BacktestFlags extends RunFlags {
  history: string;
  from?: string;
  to?: string;
  past: boolean;
}

const EXAMPLES = `
Example:
  sidle backtest --history answers.csv --from 2026-01-01 --to 2026-09-30`;

/** `history` is oldest first, as it is read. */
function puzzlesIn(history: readonly PastAnswer[], { from, to, history: file }: BacktestFlags): PastAnswer[] {
  if (from && to && from > to) throw new InputError(`--from ${from} is after --to ${to}`);
  const puzzles = history.filter(({ date }) => date >= (from ?? date) && date <= (to ?? date));
  if (puzzles.length > 0) return puzzles;
  const span = history.length > 0 ? `; it runs from ${history[0].date} to ${history.at(-1)?.date}` : '';
  throw new InputError(`${file} has no puzzle in that range${span}`);
}

async function backtest(flags: BacktestFlags): Promise<void> {
  const deliver = planOutputs(flags);
  const { history = [], ...settings } = await settingsFrom(flags);
  const inRange = puzzlesIn(history, flags);
  const puzzles = sampleOf(inRange, flags.sample, flags.seed);
  const options = { ...settings, history: flags.past ? history : undefined };
  const started = performance.now();
  const played = await playPuzzles(puzzles, options, flags);

  const { from = inRange[0].date, to = inRange[inRange.length - 1].date } = flags;
  const missing = puzzleNumber(to) - puzzleNumber(from) + 1 - inRange.length;
  if (missing > 0) warn(`${flags.history} has no answer for ${counted(missing, 'day')} of that range`);
  for (const [i, { guesses }] of played.entries()) {
    if (guesses.length === 0)
      warn(`The answer of ${puzzles[i].date} is not an accepted word, and counts as lost`);
  }
  const past = `${flags.past ? 'with' : 'without'} past answers`;
  await deliver({
    title: [
      `${counted(puzzles.length, 'puzzle')} from ${from} to ${to}`,
      past,
      ...conditionsOf(settings),
    ].join(', '),
    notes: [],
    results: [benchmarkOf(settings.strategy, played, started)],
  });
}

export function addBacktest(program: Command): void {
  const command = program
    .command('backtest')
    .description('play real puzzles, knowing only what was known on each day')
    .requiredOption('--history <file>', 'the real answers, as CSV with dates', fileName)
    .option('--from <date>', "the first puzzle to play (default: the history's first)", calendarDate)
    .option('--to <date>', "the last puzzle to play (default: the history's last)", calendarDate)
    .option('--no-past', 'play without knowing earlier answers')
    .addHelpText('after', EXAMPLES)
    .action(backtest);
  addSolverFlags(addRunFlags(command), ['history', 'date']);
}
