// Works out the nudges of each word that could get a clue. `wording/nudges.ts` picks the word and writes them.

import { isCrude, isCurated, isEveryday } from '../solver/words/lists.ts';
import { inClueOrder, nudgeTexts, type WordNudges } from '../wording/nudges.ts';
import { feedback } from '../wordle/feedback.ts';
import { hardModeRulesOf, lettersMissing } from '../wordle/hard-mode.ts';
import { lengthOf, type Position } from '../wordle/position.ts';
import { ALPHABET, isVowel } from '../wordle/word.ts';
import { stringsThatFit } from './facts/board.ts';
import { chanceOf, factsAbout } from './facts/choose.ts';
import type { ClueTable } from './meanings.ts';
import type { AdviceWithWords, Candidate, Nudges, WordsLeft } from './types.ts';

/** How many of the likeliest words may get a clue, and how many each is tried against. */
const CONTENDERS = 150;
/** What a bit of information is worth beside the chance of winning at once, both in guesses saved. */
const GUESSES_PER_BIT = 0.3;
/** With this chance of being the answer, a word counts as familiar though it is no usual answer. */
const PROBABLE = 0.2;

/** How good a guess a word that fits would be, in guesses saved. It stands in for the search beyond its few words. */
function promise({ word, probability }: Candidate, rivals: readonly Candidate[]): number {
  const total = chanceOf(rivals, () => true);
  const buckets = new Map<number, number>();
  for (const rival of rivals) {
    const colours = feedback(word, rival.word);
    buckets.set(colours, (buckets.get(colours) ?? 0) + rival.probability / total);
  }
  const bits = [...buckets.values()].reduce((sum, share) => sum - share * Math.log2(share), 0);
  return probability + GUESSES_PER_BIT * bits;
}

function isFamiliar({ word, probability }: Candidate, { custom }: Position): boolean {
  return (custom ? isEveryday(word) : isCurated(word)) || probability >= PROBABLE;
}

/** The words to give clues to, the better guesses first. Where no likely word has a clue, the likeliest alone. */
function contenders({ candidates, likelyCount, position }: WordsLeft, clues: ClueTable): Candidate[] {
  const likely = candidates.slice(0, likelyCount);
  if (!likely.some(({ word }) => clues[word])) return candidates.slice(0, 1);
  const rivals = likely.slice(0, CONTENDERS);
  // A familiar long shot gets its clue only if it turns out to be the best guess.
  return candidates
    .filter((each, i) => clues[each.word] && (i < likelyCount || isFamiliar(each, position)))
    .slice(0, CONTENDERS)
    .map((each) => ({ ...each, promise: promise(each, rivals) }))
    .sort((a, b) => b.promise - a.promise);
}

/** The place in `word` whose letter is the most news: one that neither the board nor the fact has shown. */
function placeToShow(word: string, open: number[], fact: RegExp | undefined, strings: string[]): number {
  const news = open.map((place) => {
    const isShown = strings.every((string) => string[place] === word[place]);
    const couldBe = (letter: string): boolean => !fact || fact.test([...word].with(place, letter).join(''));
    const isTold = ![...ALPHABET.replace(word[place], '')].some(couldBe);
    // A first letter brings a word to mind best, and a consonant better than a vowel.
    const use = 2 * Number(place === 0) + Number(!isVowel(word[place]));
    return use - 8 * Number(isShown) - 4 * Number(isTold);
  });
  return open[news.indexOf(Math.max(...news))];
}

/** The nudges of each word that could get a clue. A board whose every place has been green has none. */
export function nudgesByWord(left: WordsLeft, clues: ClueTable): WordNudges[] {
  const { rows } = left.position;
  if (left.status !== 'playing' || lettersMissing(left.position) === 0) return [];
  const board = hardModeRulesOf(rows, lengthOf(left.position));
  const open = [...board.greens.keys()].filter((place) => !board.greens[place]);
  const strings = stringsThatFit(rows, board);
  const facts = factsAbout(left);
  const likely = new Set(left.candidates.slice(0, left.likelyCount).map(({ word }) => word));
  return contenders(left, clues).map((candidate) => {
    const { word } = candidate;
    const fact = facts.find(({ pattern }) => new RegExp(pattern).test(word));
    return {
      word,
      isLikely: likely.has(word),
      isFamiliar: isFamiliar(candidate, left.position),
      tier:
        4 * Number(isFamiliar(candidate, left.position)) +
        2 * Number(!isCrude(word)) +
        Number(fact === facts[0]),
      fact,
      clue: clues[word],
      place: placeToShow(word, open, fact && new RegExp(fact.pattern), strings),
    };
  });
}

/** The first word's nudges with their chances, as the library and `--json` give them. */
export function nudgesFor(advice: AdviceWithWords, clues: ClueTable): Nudges {
  const [first] = inClueOrder(nudgesByWord(advice, clues), advice);
  if (!first) return {};
  const { word, fact, place } = first;
  const { crossword } = nudgeTexts(first, true, advice);
  const chance = (pattern: RegExp): number => chanceOf(advice.candidates, (each) => pattern.test(each));
  const letter = word[place];
  return {
    ...(fact && { clue: { ...fact, probability: chance(new RegExp(fact.pattern)) } }),
    ...(crossword && { meaning: { word, text: crossword } }),
    letter: { word, place: place + 1, letter, probability: chance(new RegExp(`^.{${place}}${letter}`)) },
  };
}
