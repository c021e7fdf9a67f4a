const LIKELY_SHARE = 0.95;

/** The fewest candidates that hold 95% of the weight, and any as likely as the last of them. */
export function likelyCount(weights: readonly number[]): number {
  const enough = LIKELY_SHARE * weights.reduce((a, b) => a + b, 0);
  let count = 0;
  let sum = 0;
  while (count < weights.length && (sum < enough || weights[count] === weights[count - 1]))
    sum += weights[count++];
  return count;
}
