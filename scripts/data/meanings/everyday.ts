import type { Inflection } from './forms.ts';
import type { Sense, Synset } from './wordnet.ts';

/** A sense of the word itself, or of the base that it is a form of. */
export interface Reading {
  sense: Sense;
  synset: Synset;
  inflection?: Inflection;
}

interface Context {
  word: string;
  /** All that the word may mean. */
  readings: readonly Reading[];
  /** How well this reading fits the word's company, from 0 to 1 for the best. */
  company: number;
  levelOf(word: string): number;
}

/** WordNet's subjects, by the number in a sense key. */
const SUBJECTS = { act: 4, artifact: 6, food: 13, plant: 20 };

/**
 * How likely a reading is to be the one that a player thinks of first. The weights were fitted to
 * model-labelled senses of the original answers.
 */
export function everydayScore(
  { word, readings, company, levelOf }: Context,
  { sense, synset, inflection }: Reading,
): number {
  const { lemma, part } = sense;
  const opening = synset.definition.toLowerCase().split(';')[0];
  const words: string[] = opening.match(/[a-z]+/g) ?? [];
  const samePart = readings.filter((each) => each.sense.part === part && each.sense.lemma === lemma);
  const links = (symbol = ''): number =>
    synset.pointers.filter((each) => each.symbol.startsWith(symbol)).length;
  const subject = Number(sense.key.split(':')[1]);
  const signs: [weight: number, sign: number | boolean][] = [
    // How often it was met in WordNet's tagged texts, its place in WordNet's order, and its company.
    [0.9, Math.log1p(sense.uses)],
    [-0.7, Math.log(sense.rank)],
    [1.4, company],
    // A central idea has many links to others, and words derived from it.
    [0.8, Math.log1p(Math.min(links(), 20))],
    [0.3, Math.log1p(Math.min(links('+'), 15))],
    // The word's usual part of speech.
    [0.4, Math.log(samePart.length)],
    [0.5, Math.log1p(samePart.reduce((sum, each) => sum + each.sense.uses, 0))],
    // The word is the idea's first name, and not one of its rarer synonyms.
    [1.1, synset.words[0].toLowerCase() === lemma],
    // People think of a thing before an action, and of a fruit before its tree.
    [1.0, subject === SUBJECTS.food],
    [0.6, subject === SUBJECTS.artifact],
    [-0.5, subject === SUBJECTS.plant],
    [-1.1, subject === SUBJECTS.act],
    [-1.1, part === 'verb'],
    [-1.1, part === 'adverb'],
    // It is defined by the word itself, as in "provide with a wharf", so another sense is the root.
    [-1.2, words.some((each) => each.startsWith(lemma))],
    // It is a specialist's: rare words, a Latin name, a field or region, a narrow use, a capital.
    [-0.6, words.filter((each) => levelOf(each) > 50).length / (words.length + 2)],
    [-0.8, synset.words.some((each) => /^[A-Z][a-z]+ [a-z]+$/.test(each))],
    [-0.6, links(';') > 0 || /^\((?!of|used|usually)/.test(opening)],
    [-1.2, /^\((of|used)/.test(opening)],
    [-2.5, !synset.words.includes(lemma)],
    // A form such as DRUNK has a life of its own, but a word in -S is nearly always just that.
    [-2.3, inflection !== undefined && !word.endsWith('s')],
    // Unless that life is only "people who have been slain".
    [-2, !inflection && words.includes(word) && readings.some((each) => each.inflection)],
    // The base is a rarer word than the form, as GREE is than GREED.
    [-4, levelOf(lemma) > Math.max(levelOf(word), 50)],
  ];
  return signs.reduce((sum, [weight, sign]) => sum + weight * Number(sign), 0);
}
