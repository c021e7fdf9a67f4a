import { familiarity, isCurated, isInflected, suitability } from '../words/lists.ts';

/** What the editor likes or avoids in a word. docs/odds.md describes each. */
export const TRAITS = ['suitability', 'rarity', 'inflected', 'repeatsLetter', 'endsInY'] as const;

/** A number for each trait. */
export type Traits = Record<(typeof TRAITS)[number], number>;

/** An outsider's rating already allows for its rarity and its form. Curated words have no rating. */
export function traitsOf(word: string): Traits {
  const curated = isCurated(word);
  return {
    suitability: curated ? 0 : Math.sqrt(1 + suitability(word)) - 3,
    rarity: curated ? (familiarity(word) - 35) / 10 : 0,
    inflected: Number(curated && (isInflected(word) || /[aeiouy].?ing$/.test(word))),
    repeatsLetter: Number(/(.).*\1/.test(word)),
    endsInY: Number(word.endsWith('y')),
  };
}

/** How readily a word is picked beside others of its kind. `taste` has the logarithm of each trait's factor. */
export function appealOf(traits: Traits, taste: Traits): number {
  return Math.exp(TRAITS.reduce((score, trait) => score + traits[trait] * taste[trait], 0));
}
