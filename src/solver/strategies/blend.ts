import { bitsScale, bucketScores } from '../kernel/bucket-scores.ts';
import { letterAt, pack, packAll } from '../kernel/packed.ts';
import type { Strategy } from '../types.ts';
import { placeCounts } from './frequency.ts';
import { byScore } from './ranking.ts';

// Each bonus is in bits. The first two count while many candidates are left, the third as they run out.
const PLACE_BONUS = 0.3;
const UNTRIED_BONUS = 0.02;
const CANDIDATE_BONUS = 2;

function letterSet(word: number, length: number): number {
  let set = 0;
  for (let place = 0; place < length; place++) set |= 1 << letterAt(word, place);
  return set;
}

function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1) size++;
  return size;
}

export const blend: Strategy = {
  name: 'blend',
  description: 'Mixes information, common letters and the chance of winning at once.',
  guessPool: 'all',
  vocabulary: 'everyday',
  ...byScore(function* (guesses, turn) {
    const { candidates, weights, rows } = turn;
    const { length } = candidates[0];
    const scores = yield* bucketScores(guesses, turn, 'entropy');
    const bits = bitsScale(turn);
    const total = weights?.reduce((a, b) => a + b) ?? candidates.length;
    const early = 1 - Math.sqrt((weights?.[0] ?? 1) / total);
    const places = placeCounts(guesses, turn);
    const tried = rows.reduce((set, { word }) => set | letterSet(pack(word), length), 0);
    const words = packAll(guesses);
    const areCandidates = guesses === turn.offered;
    let place = 0;
    for (let i = 0; i < words.length; i++) {
      const common = (PLACE_BONUS * places[i]) / (length * total);
      const untried = UNTRIED_BONUS * sizeOf(letterSet(words[i], length) & ~tried);
      // A candidate is scored again among the probes, without its bonus; the better score stands.
      if (areCandidates) place = candidates.indexOf(guesses[i], place);
      const chance = areCandidates ? (weights?.[place] ?? 1) / total : 0;
      scores[i] = -(bits(scores[i]) + early * (common + untried) + CANDIDATE_BONUS * chance);
    }
    return scores;
  }),
};
