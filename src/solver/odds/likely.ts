import type { PastAnswer } from '../../wordle/dates.ts';
import { CURATED_WORDS, familiarity } from '../lists.ts';

const BY_LEVEL: Record<number, number> = {
  10: 1,
  20: 1,
  35: 1,
  40: 0.7,
  50: 0.45,
  55: 0.12,
  60: 0.12,
  70: 0.02,
};
const curated = new Set(CURATED_WORDS);

/** Each word's chance of being the answer on `date`, given the answers before it. */
export function likelyOdds(
  words: readonly string[],
  history: readonly PastAnswer[],
  date?: string,
): Float64Array {
  const played = new Set(history.filter((past) => !date || past.date < date).map((past) => past.answer));
  const weights = Float64Array.from(words, (word) => {
    const form = /[^su]s$/.test(word) ? 0.002 : word.endsWith('ed') ? 0.01 : 1;
    const weight = curated.has(word) ? 1 : 0.5 * form * (BY_LEVEL[familiarity(word)] ?? 0.004);
    return played.has(word) ? weight / 25 : weight;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
