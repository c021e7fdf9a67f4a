// Which of the words that fit are called likely. Weights come in falling order.

export const NEARLY_ALL = 0.95;

/** The likely words always hold this share of the weight, even if that takes long shots. */
const MOST = 0.75;

/** A word is a long shot when the likeliest has more than this many times its chance. */
const LONG_SHOT = 10;

/** The fewest words that hold the `share` of the weight, and any as likely as the last of them. */
export function fewestHolding(weights: readonly number[], share: number): number {
  const enough = share * weights.reduce((a, b) => a + b, 0);
  let count = 0;
  let sum = 0;
  while (count < weights.length && (sum < enough || weights[count] === weights[count - 1]))
    sum += weights[count++];
  return count;
}

/** How many words are likely: those that hold nearly all the weight, less the long shots among them. */
export function likelyCount(weights: readonly number[]): number {
  const contenders = weights.filter((weight) => weight * LONG_SHOT >= weights[0]).length;
  return Math.max(fewestHolding(weights, MOST), Math.min(contenders, fewestHolding(weights, NEARLY_ALL)));
}
