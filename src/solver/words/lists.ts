import daily from '../../../data/words.json' with { type: 'json' };
import { DAILY_LENGTH, isWordLength } from '../../wordle/word.ts';
import { customData, type WordFile } from '../custom-data.ts';

type Words = readonly string[];

/** A file's accepted words. Each is written without the letters that it starts with in common with the one before. */
function acceptedIn(file: WordFile): string[] {
  const words = file.accepted.split(' ');
  for (let i = 1; i < words.length; i++) words[i] = words[i - 1].slice(0, -words[i].length) + words[i];
  return words;
}

/** A word file, ready to look words up in. */
function dictionaryFrom(file: WordFile) {
  const accepted: Words = Object.freeze(acceptedIn(file));
  const setOf = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(' '));
  return {
    file,
    accepted,
    places: new Map(accepted.map((word, place) => [word, place])),
    curated: setOf(file.curated),
    offensive: setOf(file.offensive),
    crude: setOf(file.offensive, file.crude),
    unpleasant: setOf(file.offensive, file.crude, file.grim),
    lookAlikes: setOf(file.lookAlikes),
  };
}

type Dictionary = ReturnType<typeof dictionaryFrom>;

/** By length. */
const dictionaries: Dictionary[] = [];

function dictionaryOf(length: number): Dictionary {
  if (dictionaries[length]) return dictionaries[length];
  // A string that no puzzle could have is in no list, so any serves.
  if (!isWordLength(length)) return dictionaryOf(DAILY_LENGTH);
  dictionaries[length] = dictionaryFrom((length !== DAILY_LENGTH && customData(length).words) || daily);
  return dictionaries[length];
}

/** The words of a length that Sidle knows, sorted. */
export const bundledWords = (length: number): Words => dictionaryOf(length).accepted;

/** The words that Sidle knows the daily game to accept, sorted. */
export const ACCEPTED_WORDS = bundledWords(DAILY_LENGTH);

/** The daily game's original answers, sorted. */
export const CURATED_WORDS: Words = Object.freeze(daily.curated.split(' '));

/** Reads a figure of each word from one base-36 digit. The last digit serves every word that is not bundled. */
function figures(name: 'levels' | 'known' | 'suitability', unit: number): (word: string) => number {
  return (word) => {
    const { file, places } = dictionaryOf(word.length);
    return unit * Number.parseInt(file[name][places.get(word) ?? places.size], 36);
  };
}

/** The word's SCOWL level, from 10 for the commonest words to 80 for those that it lacks. It breaks ties. */
export const familiarity = figures('levels', 5);

/** How well players know the word: 9 is everyone, 7 nearly everyone, 5 about half, 3 crossword fans, 0 nobody. */
export const howWellKnown = figures('known', 0.5);

/** How well a five-letter word that is not curated would suit the editor: 9 is a natural answer, 5 possible, 0 never. */
export const suitability = figures('suitability', 0.5);

export const isCurated = (word: string): boolean => dictionaryOf(word.length).curated.has(word);
export const isOffensive = (word: string): boolean => dictionaryOf(word.length).offensive.has(word);

/** Offensive, or milder but still no word to tell a person to type. Some curated answers are crude. */
export const isCrude = (word: string): boolean => dictionaryOf(word.length).crude.has(word);

/** Crude, or decent but no word to hand someone as a test, as JIHAD is not. */
export const isUnpleasant = (word: string): boolean => dictionaryOf(word.length).unpleasant.has(word);

/** Whether views hide the word until it is asked for. The game's own answers are never hidden. */
export const isMasked = (word: string): boolean => isCrude(word) && !isCurated(word);

/** A plural or other -S form, or a past tense in -ED. ATLAS and SHRED are neither. */
export const isInflected = (word: string): boolean =>
  /([^s]s|ed)$/.test(word) && !dictionaryOf(word.length).lookAlikes.has(word);

/** Neither inflected nor a verb in -ING. */
export const isBaseForm = (word: string): boolean =>
  !/([^s]s|ed|[aeiouy].*ing)$/.test(word) || dictionaryOf(word.length).lookAlikes.has(word);

/** The least `howWellKnown` of a word that nearly everyone knows. */
export const WELL_KNOWN = 7;

/** Known words above this SCOWL level are mostly brands and slang, which players doubt that the game takes. */
const DICTIONARY_LEVEL = 50;

/** A word that people know, and would think of typing. */
export function isEveryday(word: string): boolean {
  const isOrdinary = howWellKnown(word) >= WELL_KNOWN && familiarity(word) <= DICTIONARY_LEVEL;
  return (isOrdinary || isCurated(word)) && !isUnpleasant(word);
}
