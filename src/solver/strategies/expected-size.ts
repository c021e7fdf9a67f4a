import { byBuckets } from './ranking.ts';
import type { Strategy } from './strategy.ts';

export const expectedSize: Strategy = {
  name: 'expected-size',
  description: 'Plays the word that leaves the fewest candidates on average.',
  ...byBuckets('squares'),
};
