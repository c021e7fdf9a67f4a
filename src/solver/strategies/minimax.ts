import type { Strategy } from '../types.ts';
import { byBuckets } from './ranking.ts';

export const minimax: Strategy = {
  name: 'minimax',
  description: 'Leaves the fewest words in the worst case.',
  ...byBuckets('largest'),
};
