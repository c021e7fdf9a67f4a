import { howWellKnown, isBaseForm, isCrude } from '../words/lists.ts';

// Nothing is known of the words that people hide, so these factors are judged and not fitted: see docs/odds.md.
const PER_POINT_KNOWN = 2;
const INFLECTED = 0.2;
const CRUDE = 0.1;

/** Each word's chance of being the answer of a custom puzzle, by how familiar it is: above zero, and 1 in sum. */
export function customOdds(words: readonly string[]): Float64Array {
  const odds = Float64Array.from(
    words,
    (word) =>
      PER_POINT_KNOWN ** howWellKnown(word) *
      (isBaseForm(word) ? 1 : INFLECTED) *
      (isCrude(word) ? CRUDE : 1),
  );
  const total = odds.reduce((sum, weight) => sum + weight, 0);
  return odds.map((weight) => weight / total);
}
