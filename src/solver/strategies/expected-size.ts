import type { Strategy } from '../types.ts';
import { byBuckets } from './ranking.ts';

export const expectedSize: Strategy = {
  name: 'expected-size',
  description: 'Leaves the fewest words on average.',
  ...byBuckets('squares'),
};
