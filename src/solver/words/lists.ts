import levels from '../../../data/familiarity.json' with { type: 'json' };
import words from '../../../data/words.json' with { type: 'json' };

/** The words that Sidle knows the game to accept, sorted. */
export const ACCEPTED_WORDS: readonly string[] = Object.freeze(words.accepted.split(' '));

/** The game's original answers, sorted. */
export const CURATED_WORDS: readonly string[] = Object.freeze(words.curated.split(' '));

/** The familiarity of a word that SCOWL does not list. */
const UNLISTED = 80;

/** The highest SCOWL level whose words most people know. */
export const EVERYDAY_LEVEL = 50;

const curated = new Set(CURATED_WORDS);
const offensive = new Set(words.offensive.split(' '));
const crude = new Set(words.crude.split(' '));
const grim = new Set(words.grim.split(' '));
const oddForms = new Set(words.oddForms.split(' '));

// Built on first use, so that a cold worker pays only for what it needs.
let levelOf: Map<string, number> | undefined;

export function isOffensive(word: string): boolean {
  return offensive.has(word);
}

/** The word's SCOWL level: 10 for the commonest words, up to 70 for the rarest listed. */
export function familiarity(word: string): number {
  if (!levelOf) {
    levelOf = new Map();
    for (const [level, list] of Object.entries(levels)) {
      for (const each of list.split(' ')) levelOf.set(each, Number(level));
    }
  }
  return levelOf.get(word) ?? UNLISTED;
}

/** Offensive, or milder but still no word to tell a person to type. Some curated answers are crude. */
export function isCrude(word: string): boolean {
  return crude.has(word) || offensive.has(word);
}

/** Crude, or decent but no word to hand someone as a test, as JIHAD is not. */
export function isUnpleasant(word: string): boolean {
  return isCrude(word) || grim.has(word);
}

export function isCurated(word: string): boolean {
  return curated.has(word);
}

/** Whether views hide the word until it is asked for. The game's own answers are never hidden. */
export function isMasked(word: string): boolean {
  return isCrude(word) && !isCurated(word);
}

/** A word that people say and would not mind typing: curated, or familiar and no odd form such as BALDS. */
export function isEveryday(word: string): boolean {
  const isSaid = isCurated(word) || (familiarity(word) <= EVERYDAY_LEVEL && !oddForms.has(word));
  return isSaid && !isUnpleasant(word);
}
