import type { Steps, Turn } from '../types.ts';
import { Kernel } from './kernel.ts';
import { packAll } from './packed.ts';

/** What is summed over a guess's buckets (for `largest`, maximised). Lower scores are better. */
export type Measure = 'entropy' | 'squares' | 'largest';

const MEASURES: Measure[] = ['entropy', 'squares', 'largest'];
const PAIRS_PER_STEP = 2_000_000;

/** Unweighted entropy scores are Σ size × log₂ size, in these units. */
const LOG_UNIT = 2 ** 30;
const logs = [0, 0];

/** Built from the logs of primes, so that log ab = log a + log b exactly and equal entropies tie. */
function wholeLog(n: number): number {
  for (let next = logs.length; next <= n; next++) {
    let factor = 2;
    while (factor * factor <= next && next % factor) factor++;
    const isPrime = factor * factor > next;
    logs.push(isPrime ? Math.round(Math.log2(next) * LOG_UNIT) : logs[factor] + logs[next / factor]);
  }
  return logs[n];
}

function sizeCost(size: number, measure: Measure): number {
  if (measure === 'entropy') return size * wholeLog(size);
  return measure === 'squares' ? size * size : size;
}

type Scored = Pick<Turn, 'candidates' | 'weights'>;

export function* bucketScores(
  guesses: readonly string[],
  { candidates, weights }: Scored,
  measure: Measure,
): Steps<Float64Array> {
  const kernel = Kernel.borrow(candidates[0].length);
  try {
    const count = candidates.length;
    const planes = kernel.putPlanes(packAll(candidates));
    const words = kernel.putNumbers(packAll(guesses));
    const scratch = kernel.reserve(kernel.patternBytes(count));
    const out = kernel.reserve(8 * guesses.length);
    const table = kernel.putNumbers(
      weights ?? Array.from({ length: count + 1 }, (_, size) => sizeCost(size, measure)),
    );
    const step = Math.ceil(PAIRS_PER_STEP / (count + 64));
    for (let from = 0; from < guesses.length; from += step) {
      const batch = Math.min(step, guesses.length - from);
      const input = [words + 8 * from, batch, planes, count, scratch] as const;
      if (weights) kernel.run.scoreByMass(...input, table, MEASURES.indexOf(measure), out + 8 * from);
      else kernel.run.scoreBySize(...input, table, measure === 'largest', out + 8 * from);
      yield;
    }
    return kernel.f64.slice(out / 8, out / 8 + guesses.length);
  } finally {
    kernel.giveBack();
  }
}

/** The score of a guess that tells all the candidates apart. None is lower. */
export function perfectScore({ candidates, weights }: Scored, measure: Measure): number {
  if (!weights) return measure === 'largest' ? 1 : candidates.length * sizeCost(1, measure);
  const kernel = Kernel.borrow(candidates[0].length);
  const costs = weights.map((weight) => kernel.run.massCost(weight, MEASURES.indexOf(measure)));
  kernel.giveBack();
  return costs.reduce((a, b) => (measure === 'largest' ? Math.max(a, b) : a + b));
}

/** Turns an `entropy` score into the information that the guess gives. */
export function bitsScale({ candidates, weights }: Scored): (score: number) => number {
  const total = weights ? weights.reduce((a, b) => a + b) : candidates.length;
  const unit = total * (weights ? 1 : LOG_UNIT);
  const most = Math.log2(total);
  return (score) => most - score / unit;
}
