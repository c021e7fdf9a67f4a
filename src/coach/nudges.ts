import { isCrude } from '../solver/words/lists.ts';
import { hasNudges } from '../wording/ladder.ts';
import { feedback } from '../wordle/feedback.ts';
import { hardModeRulesOf } from '../wordle/hard-mode.ts';
import { stringsThatFit } from './facts/board.ts';
import { bestFact, chanceOf } from './facts/choose.ts';
import { crosswordClue, entryFor, type MeaningTable } from './meanings.ts';
import type { Candidate, Nudges, WordsLeft } from './types.ts';

/** How many of the likeliest words may be the one described, and how many each is tried against. */
const CONTENDERS = 30;
const RIVALS = 150;
/** What a bit of information is worth beside the chance of winning at once, both in guesses saved. */
const GUESSES_PER_BIT = 0.3;

/** How good a guess a word that fits would be, in guesses saved. It does not wait for the search. */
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

/** The likely word that the later hints lead to: one that agrees with the fact and has a fair clue, if any does. */
function wordToDescribe(
  { candidates, likelyCount }: WordsLeft,
  fact: RegExp,
  meanings?: MeaningTable,
): string {
  const likely = candidates.slice(0, likelyCount);
  const agreeing = likely.filter(({ word, offensive }) => fact.test(word) && !offensive && !isCrude(word));
  const contenders = (agreeing.length > 0 ? agreeing : likely).slice(0, CONTENDERS);
  const rivals = likely.slice(0, RIVALS);
  const handicap = (word: string): number => {
    const entry = meanings && entryFor(meanings, word);
    return entry ? (entry.poorClue ? 0.25 : 0) : 1;
  };
  const [best] = contenders
    .map((each) => ({ word: each.word, worth: promise(each, rivals) - handicap(each.word) }))
    .sort((a, b) => b.worth - a.worth);
  return best.word;
}

/** The place in `word` whose letter is the most news: one that neither the board nor the fact has shown. */
function placeToShow(word: string, open: number[], fact: RegExp, strings: readonly string[]): number {
  const news = (place: number): number => {
    const shown = strings.every((string) => string[place] === word[place]);
    const told = !fact.test(`${word.slice(0, place)}_${word.slice(place + 1)}`);
    // A first letter brings a word to mind best, and a consonant better than a vowel.
    return (
      -8 * Number(shown) - 4 * Number(told) + 2 * Number(place === 0) + Number(!'aeiou'.includes(word[place]))
    );
  };
  return open.toSorted((a, b) => news(b) - news(a))[0];
}

/** The hints that come before a whole word. Without `meanings` there is no crossword clue. */
export function nudgesFor(left: WordsLeft, meanings?: MeaningTable): Nudges {
  const { position, candidates } = left;
  const board = hardModeRulesOf(position.rows);
  const open = [...board.greens.keys()].filter((place) => !board.greens[place]);
  if (candidates.length === 0 || !hasNudges(position)) return {};
  const strings = stringsThatFit(position.rows, board);
  const clue = bestFact(left, board, strings);
  const fact = new RegExp(clue.pattern);
  const word = wordToDescribe(left, fact, meanings);
  const place = placeToShow(word, open, fact, strings);
  const probability = chanceOf(candidates, (each) => each[place] === word[place]);
  const text = meanings && crosswordClue(meanings, word);
  return {
    clue,
    ...(text && { meaning: { word, text } }),
    letter: { word, place: place + 1, letter: word[place], probability },
  };
}
