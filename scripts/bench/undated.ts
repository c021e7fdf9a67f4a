// How much of the gain from dated past answers an undated list keeps, on real puzzles:
//   npm run bench:undated -- answers.csv --from 2026-06-01 --to 2026-09-30
import { readFileSync } from 'node:fs';
import { program } from 'commander';
import { parsePastAnswers } from '../../src/formats/past-answers.ts';
import { guessCount } from '../../src/library/benchmark.ts';
import { simulate } from '../../src/solver/play.ts';
import type { SolverOptions } from '../../src/solver/types.ts';
import { poolOf } from '../../src/solver/words/pool.ts';
import type { PastAnswer } from '../../src/wordle/dates.ts';

const { from, to } = program
  .argument('<answers>', 'every answer from the first puzzle on, with dates')
  .requiredOption('--from <date>', 'the first puzzle to play')
  .requiredOption('--to <date>', 'the last')
  .parse()
  .opts();
const [path] = program.args;
const { dated } = parsePastAnswers(readFileSync(path), path);
const puzzles = dated.filter(({ date }) => date >= from && date <= to);

/** The undated list is in alphabetical order with each word once, so it tells nothing of when. */
const KNOWLEDGE: Record<string, (earlier: PastAnswer[]) => SolverOptions> = {
  nothing: () => ({}),
  dated: (earlier) => ({ history: earlier }),
  undated: (earlier) => ({ undatedAnswers: [...new Set(earlier.map(({ answer }) => answer))].sort() }),
};

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

const [nothing, withDates, withoutDates] = Object.entries(KNOWLEDGE).map(([name, know]) => {
  const games = puzzles.map(({ date, answer }) => {
    const options = { ...know(dated.filter((past) => past.date < date)), date };
    const { words, odds = [] } = poolOf(options, date);
    return { guesses: guessCount(simulate(answer, options)), bits: -Math.log2(odds[words.indexOf(answer)]) };
  });
  const score = {
    guesses: mean(games.map(({ guesses }) => guesses)),
    bits: mean(games.map(({ bits }) => bits)),
  };
  console.log(`${name}: ${score.guesses.toFixed(3)} guesses, log-loss ${score.bits.toFixed(2)}`);
  return score;
});

for (const measure of ['guesses', 'bits'] as const) {
  const kept = (nothing[measure] - withoutDates[measure]) / (nothing[measure] - withDates[measure]);
  console.log(
    `Undated keeps ${(100 * kept).toFixed(0)}% of the gain in ${measure}, over ${puzzles.length} puzzles`,
  );
}
