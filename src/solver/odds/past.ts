import type fitted from '../../../data/odds.json';
import { type PastAnswer, puzzleNumber } from '../../wordle/dates.ts';
import type { SolverOptions } from '../types.ts';
import { CURATED_WORDS, isCurated } from '../words/lists.ts';

/** Fitted by scripts/data/fit-odds.ts. docs/odds.md explains each by name. */
export type OddsParameters = typeof fitted;
type Trend = Pick<OddsParameters, 'outsiderLogOdds' | 'scarcity'>;
export type ShareParameters = Trend & Pick<OddsParameters, 'repeatShare' | 'halfLife' | 'priorDays'>;
export type GapParameters = Pick<OddsParameters, 'gapFloor' | 'gapPower'>;

/** An unplayed word of the original answers, an unplayed word from outside them, or a played word. */
export type Kind = 'curated' | 'outsider' | 'repeat';

/** What is known of the days before a puzzle. Days are puzzle numbers. */
export interface Past {
  today: number;
  /** In order of play. A repeat counts as a new word if its first playing is unknown. */
  kinds: Map<number, Kind>;
  lastPlayed: Map<string, number>;
  /** Words that were played on days missing from `kinds`. */
  undated: readonly string[];
}

/** Undefined when no answer from before the date is known. */
export function pastBefore(pastAnswers: readonly PastAnswer[], date?: string): Past | undefined {
  const known = pastAnswers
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
  return { today, kinds, lastPlayed, undated: [] };
}

/** Whether the word had been the answer before `date`, as far as the options know. */
export function wasPlayed(word: string, options: SolverOptions, date?: string): boolean {
  const playings = options.history?.filter(({ answer }) => answer === word) ?? [];
  if (playings.length === 0) return options.undatedAnswers?.includes(word) ?? false;
  return playings.some((past) => date === undefined || past.date < date);
}

/** How ready a word is to come again, so many days after it was played. */
export function gapWeight(days: number, { gapFloor, gapPower }: GapParameters): number {
  return gapFloor + (days / 1000) ** gapPower;
}

/** A number for each kind of answer. */
export type ByKind = Record<Kind, number>;

/** The chance that a new answer is curated while `stock` curated words are unplayed. */
export function curatedChance(stock: number, { outsiderLogOdds, scarcity }: Trend): number {
  return 1 / (1 + Math.exp(outsiderLogOdds) * (1000 / Math.max(stock, 1)) ** scarcity);
}

/** The known days of each kind, the older ones counting for less. */
export function recentKinds({ today, kinds }: Past, halfLife: number): ByKind {
  const recent = { curated: 0, outsider: 0, repeat: 0 };
  for (const [day, kind] of kinds) recent[kind] += 2 ** ((day - today) / halfLife);
  return recent;
}

/**
 * Each kind's share of answers: what the number of unplayed curated words predicts, adjusted by recent days.
 * `coverage` is the chance that we would recognise a repeat, having seen its first playing.
 */
export function sharesOf(
  stock: number,
  recent: ByKind,
  coverage: number,
  parameters: ShareParameters,
): ByKind {
  const { priorDays, repeatShare } = parameters;
  const priorOutsider = 1 - curatedChance(stock, parameters);
  const fresh = recent.curated + recent.outsider;
  const repeat = (priorDays * repeatShare + recent.repeat) / (priorDays + recent.repeat + fresh * coverage);
  const outsider = (priorDays * priorOutsider + recent.outsider) / (priorDays + fresh);
  return { curated: (1 - repeat) * (1 - outsider), outsider: (1 - repeat) * outsider, repeat };
}

/** What the days with no known answer are expected to have done. */
export interface UnknownDays {
  /** How many curated words are still unplayed. */
  stock: number;
  /** The mean gap weight of a word played on one of them. */
  meanGapWeight: number;
}

/** A list of past answers runs from the first puzzle, so the undated words account for the oldest unknown days. */
export function unknownDays({ today, kinds, undated }: Past, parameters: OddsParameters): UnknownDays {
  let stock = CURATED_WORDS.length;
  let unplaced = undated.length;
  const curatedShare = undated.filter(isCurated).length / undated.length;
  let used = 0;
  let gapWeights = 0;
  for (let day = 0; day < today && stock > 1; day++) {
    const kind = kinds.get(day);
    if (kind) {
      stock -= Number(kind === 'curated');
      continue;
    }
    const chance = unplaced-- > 0 ? curatedShare : curatedChance(stock, parameters);
    stock -= chance;
    used += chance;
    gapWeights += chance * gapWeight(today - day, parameters);
  }
  return { stock: Math.max(stock, 1), meanGapWeight: used > 0 ? gapWeights / used : parameters.gapFloor };
}

/**
 * The chance that each word is still unplayed, when words leave at these rates until `stock` remain.
 * The appealing ones leave first, so what remains is picked over.
 */
export function unplayedChances(rates: readonly number[], stock: number): number[] {
  let chances = rates.map(() => 1);
  let time = 0;
  // Newton's method, which cannot overshoot here because the sum is convex in time.
  for (let step = 0; step < 100; step++) {
    const excess = chances.reduce((sum, chance) => sum + chance, 0) - stock;
    if (excess < 1e-6) break;
    time += excess / chances.reduce((sum, chance, i) => sum + chance * rates[i], 0);
    chances = rates.map((rate) => Math.exp(-time * rate));
  }
  return chances;
}
