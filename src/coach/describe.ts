import { favouriteAt } from '../solver/favourite.ts';
import { type GameTurn, likelyIn } from '../solver/game-turn.ts';
import type { Move } from '../solver/types.ts';
import { isMasked } from '../solver/words/lists.ts';
import { allGreen, type Pattern, patternToString } from '../wordle/feedback.ts';
import type { Bucket, Candidate, Suggestion } from './types.ts';

function mask(turn: GameTurn, word: string): { offensive?: true } {
  return turn.setup.marksOffensive && isMasked(word) ? { offensive: true } : {};
}

export function candidatesOf(turn: GameTurn): Candidate[] {
  return turn.candidates.map((word, i) => ({ word, probability: turn.probability(i), ...mask(turn, word) }));
}

export function bucketsOf(turn: GameTurn, word: string): Bucket[] {
  const likely = likelyIn(turn);
  const buckets = [...turn.split(word)].map(([pattern, bucket]) => ({
    colours: patternToString(pattern, word.length),
    probability: turn.chanceOf(bucket),
    words: bucket.map((index) => turn.candidates[index]),
    ...(likely < turn.candidates.length && { likelyCount: bucket.filter((index) => index < likely).length }),
  }));
  return buckets.sort((a, b) => b.probability - a.probability);
}

/** What a guess with this `split` does for the `count` likeliest candidates, were they the only ones. */
function figuresAmong(
  turn: GameTurn,
  split: Map<Pattern, number[]>,
  count: number,
): Pick<Suggestion, 'probability' | 'largestBucket' | 'expectedLeft'> {
  const total = turn.weightOf([...Array(count).keys()]);
  const figures = { probability: 0, largestBucket: 0, expectedLeft: 0 };
  for (const [pattern, whole] of split) {
    const bucket = whole.filter((index) => index < count);
    const chance = turn.weightOf(bucket) / total;
    figures.largestBucket = Math.max(figures.largestBucket, bucket.length);
    if (pattern === allGreen(turn.setup.lexicon.length)) figures.probability = chance;
    else figures.expectedLeft += chance * bucket.length;
  }
  return figures;
}

export function suggestionOf(turn: GameTurn, move: Move): Suggestion {
  const split = turn.split(move.word);
  const chances = [...split.values()].map((bucket) => turn.chanceOf(bucket));
  const [count, likely] = [turn.candidates.length, likelyIn(turn)];
  return {
    ...move,
    isCandidate: split.has(allGreen(move.word.length)),
    bits: chances.reduce((bits, chance) => bits - chance * Math.log2(chance), 0),
    buckets: split.size,
    ...figuresAmong(turn, split, count),
    ...(likely < count && { amongLikely: { count: likely, ...figuresAmong(turn, split, likely) } }),
    ...(move.word === favouriteAt(turn) && { favourite: true }),
    ...mask(turn, move.word),
    ...(turn.setup.lexicon.isUnlisted(move.word) && { unlisted: true }),
  };
}
