import { byBuckets } from './ranking.ts';
import type { Strategy } from './strategy.ts';

export const minimax: Strategy = {
  name: 'minimax',
  description: 'Plays the word whose worst case leaves the fewest candidates.',
  ...byBuckets('largest'),
};
