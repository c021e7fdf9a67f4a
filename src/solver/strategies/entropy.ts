import { byBuckets } from './ranking.ts';
import type { Strategy } from './strategy.ts';

export const entropy = {
  name: 'entropy',
  description: 'Plays the word whose colours tell the most.',
  ...byBuckets('entropy'),
} satisfies Strategy;
