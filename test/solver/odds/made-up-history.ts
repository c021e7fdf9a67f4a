import fc from 'fast-check';
import { appealOf, type Traits, traitsOf } from '../../../src/solver/odds/traits.ts';
import { ACCEPTED_WORDS, isCurated } from '../../../src/solver/words/lists.ts';
import { addDays, FIRST_PUZZLE_DATE, type PastAnswer } from '../../../src/wordle/dates.ts';

export const TASTE: Traits = {
  suitability: 4,
  rarity: -0.3,
  inflected: -1,
  repeatsLetter: -0.3,
  endsInY: -0.3,
};

/** Answers from an editor of that taste, who takes an outsider every tenth day and late on repeats an early word every ninth. */
export function madeUpHistory(days: number): PastAnswer[] {
  const draws = fc.sample(fc.noBias(fc.integer({ min: 1, max: 1e9 })), {
    seed: 1,
    numRuns: ACCEPTED_WORDS.length,
  });
  // Sorting by exponential waiting times draws without replacement, in proportion to appeal.
  const order = ACCEPTED_WORDS.map((word, i) => ({
    word,
    wait: -Math.log(draws[i] / 1e9) / appealOf(traitsOf(word), TASTE),
  }))
    .sort((a, b) => b.wait - a.wait)
    .map(({ word }) => word);
  const [curated, outsiders] = [order.filter(isCurated), order.filter((word) => !isCurated(word))];
  const answers: string[] = [];
  for (let day = 0; day < days; day++) {
    const isRepeat = day >= 1690 && day % 9 === 0;
    answers.push(isRepeat ? answers[day - 1690] : ((day % 10 === 5 ? outsiders : curated).pop() as string));
  }
  return answers.map((answer, day) => ({ date: addDays(FIRST_PUZZLE_DATE, day), answer }));
}
