// The strategies that rank a guess by one measure of its buckets.
import { bucketScores, type Measure, perfectScore } from '../kernel/bucket-scores.ts';
import { byScore } from './ranking.ts';

function byBuckets(measure: Measure, name: string, description: string) {
  const ranker = byScore(
    (guesses, turn) => bucketScores(guesses, turn, measure),
    (turn) => perfectScore(turn, measure),
  );
  return { name, description, ...ranker };
}

export const entropy = byBuckets('entropy', 'entropy', 'Plays the word whose colours tell you most.');
export const expectedSize = byBuckets('squares', 'expected-size', 'Leaves the fewest words on average.');
export const minimax = byBuckets('largest', 'minimax', 'Leaves the fewest words in the worst case.');
