import { readFileSync, writeFileSync } from 'node:fs';
import { program } from 'commander';
import Papa from 'papaparse';
import { signsOf } from '../../src/coach/difficulty/difficulty.ts';
import { decodeText } from '../../src/formats/text.ts';
import { parseWord } from '../../src/wordle/word.ts';
import { crossValidate, fitWeights, WEIGHT_COUNT } from './difficulty/fit.ts';

const RESULTS = ['in1', 'in2', 'in3', 'in4', 'in5', 'in6', 'lost'];

program
  .description('Fits data/difficulty.json to the results of real players, and reports how good the fit is')
  .argument('<players>', `CSV with the column answer, and the players' percentages in ${RESULTS.join(', ')}`)
  .parse();
const [path] = program.args;

const { data } = Papa.parse<Record<string, string | undefined>>(decodeText(readFileSync(path), path), {
  header: true,
  skipEmptyLines: 'greedy',
  transformHeader: (heading) => heading.trim().toLowerCase(),
});
const puzzles = data.map((row, i) => {
  const percents = RESULTS.map((result) => Number(row[result]));
  const total = percents.reduce((a, b) => a + b);
  if (!row.answer || !(total > 0) || percents.some((each) => each < 0))
    return program.error(
      `Puzzle ${i + 1} of ${path} needs an answer, and percentages in ${RESULTS.join(', ')}`,
    );
  const spread = percents.map((each) => each / total);
  const typicalGuesses = spread.reduce((sum, share, result) => sum + share * (result + 1), 0);
  return { signs: signsOf(parseWord(row.answer)), real: { typicalGuesses, spread } };
});
if (puzzles.length <= WEIGHT_COUNT) program.error(`${path} has too few puzzles to fit`);

const lines = Object.entries(fitWeights(puzzles)).map(
  ([name, weights]) => `  "${name}": [${weights.map((weight) => Number(weight.toFixed(3))).join(', ')}]`,
);
const text = `{\n${lines.join(',\n')}\n}\n`;
writeFileSync(new URL('../../data/difficulty.json', import.meta.url), text);

const { correlation, error, errorOfMean, wrongBar, wrongBarOfMean } = crossValidate(puzzles);
console.log(`${text}
Each of ${puzzles.length} puzzles, forecast from the others:
correlation ${correlation.toFixed(3)}, error ${error.toFixed(3)} guesses (${errorOfMean.toFixed(3)} with the mean alone)
${(100 * wrongBar).toFixed(1)}% of players in the wrong bar (${(100 * wrongBarOfMean).toFixed(1)}% with one spread for all)`);
