import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { parsePastAnswers } from '../../src/formats/past-answers.ts';
import { oddsModel } from '../../src/solver/odds/model.ts';
import { addDays, isDate } from '../../src/wordle/dates.ts';
import { fitOdds } from './odds/fit.ts';
import { type Period, report } from './odds/report.ts';

/** How many of the last fitted days the report covers. */
const FITTED_DAYS_SHOWN = 151;

const program = new Command()
  .description('Fits the odds of the pool `likely` into data/odds.json, and reports how good they are')
  .argument('<history>', 'CSV of every answer from the first puzzle on')
  .option(
    '--through <date>',
    'the last date to fit on; later ones are reported as out of sample',
    '2026-05-31',
  )
  .parse();
const [path] = program.args;
const { through } = program.opts();
if (!isDate(through)) program.error(`--through takes a date as YYYY-MM-DD, not ${through}`);

const history = parsePastAnswers(readFileSync(path), path).dated;
const fitted = fitOdds(history.filter(({ date }) => date <= through));
// Three figures are more than the data can tell, and keep rounding out of the file.
const text = JSON.stringify(
  fitted,
  (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value,
  2,
);
writeFileSync(new URL('../../data/odds.json', import.meta.url), `${text}\n`);

const puzzles = history.map((past, day) => ({ ...past, before: history.slice(0, day) }));
const from = addDays(through, 1 - FITTED_DAYS_SHOWN);
const periods: Period[] = [
  { title: `Fitted, from ${from}`, puzzles: puzzles.filter(({ date }) => date >= from && date <= through) },
  { title: 'Out of sample', puzzles: puzzles.filter(({ date }) => date > through) },
].filter((period) => period.puzzles.length > 0);
console.log(`${text}\n\n${report(oddsModel(JSON.parse(text)), periods)}`);
