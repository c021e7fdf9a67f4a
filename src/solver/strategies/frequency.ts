import { letterAt, packAll } from '../kernel/packed.ts';
import type { Strategy, Turn } from '../types.ts';
import { byScore } from './ranking.ts';

/** For each guess, the weight of the candidates that share its letter, summed over the places. */
export function placeCounts(guesses: readonly string[], { candidates, weights }: Turn): Float64Array {
  const { length } = candidates[0];
  const counts = new Float64Array(32 * length);
  packAll(candidates).forEach((word, i) => {
    for (let place = 0; place < length; place++)
      counts[32 * place + letterAt(word, place)] += weights?.[i] ?? 1;
  });
  const words = packAll(guesses);
  const sums = new Float64Array(words.length);
  for (let i = 0; i < words.length; i++) {
    for (let place = 0; place < length; place++) sums[i] += counts[32 * place + letterAt(words[i], place)];
  }
  return sums;
}

export const frequency: Strategy = {
  name: 'frequency',
  description: 'Puts the commonest letters in their commonest places, as many people do.',
  ...byScore(function* (guesses, turn) {
    yield;
    return placeCounts(guesses, turn).map((sum) => -sum);
  }),
};
