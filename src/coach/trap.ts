import { likelyCount } from '../solver/odds/likely.ts';
import { groupBy } from '../solver/util.ts';
import { ROUNDING } from '../wording/numbers.ts';
import { allGreen, feedback } from '../wordle/feedback.ts';
import { MAX_ROWS, type Position } from '../wordle/position.ts';
import { countLetter } from '../wordle/word.ts';
import type { Candidate, Suggestion, Trap } from './types.ts';

/** Below this chance of losing, a warning would only be noise. */
const WORTH_A_WARNING = 0.02;
/** A family of look-alikes must hold this much of the probability, or the position is merely open. */
const FAMILY_SHARE = 0.5;
/** A position with more candidates than this is never called a trap. */
const MAX_CANDIDATES = 300;

/** The places that look-alikes share, as bit masks: all but one, and failing that all but two. */
function sharedPlaces(length: number): number[][] {
  const masks = [...Array(1 << length).keys()];
  return [length - 1, length - 2].map((count) =>
    masks.filter((mask) => countLetter(mask.toString(2), '1') === count),
  );
}

function massOf(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { probability }) => sum + probability, 0);
}

/** The probability lost by always guessing the likeliest candidate, after `guess` if one is given. */
function lostMass(candidates: readonly Candidate[], rowsLeft: number, guess = candidates[0].word): number {
  if (rowsLeft === 0) return massOf(candidates);
  let lost = 0;
  for (const [pattern, bucket] of groupBy(candidates, ({ word }) => feedback(guess, word))) {
    if (pattern !== allGreen(guess.length) && bucket.length >= rowsLeft)
      lost += lostMass(bucket, rowsLeft - 1);
  }
  return lost;
}

function shapeOf(word: string, places: number): string {
  let shape = '';
  for (let i = 0; i < word.length; i++) shape += places & (1 << i) ? word[i] : '_';
  return shape;
}

interface Family {
  shape: string;
  words: Candidate[];
  likely: Candidate[];
}

/** The narrowest shape shared by most of the probability and by more likely words than there are rows. */
function familyIn(candidates: readonly Candidate[], rowsLeft: number): Family | undefined {
  const likely = new Set(candidates.slice(0, likelyCount(candidates.map(({ probability }) => probability))));
  for (const masks of sharedPlaces(candidates[0].word.length)) {
    const [family] = masks
      .flatMap((places) => [...groupBy(candidates, ({ word }) => shapeOf(word, places))])
      .map(([shape, words]) => ({ shape, words, likely: words.filter((word) => likely.has(word)) }))
      .filter((each) => each.likely.length > rowsLeft)
      .sort((a, b) => massOf(b.words) - massOf(a.words));
    if (family && massOf(family.words) >= FAMILY_SHARE - ROUNDING) return family;
  }
  return undefined;
}

function figuresOf(lookAlikes: Candidate[], probe?: Suggestion): Pick<Trap, 'size' | 'probeLeaves'> {
  if (!probe) return { size: lookAlikes.length };
  const groups = [...groupBy(lookAlikes, ({ word }) => feedback(probe.word, word)).values()];
  return { size: lookAlikes.length, probeLeaves: Math.max(...groups.map(({ length }) => length)) };
}

/** Candidates come likeliest first, and suggestions best first. */
export function trapIn(
  { rows }: Position,
  candidates: readonly Candidate[],
  suggestions: readonly Suggestion[],
): Trap | undefined {
  const rowsLeft = MAX_ROWS - rows.length;
  // A warning on the last row would come too late to act on.
  if (rowsLeft < 2 || candidates.length <= rowsLeft || candidates.length > MAX_CANDIDATES) return undefined;
  const loseChance = lostMass(candidates, rowsLeft);
  const family = loseChance >= WORTH_A_WARNING ? familyIn(candidates, rowsLeft) : undefined;
  if (!family) return undefined;
  // A way out is called safer, so it must beat guessing one by one, and be as safe as the best guess.
  const probe = suggestions.find(
    ({ word, winChance }) =>
      winChance >= suggestions[0].winChance - ROUNDING &&
      Math.max(1 - winChance, lostMass(candidates, rowsLeft, word)) < loseChance - ROUNDING,
  );
  const { shape, words, likely } = family;
  return {
    shape,
    loseChance,
    ...(probe && { probe }),
    ...figuresOf(words, probe),
    ...(likely.length < words.length && { amongLikely: figuresOf(likely, probe) }),
  };
}
