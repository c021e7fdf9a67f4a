import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { parsePastAnswers } from '../../src/formats/past-answers.ts';
import { oddsModel } from '../../src/solver/odds/model.ts';
import { isDate } from '../../src/wordle/dates.ts';
import { fitOdds } from './odds/fit.ts';
import { report } from './odds/report.ts';

const program = new Command()
  .description('Fits the odds of the pool `likely` into data/odds.json, and reports how good they are')
  .argument('<history>', 'CSV of every answer from the first puzzle on')
  .option('--cut <date>', 'report on the later dates with a second fit, which ends on this one', '2026-05-31')
  .parse();
const [path] = program.args;
const { cut } = program.opts();
if (!isDate(cut)) program.error(`--cut takes a date as YYYY-MM-DD, not ${cut}`);

const history = parsePastAnswers(readFileSync(path), path).dated;
// Three figures are more than the data can tell, and keep rounding out of the file.
const text = JSON.stringify(
  fitOdds(history),
  (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value,
  2,
);
writeFileSync(new URL('../../data/odds.json', import.meta.url), `${text}\n`);
console.log(text);

const puzzles = history
  .map((past, day) => ({ ...past, before: history.slice(0, day) }))
  .filter(({ date }) => date > cut);
if (puzzles.length > 0) {
  const earlier = fitOdds(history.slice(0, -puzzles.length));
  const fits = {
    [`Fitted through ${cut}`]: oddsModel(earlier),
    'Fitted on all': oddsModel(JSON.parse(text)),
  };
  console.log(`\nThe ${puzzles.length} puzzles after ${cut}\n\n${report(fits, puzzles)}`);
}
