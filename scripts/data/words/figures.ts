import { readFileSync } from 'node:fs';
import { groupBy } from '../../../src/solver/util.ts';
import { DAILY_LENGTH } from '../../../src/wordle/word.ts';
import { isComparison } from './forms.ts';

interface Figures {
  /** SCOWL's. */
  level: number;
  known: number;
  suitability: number;
}

/** A word that is not bundled passes for a typical rated one: few know it, and the editor would hardly pick it. */
const UNBUNDLED: Figures = { level: 80, known: 1, suitability: 0.5 };

/** A rated word that suits the editor this well is much like a curated one. */
const POSSIBLE_ANSWER = 5;

/** A form in -ER or -EST is taken to be this much less known than the other words of its level. */
const COMPARISON_POINTS = 1.5;

function readRatings(): Map<string, Omit<Figures, 'level'>> {
  const text = readFileSync(new URL('../../../data/ratings.txt', import.meta.url), 'utf8');
  const lines = [...text.matchAll(/^([a-z]{5}) ([\d.]+) ([\d.]+)$/gm)];
  return new Map(
    lines.map(([, word, known, suitability]) => [
      word,
      { known: Number(known), suitability: Number(suitability) },
    ]),
  );
}

/** Each figure of the sorted `accepted` words as a string of digits, which src/solver/words/lists.ts reads. */
export function figureDigits(accepted: string[], levels: Map<string, number>): Record<string, string> {
  const ratings = readRatings();
  const levelOf = (word: string): number => levels.get(word) ?? UNBUNDLED.level;
  const possible = [...ratings].filter(([, { suitability }]) => suitability >= POSSIBLE_ANSWER);
  // A curated word has no rating. It is taken to be as well known as the possible answers of its SCOWL level.
  // Nor has a word of another length, which is taken to be as well known as all the rated words of its level.
  const peers = accepted[0].length === DAILY_LENGTH ? possible : [...ratings];
  const knownAt = new Map(
    [...groupBy(peers, ([word]) => levelOf(word))].map(([level, alike]) => [
      level,
      alike.reduce((sum, [, { known }]) => sum + known, 0) / alike.length,
    ]),
  );
  const lessKnown = (word: string): number =>
    word.length !== DAILY_LENGTH && isComparison(word, levels) ? COMPARISON_POINTS : 0;
  const all = accepted.map((word): Figures => {
    const level = levelOf(word);
    return {
      level,
      ...(ratings.get(word) ?? { known: (knownAt.get(level) as number) - lessKnown(word), suitability: 0 }),
    };
  });
  const digits = (figure: keyof Figures, unit: number): string =>
    [...all, UNBUNDLED].map((each) => Math.round(Math.max(0, each[figure]) / unit).toString(36)).join('');
  return { levels: digits('level', 5), known: digits('known', 0.5), suitability: digits('suitability', 0.5) };
}
