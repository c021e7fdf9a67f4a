import { guessesFrom, SIGNS, type Signs } from '../../../src/coach/difficulty/difficulty.ts';

export interface Puzzle {
  signs: Signs;
  /** The guesses that players took. */
  average: number;
}

const sum = (figures: number[]): number => figures.reduce((a, b) => a + b, 0);
const mean = (figures: number[]): number => sum(figures) / figures.length;

/** The least-squares weights, from the normal equations by elimination. */
export function fitWeights(puzzles: readonly Puzzle[]): Signs {
  const equations = SIGNS.map((row) => [
    ...SIGNS.map((column) => sum(puzzles.map(({ signs }) => signs[row] * signs[column]))),
    sum(puzzles.map(({ signs, average }) => signs[row] * average)),
  ]);
  for (const i of SIGNS.keys()) {
    const pivot = equations[i].map((term) => term / equations[i][i]);
    for (const [j, terms] of equations.entries())
      equations[j] = j === i ? pivot : terms.map((term, k) => term - terms[i] * pivot[k]);
  }
  return Object.fromEntries(SIGNS.map((sign, i) => [sign, equations[i][SIGNS.length]])) as Signs;
}

/** How well each puzzle is forecast by a fit to all the others. The errors are root mean squares. */
export function crossValidate(puzzles: readonly Puzzle[]): {
  correlation: number;
  error: number;
  errorOfMean: number;
} {
  const real = puzzles.map(({ average }) => average);
  const ours = puzzles.map((left) =>
    guessesFrom(left.signs, fitWeights(puzzles.filter((each) => each !== left))),
  );
  const covariance = (a: number[], b: number[]): number =>
    mean(a.map((each, i) => each * b[i])) - mean(a) * mean(b);
  return {
    correlation: covariance(real, ours) / Math.sqrt(covariance(real, real) * covariance(ours, ours)),
    error: Math.sqrt(mean(real.map((each, i) => (each - ours[i]) ** 2))),
    errorOfMean: Math.sqrt(covariance(real, real)),
  };
}
