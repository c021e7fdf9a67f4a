import { type PastAnswer, puzzleNumber } from '../../wordle/dates.ts';
import type { GapParameters } from './parameters.ts';
import { isCurated } from './traits.ts';

/** An unplayed word of the original answers, an unplayed word from outside them, or a played word. */
export type Kind = 'curated' | 'outsider' | 'repeat';

/** What is known of the days before a puzzle. Days are puzzle numbers. */
export interface Past {
  today: number;
  /** In order of play. A repeat whose first playing we do not know passes for a new word. */
  kinds: Map<number, Kind>;
  lastPlayed: Map<string, number>;
}

/** Undefined when no answer from before the date is known. */
export function pastBefore(history: readonly PastAnswer[], date?: string): Past | undefined {
  const known = history
    .filter((past) => date === undefined || past.date < date)
    .map((past) => ({ day: puzzleNumber(past.date), answer: past.answer }))
    .filter(({ day }) => day >= 0)
    .sort((a, b) => a.day - b.day);
  if (known.length === 0) return undefined;
  const kinds = new Map<number, Kind>();
  const lastPlayed = new Map<string, number>();
  for (const { day, answer } of known) {
    if (!kinds.has(day)) {
      const fresh = isCurated(answer) ? 'curated' : 'outsider';
      kinds.set(day, lastPlayed.has(answer) ? 'repeat' : fresh);
    }
    lastPlayed.set(answer, day);
  }
  const today = date === undefined ? known[known.length - 1].day + 1 : puzzleNumber(date);
  return { today, kinds, lastPlayed };
}

/** How ready a word is to come again, so many days after it was played. */
export function gapWeight(days: number, { gapFloor, gapPower }: GapParameters): number {
  return gapFloor + (days / 1000) ** gapPower;
}
