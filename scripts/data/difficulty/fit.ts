import { difficultyFrom, type Signs, scoresFrom } from '../../../src/coach/difficulty/difficulty.ts';
import type { Difficulty } from '../../../src/wording/difficulty.ts';

export interface Puzzle {
  signs: Signs;
  /** What players reported. */
  real: Difficulty;
}

type Weights = Parameters<typeof scoresFrom>[1];

/** The first result's base stays at zero, since only the gaps between bases matter. */
const weightsOf = (point: number[]): Weights => ({
  base: [0, ...point.slice(0, 6)],
  simulated: point.slice(6, 13),
  spelling: point.slice(13),
});
export const WEIGHT_COUNT = 16;
const NEWTON_STEPS = 12;
/** A faint pull towards zero, which keeps the equations solvable when a sign never varies. */
const RIDGE = 1e-6;

const sum = (figures: number[]): number => figures.reduce((a, b) => a + b, 0);
const mean = (figures: number[]): number => sum(figures) / figures.length;
const dot = (a: number[], b: number[]): number => a.reduce((total, each, i) => total + each * b[i], 0);

/** Solves linear equations by elimination. Each ends with its right-hand side. */
function solve(equations: number[][]): number[] {
  for (const i of equations.keys()) {
    const pivot = equations[i].map((term) => term / equations[i][i]);
    for (const [j, terms] of equations.entries())
      equations[j] = j === i ? pivot : terms.map((term, k) => term - terms[i] * pivot[k]);
  }
  return equations.map((terms) => terms[equations.length]);
}

/** The weights under which the real spreads are likeliest, by Newton's method. */
export function fitWeights(puzzles: readonly Puzzle[]): Weights {
  let point: number[] = Array(WEIGHT_COUNT).fill(0);
  const units = point.map((_, i) => weightsOf(point.map((_, j) => Number(i === j))));
  // Scores are linear in the weights, so these are their slopes: by puzzle, then weight, then result.
  const slopes = puzzles.map(({ signs }) => units.map((unit) => scoresFrom(signs, unit)));
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const equations = point.map((weight, i) => [
      ...point.map((_, j) => RIDGE * Number(i === j)),
      -RIDGE * weight,
    ]);
    for (const [p, { signs, real }] of puzzles.entries()) {
      const { spread } = difficultyFrom(signs, weightsOf(point));
      const centred = slopes[p].map((slope) => {
        const middle = dot(slope, spread);
        return slope.map((each) => each - middle);
      });
      for (const [i, slope] of centred.entries()) {
        const weighted = slope.map((each, k) => each * spread[k]);
        for (const [j, other] of centred.entries()) equations[i][j] += dot(weighted, other);
        equations[i][WEIGHT_COUNT] += dot(slope, real.spread);
      }
    }
    const move = solve(equations);
    point = point.map((weight, i) => weight + move[i]);
  }
  return weightsOf(point);
}

/** The share of players that one spread has in another bar than the other. */
const misplaced = (a: number[], b: number[]): number => sum(a.map((each, i) => Math.abs(each - b[i]))) / 2;

/**
 * How well each puzzle is forecast by a fit to all the others, and by the mean of all puzzles. The errors
 * are root mean squares of the typical guesses.
 */
export function crossValidate(
  puzzles: readonly Puzzle[],
): Record<'correlation' | 'error' | 'errorOfMean' | 'wrongBar' | 'wrongBarOfMean', number> {
  const forecasts = puzzles.map((left) =>
    difficultyFrom(left.signs, fitWeights(puzzles.filter((each) => each !== left))),
  );
  const real = puzzles.map((puzzle) => puzzle.real.typicalGuesses);
  const ours = forecasts.map(({ typicalGuesses }) => typicalGuesses);
  const spreads = puzzles.map((puzzle) => puzzle.real.spread);
  const meanSpread = spreads[0].map((_, i) => mean(spreads.map((spread) => spread[i])));
  const covariance = (a: number[], b: number[]): number => dot(a, b) / a.length - mean(a) * mean(b);
  return {
    correlation: covariance(real, ours) / Math.sqrt(covariance(real, real) * covariance(ours, ours)),
    error: Math.sqrt(mean(real.map((each, i) => (each - ours[i]) ** 2))),
    errorOfMean: Math.sqrt(covariance(real, real)),
    wrongBar: mean(spreads.map((spread, i) => misplaced(spread, forecasts[i].spread))),
    wrongBarOfMean: mean(spreads.map((spread) => misplaced(spread, meanSpread))),
  };
}
