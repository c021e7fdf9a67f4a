import { DAILY_LENGTH } from '../../../src/wordle/word.ts';

/** Each rule takes an ending off a plural, a past tense or a verb in -ING. */
const STEM_RULES: [RegExp, string][] = [
  [/(e?s|ed|ing)$/, ''],
  [/[sd]$/, ''],
  [/ie[sd]$/, 'y'],
  [/ves$/, 'f'],
  [/ives$/, 'ife'],
  [/ing$/, 'e'],
  [/(?<=..)(.)\1(e[sd]|ing)$/, '$1'],
];

/** The words that end like an inflected form, and by SCOWL's other entries are none. */
export function lookAlikesIn(levels: Map<string, number>, length: number): string[] {
  const levelOf = (word: string): number => levels.get(word) ?? Number.POSITIVE_INFINITY;
  // An obscure stem does not explain a common word: GREED does not come from GREE.
  const hasStem = (word: string): boolean =>
    STEM_RULES.some(
      ([ending, rest]) =>
        ending.test(word) && levelOf(word.replace(ending, rest)) <= Math.max(levelOf(word), 50),
    );
  // With five letters, a vowel and then -ING is nearly always a verb's form, even where the stem is as short as DO.
  const looksInflected = length === DAILY_LENGTH ? /^[a-z]*([a-rt-z]s|ed)$/ : /^[a-z]*([a-rt-z]s|ed|ing)$/;
  return [...levels.keys()].filter(
    (word) => word.length === length && looksInflected.test(word) && !hasStem(word),
  );
}

/** Whether the word is one of a pair such as ACHIER and ACHIEST, which SCOWL lists as high as their stem. */
export function isComparison(word: string, levels: Map<string, number>): boolean {
  const other = word.endsWith('er') ? word.replace(/r$/, 'st') : word.replace(/est$/, 'er');
  return other !== word && (levels.get(other) ?? Number.POSITIVE_INFINITY) <= 50;
}
