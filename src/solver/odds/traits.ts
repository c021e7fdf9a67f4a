import forms from '../../../data/forms.json' with { type: 'json' };
import { familiarity, isCurated, isOffensive } from '../words/lists.ts';

/** What the editor likes or avoids in a word. docs/odds.md describes each. */
export const TRAITS = [
  'rarity',
  'obscurity',
  'barred',
  'inflected',
  'headword',
  'repeatsLetter',
  'endsInY',
] as const;

/** A number for each trait. */
export type Traits = Record<(typeof TRAITS)[number], number>;

const headwords = new Set(forms.headwords.split(' '));
const comparatives = new Set(forms.comparatives.split(' '));
const lookAlikes = new Set(forms.lookAlikes.split(' '));

export function traitsOf(word: string): Traits {
  const level = familiarity(word);
  const isOutsider = !isCurated(word);
  const isPlural = /[^s]s$/.test(word) && !lookAlikes.has(word);
  const isPast = word.endsWith('ed') && !lookAlikes.has(word);
  return {
    rarity: (level - 35) / 10,
    // A curated word was vetted, so these two count against outsiders alone.
    obscurity: isOutsider ? Math.max(level - 50, 0) / 10 : 0,
    barred: Number(isOutsider && (isPlural || isPast || isOffensive(word))),
    inflected: Number(isPast || comparatives.has(word) || /[aeiouy].?ing$/.test(word)),
    headword: Number(headwords.has(word)),
    repeatsLetter: Number(/(.).*\1/.test(word)),
    endsInY: Number(word.endsWith('y')),
  };
}

/** How readily a word is picked beside others of its kind. A plain word of SCOWL level 35 has 1. */
export function appealOf(traits: Traits, taste: Traits): number {
  let score = 0;
  for (const trait of TRAITS) score += traits[trait] * taste[trait];
  return Math.exp(score);
}
