import { thinned } from '../../solver/util.ts';
import { ROUNDING } from '../../wording/numbers.ts';
import { hardModeRulesOf, lettersMissing } from '../../wordle/hard-mode.ts';
import { lengthOf } from '../../wordle/position.ts';
import { ALPHABET } from '../../wordle/word.ts';
import type { Candidate, WordsLeft } from '../types.ts';
import { stringsThatFit } from './board.ts';
import { type Fact, factsToWeigh } from './kinds.ts';

/** Facts are weighed on at most this many likely words. Their sentences then count all. */
const SAMPLE = 160;
/** A fact that holds less often than this would mislead. One that counts its words, "5 of the 8", may hold for fewer. */
const LEAST_TRUTH = { counted: 0.6, share: 0.7 };
/** Among this many look-alikes, a list of the letters that could fill the last gap leads to none of them. */
const CROWD = 4;
/** A fact must rule out half of what the board allows. The rest is a margin for the sampling of strings. */
const MOST_ALLOWED = 0.48;
/** Less news than this, in bits, is what a player assumes anyway, and more than `ENOUGH_BITS` is no more help. */
const LEAST_BITS = 0.5;
const ENOUGH_BITS = 3;
/** Up to this many words are counted out in a sentence, and more are given as a share. */
const COUNTABLE = 20;

const SHARES: [number, string][] = [
  [7 / 10, 'seven in ten'],
  [3 / 4, 'three in four'],
  [4 / 5, 'four in five'],
  [5 / 6, 'five in six'],
  [7 / 8, 'seven in eight'],
  [9 / 10, 'nine in ten'],
];

/** Rounding must not make a certain fact look doubtful, nor push it past 1. */
export function chanceOf(candidates: readonly Candidate[], holds: (word: string) => boolean): number {
  let sum = 0;
  for (const { word, probability } of candidates) if (holds(word)) sum += probability;
  return sum > 1 - 1e-10 ? 1 : sum;
}

/** `holding` of the `likely` words, in words. A rounded share says that it is one. */
function shareOf(holding: number, likely: number, words: string): string {
  if (likely <= COUNTABLE) return `${holding} of the ${likely} ${words}`;
  const share = holding / likely;
  if (share > 0.93) return `Nearly all the ${words}`;
  const [nearest, name] = SHARES.toSorted(([a], [b]) => Math.abs(a - share) - Math.abs(b - share))[0];
  const phrase = Math.abs(nearest - share) < 1e-9 ? name[0].toUpperCase() + name.slice(1) : `About ${name}`;
  return `${phrase} of the ${words}`;
}

/** The fact as a sentence about the likely words, which are what the count on screen leads with. */
function sentence({ says, pattern }: Fact, { candidates, likelyCount }: WordsLeft): string {
  const matcher = new RegExp(pattern);
  const size = likelyCount;
  const words = size === candidates.length ? 'words left' : 'likely words';
  const holding = candidates.slice(0, size).filter(({ word }) => matcher.test(word)).length;
  const singular = says.replace(/^\w+/, (verb) => (verb === 'have' ? 'has' : `${verb}s`));
  if (size === 1) return `The only ${candidates.length === 1 ? 'word left' : 'likely word'} ${singular}.`;
  if (holding === size) return `${size === 2 ? 'Both' : 'All the'} ${words} ${says}.`;
  return `${shareOf(holding, size, words)} ${says}.`;
}

/** How many letters a fact may give and still leave the player a word to find. */
function lettersToSpare({ position, likelyCount, givesAway }: WordsLeft): number {
  const open = lettersMissing(position);
  if (givesAway) return 0;
  if (open === 1) return likelyCount >= CROWD ? 1 : 0;
  return Math.min(open - 1, likelyCount <= 3 ? 1 : 2);
}

/**
 * The facts worth giving, the most helpful first: nearly always true of the likely words, seldom true of
 * strings that merely fit the board, and of a kind that brings words to mind. There may be none.
 */
export function factsAbout(left: WordsLeft): { text: string; pattern: string }[] {
  const { rows } = left.position;
  const board = hardModeRulesOf(rows, lengthOf(left.position));
  const words = thinned(left.candidates.slice(0, left.likelyCount), SAMPLE);
  const total = chanceOf(words, () => true);
  const spare = lettersToSpare(left);
  const leastTruth = words.length <= COUNTABLE ? LEAST_TRUTH.counted : LEAST_TRUTH.share;
  const anyStrings = stringsThatFit(rows, board, ALPHABET);
  // A player expects the usual letters, and knows that a word needs a vowel.
  const usualStrings = stringsThatFit(rows, board).filter((string) => /[aeiouy]/.test(string));

  function worth(fact: Fact): number {
    const pattern = new RegExp(fact.pattern);
    const holding = words.filter(({ word }) => pattern.test(word));
    // The sentence counts words and the odds weigh them, so a fact must hold up both ways.
    const truth = Math.min(holding.length / words.length, chanceOf(holding, () => true) / total);
    if (truth < leastTruth - ROUNDING) return 0;
    const shareIn = (strings: string[]): number =>
      (strings.filter((string) => pattern.test(string)).length + 1) / (strings.length + 1);
    if (shareIn(anyStrings) > MOST_ALLOWED) return 0;
    const news = Math.min(Math.log2(truth / shareIn(usualStrings)), ENOUGH_BITS);
    if (news < LEAST_BITS) return 0;
    return news * fact.use * truth ** 4;
  }

  return factsToWeigh(words, board)
    .filter(({ names }) => names <= spare)
    .map((fact) => ({ fact, worth: worth(fact) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .map(({ fact }) => ({ text: sentence(fact, left), pattern: fact.pattern }));
}
