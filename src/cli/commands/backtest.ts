import { Command } from 'commander';
import { benchmarkOf, sampleOf } from '../../library/benchmark.ts';
import { counted } from '../../wording/numbers.ts';
import { type PastAnswer, puzzleNumber } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { DAILY_LENGTH } from '../../wordle/word.ts';
import { addRunFlags, addSolverFlags, calendarDate, fileName, optionsFrom } from '../flags.ts';
import { planOutputs } from '../report/outputs.ts';
import { conditionsOf } from '../report/report.ts';
import { warn } from '../text/terminal.ts';
import { playPuzzles } from '../workers/games.ts';

const EXAMPLES = `
Example:
  sidle backtest --history answers.csv --from 2026-01-01 --to 2026-09-30`;

/** The puzzles between --from and --to. `pastAnswers` is oldest first. */
function puzzlesIn(
  pastAnswers: readonly PastAnswer[],
  file: string,
  from?: string,
  to?: string,
): PastAnswer[] {
  if (from && to && from > to) throw new InputError(`--from ${from} is after --to ${to}`);
  const puzzles = pastAnswers.filter(({ date }) => date >= (from ?? date) && date <= (to ?? date));
  if (puzzles.length > 0) return puzzles;
  const span =
    pastAnswers.length > 0 ? `; it runs from ${pastAnswers[0].date} to ${pastAnswers.at(-1)?.date}` : '';
  throw new InputError(`${file} has no puzzle in that range${span}`);
}

const command = new Command('backtest')
  .description('play real puzzles, knowing only what was known on each day')
  .requiredOption('--history <file>', 'the real answers, with their dates or numbers', fileName)
  .option('--from <date>', "the first puzzle to play (default: the history's first)", calendarDate)
  .option('--to <date>', "the last puzzle to play (default: the history's last)", calendarDate)
  .option('--no-past', 'play without knowing earlier answers')
  .addHelpText('after', EXAMPLES);

/** The solver's flags that a backtest sets itself, for each puzzle. */
const OWN_FLAGS = ['history', 'history-ends-yesterday', 'date', 'length', 'friend'];

export const backtestCommand = addSolverFlags(addRunFlags(command), OWN_FLAGS).action(async (flags) => {
  const deliver = planOutputs(flags);
  // An undated word may be the very answer of a puzzle in the range, so it is no fair knowledge.
  const {
    history: pastAnswers = [],
    undatedAnswers,
    ...options
  } = await optionsFrom({ ...flags, historyEndsYesterday: true, length: DAILY_LENGTH });
  if (undatedAnswers && pastAnswers.length === 0) {
    throw new InputError(`A backtest needs dates or puzzle numbers, and ${flags.history} has only words`);
  }
  if (undatedAnswers)
    warn(`A backtest needs dates, so it leaves out ${counted(undatedAnswers.length, 'undated word')}`);
  const inRange = puzzlesIn(pastAnswers, flags.history, flags.from, flags.to);
  const puzzles = sampleOf(inRange, flags.sample, flags.seed);
  const known = { ...options, history: flags.past ? pastAnswers : undefined };
  const started = performance.now();
  const played = await playPuzzles(puzzles, known, flags);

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
      ...conditionsOf(options),
    ].join(', '),
    notes: [],
    results: [benchmarkOf(options.strategy, played, started)],
  });
});
