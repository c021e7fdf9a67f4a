import type { Traits } from './traits.ts';

/** What decides the kind of a day's answer: an unplayed curated word, an outsider or a repeat. */
export interface ShareParameters {
  /** The log odds of an outsider against a curated word while 1,000 curated words are unplayed. */
  outsiderLogOdds: number;
  /** Those odds rise as this power of the shrinking stock. */
  scarcity: number;
  repeatShare: number;
  /** A known day counts half as much after this many days. */
  halfLife: number;
  /** The shares above count for as much as this many known days. */
  priorDays: number;
}

/** Fitted by scripts/fit-odds.ts, and explained in docs/odds.md. */
export interface OddsParameters extends ShareParameters {
  /** The logarithm of each trait's factor. */
  taste: Traits;
  /** A repeat's weight grows as this power of the days since it was played. */
  gapPower: number;
  /** How strongly the days that we do not know followed the taste: 0 is not at all, and 1 fully. */
  choosiness: number;
  /** The number of the puzzle that the odds describe when no past answer is known. */
  typicalPuzzle: number;
}
