import { readFileSync, writeFileSync } from 'node:fs';
import { program } from 'commander';
import Papa from 'papaparse';
import { SIGNS, signsOf } from '../../src/coach/difficulty/difficulty.ts';
import { decodeText } from '../../src/formats/text.ts';
import { parseWord } from '../../src/wordle/word.ts';
import { crossValidate, fitWeights } from './difficulty/fit.ts';

program
  .description('Fits data/difficulty.json to the results of real players, and reports how good the fit is')
  .argument('<players>', 'CSV with the columns answer and average: the mean guesses, a loss counting 7')
  .parse();
const [path] = program.args;

const { data } = Papa.parse<{ answer?: string; average?: string }>(decodeText(readFileSync(path), path), {
  header: true,
  skipEmptyLines: 'greedy',
  transformHeader: (heading) => heading.trim().toLowerCase(),
});
const puzzles = data.map(({ answer, average }, i) =>
  answer && Number(average) >= 1 && Number(average) <= 7
    ? { signs: signsOf(parseWord(answer)), average: Number(average) }
    : program.error(`Puzzle ${i + 1} of ${path} needs an answer, and an average from 1 to 7`),
);
const weights = fitWeights(puzzles);
const { correlation, error, errorOfMean } = crossValidate(puzzles);
if (puzzles.length <= SIGNS.length || !Number.isFinite(error))
  program.error(`${path} has too few puzzles to fit`);

const text = JSON.stringify(
  Object.fromEntries(SIGNS.map((sign) => [sign, Number(weights[sign].toFixed(3))])),
  null,
  2,
);
writeFileSync(new URL('../../data/difficulty.json', import.meta.url), `${text}\n`);
console.log(`${text}\n\nEach of ${puzzles.length} puzzles, forecast from the others:`);
console.log(
  `correlation ${correlation.toFixed(3)}, error ${error.toFixed(3)} guesses (${errorOfMean.toFixed(3)} with the mean alone)`,
);
