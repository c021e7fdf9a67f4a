import { isDailyWord } from '../../../src/wordle/word.ts';

/** Each rule takes an ending off a plural or a past tense. */
const STEM_RULES: [RegExp, string][] = [
  [/(e?s|ed)$/, ''],
  [/[sd]$/, ''],
  [/ie[sd]$/, 'y'],
  [/ves$/, 'f'],
];

/** The five-letter words that end like a plural or a past tense, and by SCOWL's other entries are neither. */
export function lookAlikesIn(levels: Map<string, number>): string[] {
  const levelOf = (word: string): number => levels.get(word) ?? Number.POSITIVE_INFINITY;
  // An obscure stem does not explain a common word: GREED does not come from GREE.
  const hasStem = (word: string): boolean =>
    STEM_RULES.some(
      ([ending, rest]) =>
        ending.test(word) && levelOf(word.replace(ending, rest)) <= Math.max(levelOf(word), 50),
    );
  return [...levels.keys()].filter((word) => isDailyWord(word) && /([^s]s|ed)$/.test(word) && !hasStem(word));
}
