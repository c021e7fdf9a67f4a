import fitted from '../../../data/odds.json' with { type: 'json' };
import { type PastAnswer, puzzleNumber, stillUndated } from '../../wordle/dates.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, isCurated } from '../words/lists.ts';
import {
  type ByKind,
  gapWeight,
  type OddsParameters,
  type Past,
  pastBefore,
  recentKinds,
  sharesOf,
  unknownDays,
  unplayedChances,
} from './past.ts';
import { appealOf, traitsOf } from './traits.ts';

/** Each word's chance of being the answer on `date`: above zero, and 1 in sum. */
export type Odds = (
  words: readonly string[],
  pastAnswers: readonly PastAnswer[],
  date?: string,
  undated?: readonly string[],
) => Float64Array;

/** The least total appeal that a kind's share is divided by. Without it, a kind's last few words would be sure bets. */
const LEAST_APPEAL = 20;

export function oddsModel(parameters: OddsParameters): Odds {
  const appeals = new Map<string, number>();
  const appeal = (word: string): number => {
    let value = appeals.get(word);
    if (value === undefined) {
      value = appealOf(traitsOf(word), parameters.taste);
      appeals.set(word, value);
    }
    return value;
  };
  // Outsiders' appeal is summed over the bundled list, whatever list is asked about, so that two words keep their ratio.
  const outsiderAppeal = ACCEPTED_WORDS.reduce((sum, word) => sum + (isCurated(word) ? 0 : appeal(word)), 0);

  /** A word's weight is its appeal times its scale. Unplayed outsiders all have the same one. */
  function scalesAfter(past: Past): { scales: Map<string, number>; outsiderScale: number } {
    const { stock: expectedStock, meanGapWeight } = unknownDays(past, parameters);
    const undated = new Set(past.undated);
    const unseen = CURATED_WORDS.filter((word) => !past.lastPlayed.has(word) && !undated.has(word));
    // An undated list may hold more words than there were unknown days.
    const stock = Math.min(expectedStock, Math.max(unseen.length, 1));
    const unplayed = unplayedChances(
      unseen.map((word) => appeal(word) ** parameters.choosiness),
      stock,
    );
    const seen = [
      ...[...past.lastPlayed].map(([word, day]) => ({
        word,
        weight: gapWeight(past.today - day, parameters),
      })),
      ...past.undated.map((word) => ({ word, weight: meanGapWeight })),
    ];

    const totals: ByKind = { curated: 0, outsider: outsiderAppeal, repeat: 0 };
    for (const [i, word] of unseen.entries()) {
      totals.curated += appeal(word) * unplayed[i];
      totals.repeat += appeal(word) * (1 - unplayed[i]) * meanGapWeight;
    }
    // The weight of the words whose first playing has no date: if one comes again, it looks like a new word.
    const hidden = past.undated.reduce((sum, word) => sum + appeal(word) * meanGapWeight, totals.repeat);
    for (const { word, weight } of seen) {
      totals.repeat += appeal(word) * weight;
      if (!isCurated(word)) totals.outsider -= appeal(word);
    }

    const shares = sharesOf(
      stock,
      recentKinds(past, parameters.halfLife),
      1 - hidden / totals.repeat,
      parameters,
    );
    const [curated, outsiderScale, repeat] = (['curated', 'outsider', 'repeat'] as const).map(
      (kind) => shares[kind] / Math.max(totals[kind], LEAST_APPEAL),
    );
    const scales = new Map(seen.map(({ word, weight }) => [word, repeat * weight]));
    for (const [i, word] of unseen.entries()) {
      scales.set(word, curated * unplayed[i] + repeat * (1 - unplayed[i]) * meanGapWeight);
    }
    return { scales, outsiderScale };
  }

  function pastOf(pastAnswers: readonly PastAnswer[], date: string | undefined, undated: string[]): Past {
    const today = date && undated.length > 0 ? puzzleNumber(date) : parameters.typicalPuzzle;
    const past = pastBefore(pastAnswers, date) ?? { today, kinds: new Map(), lastPlayed: new Map() };
    return { ...past, undated };
  }

  return (words, pastAnswers, date, undated = []) => {
    const { scales, outsiderScale } = scalesAfter(
      pastOf(pastAnswers, date, stillUndated(undated, pastAnswers)),
    );
    const odds = new Float64Array(words.length);
    let total = 0;
    for (let i = 0; i < words.length; i++) {
      odds[i] = appeal(words[i]) * (scales.get(words[i]) ?? outsiderScale);
      total += odds[i];
    }
    return odds.map((weight) => weight / total);
  };
}

let model: Odds | undefined;

/**
 * Each word's chance of being the answer on `date`, given the dated answers before it and the undated
 * ones. With neither, the date makes no difference; with no date, the puzzle is the day after the last dated one.
 */
export const likelyOdds: Odds = (...asked) => {
  model ??= oddsModel(fitted);
  return model(...asked);
};
