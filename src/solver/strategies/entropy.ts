import type { Strategy } from '../types.ts';
import { byBuckets } from './ranking.ts';

export const entropy = {
  name: 'entropy',
  description: 'Plays the word whose colours tell you most.',
  ...byBuckets('entropy'),
} satisfies Strategy;
