import words from '../../../data/words.json' with { type: 'json' };

/** The words that Sidle knows the game to accept, sorted. */
export const ACCEPTED_WORDS: readonly string[] = Object.freeze(words.accepted.split(' '));

/** The game's original answers, sorted. */
export const CURATED_WORDS: readonly string[] = Object.freeze(words.curated.split(' '));

const places = new Map(ACCEPTED_WORDS.map((word, place) => [word, place]));

/** Reads a figure of each word from one base-36 digit. The last digit serves every word that is not bundled. */
function figures(digits: string, unit: number): (word: string) => number {
  return (word) => unit * Number.parseInt(digits[places.get(word) ?? places.size], 36);
}

function among(list: string): (word: string) => boolean {
  const members = new Set(list.split(' '));
  return (word) => members.has(word);
}

/** The word's SCOWL level, from 10 for the commonest words to 80 for those that it lacks. It breaks ties. */
export const familiarity = figures(words.levels, 5);

/** How well players know the word: 9 is everyone, 7 nearly everyone, 5 about half, 3 crossword fans, 0 nobody. */
export const howWellKnown = figures(words.known, 0.5);

/** How well a word that is not curated would suit the editor: 9 is a natural answer, 5 possible, 0 never. */
export const suitability = figures(words.suitability, 0.5);

export const isCurated = among(words.curated);
export const isOffensive = among(words.offensive);

/** Offensive, or milder but still no word to tell a person to type. Some curated answers are crude. */
export const isCrude = among(`${words.offensive} ${words.crude}`);

/** Crude, or decent but no word to hand someone as a test, as JIHAD is not. */
export const isUnpleasant = among(`${words.offensive} ${words.crude} ${words.grim}`);

/** Whether views hide the word until it is asked for. The game's own answers are never hidden. */
export const isMasked = (word: string): boolean => isCrude(word) && !isCurated(word);

const onlyLooksInflected = among(words.lookAlikes);

/** A plural or other -S form, or a past tense in -ED. ATLAS and SHRED are neither. */
export const isInflected = (word: string): boolean => /([^s]s|ed)$/.test(word) && !onlyLooksInflected(word);

/** The least `howWellKnown` of a word that nearly everyone knows. */
export const WELL_KNOWN = 7;

/** Known words above this SCOWL level are mostly brands and slang, which players doubt that the game takes. */
const DICTIONARY_LEVEL = 50;

/** A word that people know, and would think of typing. */
export function isEveryday(word: string): boolean {
  const isOrdinary = howWellKnown(word) >= WELL_KNOWN && familiarity(word) <= DICTIONARY_LEVEL;
  return (isOrdinary || isCurated(word)) && !isUnpleasant(word);
}
