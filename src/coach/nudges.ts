// The hints that come before a whole word: a fact, a crossword clue and a letter.
import { isCrude, isCurated } from '../solver/words/lists.ts';
import { hasNudges, type Ranked, rankedIn } from '../wording/ladder.ts';
import { whole } from '../wording/numbers.ts';
import { feedback } from '../wordle/feedback.ts';
import { hardModeRulesOf } from '../wordle/hard-mode.ts';
import { ALPHABET, stringsThatFit } from './facts/board.ts';
import { bestFact, chanceOf } from './facts/choose.ts';
import type { ClueTable } from './meanings.ts';
import type { AdviceWithWords, Candidate, Nudges, WordsLeft } from './types.ts';

/** How many of the likeliest words may get a clue, and how many each is tried against. */
const CONTENDERS = 30;
const RIVALS = 150;
/** What a bit of information is worth beside the chance of winning at once, both in guesses saved. */
const GUESSES_PER_BIT = 0.3;
/** With this chance of being the answer, a word counts as familiar though it is no original answer. */
const PROBABLE = 0.2;

/** The clue and the letter that lead to one word. A word with no written clue has only the letter. */
export type WordHints = Pick<Nudges, 'meaning'> & Required<Pick<Nudges, 'letter'>>;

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

const isFamiliar = ({ word, probability }: Candidate): boolean => isCurated(word) || probability >= PROBABLE;

/**
 * The words to give clues to: the best guess if it fits and is familiar, and then the likely words. Among
 * those the familiar come first, then those that agree with the fact, and then the better guesses.
 */
function wordsToClue(left: WordsLeft, ranked: Ranked, fact: RegExp | undefined, clues: ClueTable): string[] {
  const likely = left.candidates.slice(0, left.likelyCount);
  const rivals = likely.slice(0, RIVALS);
  const [bestGuess] = ranked.words;
  const best = left.candidates.filter(
    (each) => each.word === bestGuess && clues[bestGuess] && isFamiliar(each),
  );
  const standing = (each: Candidate): number =>
    4 * Number(isFamiliar(each)) + 2 * Number(!isCrude(each.word)) + Number(fact?.test(each.word) ?? true);
  const lead = (word: string): number => ranked.words.toReversed().indexOf(word);
  const others = likely
    .filter((each) => clues[each.word] && !best.includes(each))
    .sort((a, b) => standing(b) - standing(a) || lead(b.word) - lead(a.word))
    .slice(0, CONTENDERS)
    .map((each) => ({ ...each, promise: promise(each, rivals) }))
    .sort((a, b) => standing(b) - standing(a) || lead(b.word) - lead(a.word) || b.promise - a.promise);
  return [...best, ...others].map(({ word }) => word);
}

/** What comes before a clue, so that nobody takes its word for the answer. */
function leadIn(word: string, isFirst: boolean, left: WordsLeft, { words, isTrap }: Ranked): string {
  const { candidates, count, likelyCount } = left;
  if (count === 1) return 'The only word left';
  const isLikely = candidates.slice(0, likelyCount).some((each) => each.word === word);
  if (isLikely && likelyCount === 1) return 'The only likely word';
  const first = isTrap && word !== words[0] ? 'A word that fits' : 'A good word to try';
  const among = `one of ${whole(likelyCount)} ${likelyCount < count ? 'likely' : 'left'}`;
  return `${isFirst ? first : 'Another word that fits'}, ${isLikely ? among : 'though a long shot'}`;
}

/** The place in `word` whose letter is the most news: one that neither the board nor the fact has shown. */
function placeToShow(word: string, open: number[], fact: RegExp | undefined, strings: string[]): number {
  const news = (place: number): number => {
    const shown = strings.every((string) => string[place] === word[place]);
    const fitting = [...ALPHABET].filter((letter) => fact?.test([...word].with(place, letter).join('')));
    const told = fitting.join('') === word[place];
    // A first letter brings a word to mind best, and a consonant better than a vowel.
    return (
      -8 * Number(shown) - 4 * Number(told) + 2 * Number(place === 0) + Number(!'aeiou'.includes(word[place]))
    );
  };
  return open.toSorted((a, b) => news(b) - news(a))[0];
}

const isOpen = ({ candidates, position }: WordsLeft): boolean => candidates.length > 0 && hasNudges(position);

/** A fact about the words left, if there is one worth giving. It needs no ranking and no clues. */
export function factFor(left: WordsLeft): Nudges['clue'] {
  return isOpen(left) ? bestFact(left) : undefined;
}

/** The hints for each word in turn, as "Another clue" goes through them. */
export function wordHintsFor(left: WordsLeft, ranked: Ranked, clues: ClueTable): WordHints[] {
  if (!isOpen(left)) return [];
  const { position, candidates } = left;
  const board = hardModeRulesOf(position.rows);
  const open = [...board.greens.keys()].filter((place) => !board.greens[place]);
  const strings = stringsThatFit(position.rows, board);
  const pattern = bestFact(left)?.pattern;
  const fact = pattern === undefined ? undefined : new RegExp(pattern);
  const letterOf = (word: string): WordHints['letter'] => {
    const place = placeToShow(word, open, fact, strings);
    const probability = chanceOf(candidates, (each) => each[place] === word[place]);
    return { word, place: place + 1, letter: word[place], probability };
  };
  const words = wordsToClue(left, ranked, fact, clues);
  if (words.length === 0) return [{ letter: letterOf(candidates[0].word) }];
  return words.map((word, i) => ({
    meaning: { word, text: `${leadIn(word, i === 0, left, ranked)}: ${clues[word]}.` },
    letter: letterOf(word),
  }));
}

export function nudgesFor(advice: AdviceWithWords, clues: ClueTable): Nudges {
  const clue = factFor(advice);
  return { ...(clue && { clue }), ...wordHintsFor(advice, rankedIn(advice), clues)[0] };
}
