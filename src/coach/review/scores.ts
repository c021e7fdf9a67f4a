import { allGreen, feedback, patternCount, patternFromString } from '../../wordle/feedback.ts';
import type { Row } from '../../wordle/position.ts';
import type { Candidate, Suggestion } from '../types.ts';

/** Buckets that differ by less than this are equally hard; the difference is rounding. */
const TIE = 1e-9;

/**
 * Where the row's colours rank among all that the guess could have got, from 0 to 100: the chance of
 * a worse result plus half the chance of an equal one. Over the candidates that averages exactly 50.
 * A win is best; otherwise the less doubt is left the better, except that on the last row a miss is a miss.
 */
export function luckOf({ word, colours }: Row, candidates: readonly Candidate[], isLastRow: boolean): number {
  const mass = new Float64Array(patternCount(word.length));
  const surprise = new Float64Array(patternCount(word.length));
  for (const { word: answer, probability } of candidates) {
    const pattern = feedback(word, answer);
    mass[pattern] += probability;
    surprise[pattern] -= probability * Math.log2(probability);
  }
  const doubt = (pattern: number): number => {
    if (pattern === allGreen(word.length)) return -1;
    if (isLastRow) return 0;
    // Colours that no candidate gives throw the player out of the pool, which is worse than any bucket.
    return mass[pattern] > 0
      ? surprise[pattern] / mass[pattern] + Math.log2(mass[pattern])
      : Number.MAX_VALUE;
  };
  const got = doubt(patternFromString(colours));
  let luck = 0;
  for (const [pattern, chance] of mass.entries()) {
    const worseBy = doubt(pattern) - got;
    luck += Math.abs(worseBy) <= TIE ? chance / 2 : chance * Number(worseBy > 0);
  }
  return Math.min(100 * luck, 100);
}

type Outlook = Pick<Suggestion, 'word' | 'expectedGuesses' | 'winChance'>;

/** The guesses that a game is expected to take from here. A lost one counts 7, as in the benchmarks. */
export function guessesOf({ expectedGuesses, winChance }: Outlook): number {
  return expectedGuesses + (1 - winChance);
}

/**
 * A whole number up to 100. A wasted row costs one whole guess, so skill is the part of a guess that was not
 * wasted beside the best one, scaled by the part of the best chance of winning that was kept. `lossCost` is what the
 * search counts a loss as, in guesses: a word that it would rate as high as the best is a best guess too.
 */
export function skillOf(played: Outlook, best: Outlook, lossCost: number): number {
  const worseBy =
    played.expectedGuesses - best.expectedGuesses + lossCost * (best.winChance - played.winChance);
  if (played.word === best.word || worseBy <= 0) return 100;
  // Speed must not make up for risk: a quicker but riskier guess is not a best one.
  const speed = Math.min(Math.max(1 - (played.expectedGuesses - best.expectedGuesses), 0), 1);
  const safety = played.winChance >= best.winChance ? 1 : played.winChance / best.winChance;
  const skill = 100 * speed * safety;
  // Rounding must not pass off a nearly best guess as a best one.
  return skill > 100 - 1e-7 ? 100 : Math.min(Math.round(skill), 99);
}
