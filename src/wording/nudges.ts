// The nudges are the hints between the count and a whole word: a fact, a crossword clue and a letter. All three
// are true of one word that fits. The coach works them out for each word, and here the ranking picks the word.
import { ORDINALS } from '../wordle/word.ts';
import { whole } from './numbers.ts';

export const NUDGES = ['fact', 'crossword', 'letter'] as const;

export type Nudge = (typeof NUDGES)[number];

/** What can be said of one word that fits. No ranking goes into it, so a deeper search cannot change it. */
export interface WordNudges {
  word: string;
  isLikely: boolean;
  isFamiliar: boolean;
  /** How well the word suits a clue. The highest come first. */
  tier: number;
  /** The best fact about the words left that is true of this one. `pattern` matches the words of which it is true. */
  fact?: { text: string; pattern: string };
  clue?: string;
  /** The place of the letter to show, counting from 0. */
  place: number;
}

/** What the nudges read of an analysis. */
export interface NudgedAdvice {
  count: number;
  likelyCount: number;
  suggestions: readonly { word: string }[];
  trap?: object;
}

/**
 * The words in the order of "Another clue": the best guess if it is familiar, and then the likely words by tier.
 * Within a tier the other suggestions lead.
 */
export function inClueOrder(words: readonly WordNudges[], { suggestions }: NudgedAdvice): WordNudges[] {
  const best = words.filter(({ word, isFamiliar }) => isFamiliar && word === suggestions[0]?.word);
  const worstFirst = suggestions.map(({ word }) => word).reverse();
  const others = words
    .filter((each) => each.isLikely && !best.includes(each))
    .sort((a, b) => b.tier - a.tier || worstFirst.indexOf(b.word) - worstFirst.indexOf(a.word));
  return [...best, ...others];
}

/** What comes before a clue, so that nobody takes its word for the answer. */
function leadIn({ word, isLikely }: WordNudges, isFirst: boolean, advice: NudgedAdvice): string {
  const { count, likelyCount, suggestions, trap } = advice;
  if (count === 1) return 'The only word left';
  if (isLikely && likelyCount === 1) return 'The only likely word';
  // In a trap, a word that fits is no good guess unless it is the best one.
  const first = trap && word !== suggestions[0]?.word ? 'A word that fits' : 'A good word to try';
  const among = `one of ${whole(likelyCount)} ${likelyCount < count ? 'likely' : 'left'}`;
  return `${isFirst ? first : 'Another word that fits'}, ${isLikely ? among : 'though a long shot'}`;
}

/** Such as "It starts with R." "It" is the word of the clue, if there was one. */
function letterSentence({ word, place, clue }: WordNudges): string {
  const [subject, letter] = [clue ? 'It' : 'One word that fits', word[place].toUpperCase()];
  if (place === 0) return `${subject} starts with ${letter}.`;
  if (place === word.length - 1) return `${subject} ends in ${letter}.`;
  return `${subject} has ${letter} as its ${ORDINALS[place]} letter.`;
}

/** The sentence of each nudge that a word has. */
export type NudgeTexts = Partial<Record<Nudge, string>>;

export function nudgeTexts(nudges: WordNudges, isFirst: boolean, advice: NudgedAdvice): NudgeTexts {
  const { fact, clue } = nudges;
  return {
    ...(fact && { fact: fact.text }),
    ...(clue && { crossword: `${leadIn(nudges, isFirst, advice)}: ${clue}.` }),
    letter: letterSentence(nudges),
  };
}
