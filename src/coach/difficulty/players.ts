// Ordinary players, simulated: each opens with a popular word, and then plays words that fit as they come
// to mind.

import { patternsOf } from '../../solver/kernel/kernel.ts';
import { drawn, seededRandom } from '../../solver/util.ts';
import {
  ACCEPTED_WORDS,
  CURATED_WORDS,
  howWellKnown,
  isCurated,
  isInflected,
  WELL_KNOWN,
} from '../../solver/words/lists.ts';
import { feedback } from '../../wordle/feedback.ts';
import { MAX_ROWS } from '../../wordle/position.ts';
import { ALPHABET } from '../../wordle/word.ts';

const OPENERS = `adieu audio stare raise crane slate arise irate train great house heart about later least
  react trace tears roast crate`.split(/\s+/);

const GAMES_PER_OPENER = 30;

/** The logarithm of each factor in how readily a word comes to mind. */
const RECALL = { known: 0.7, commonLetters: 4, repeatedLetter: -0.5, inflected: -1 };

interface Thought {
  word: string;
  /** How readily it comes to mind. */
  weight: number;
}

// Both are built on first use, so that a worker which reviews no game does not pay for them.
let letterShares: Map<string, number> | undefined;
let known: { words: string[]; thoughts: Thought[] } | undefined;

/** The share of the original answers that have the letter. */
export function shareWith(letter: string): number {
  letterShares ??= new Map(
    [...ALPHABET].map((each) => [
      each,
      CURATED_WORDS.filter((word) => word.includes(each)).length / CURATED_WORDS.length,
    ]),
  );
  return letterShares.get(letter) as number;
}

function thoughtOf(word: string): Thought {
  const letters = [...new Set(word)];
  const recall =
    RECALL.known * howWellKnown(word) +
    RECALL.commonLetters * letters.reduce((sum, letter) => sum + shareWith(letter), 0) +
    RECALL.repeatedLetter * (word.length - letters.length) +
    RECALL.inflected * Number(isInflected(word));
  return { word, weight: Math.exp(recall) };
}

const isKnown = (word: string): boolean => isCurated(word) || howWellKnown(word) >= WELL_KNOWN;

/** The words that players think of once the opener has its colours. The answer is always among them. */
function thoughtsAfter(opener: string, answer: string): Thought[] {
  if (!known) {
    const words = ACCEPTED_WORDS.filter(isKnown);
    known = { words, thoughts: words.map(thoughtOf) };
  }
  const [patterns, shown] = [patternsOf(opener, known.words), feedback(opener, answer)];
  const others = known.thoughts.filter(({ word }, i) => patterns[i] === shown && word !== answer);
  return [...others, thoughtOf(answer)];
}

/** The guesses of one game from its second row on. A loss counts 7. */
function playOn(afterOpener: readonly Thought[], answer: string, nextLot: () => number): number {
  let left = afterOpener;
  for (let row = 2; row <= MAX_ROWS; row++) {
    const guess = drawn(left, nextLot());
    if (guess === answer) return row;
    const shown = feedback(guess, answer);
    left = left.filter(({ word }) => feedback(guess, word) === shown);
  }
  return MAX_ROWS + 1;
}

/** The shares who take one to six guesses, or lose. The lots are fixed, so a word always gets the same. */
export function simulatedSpread(answer: string): number[] {
  const nextLot = seededRandom(0);
  const counts: number[] = Array(MAX_ROWS + 1).fill(0);
  for (const opener of OPENERS) {
    const thoughts = thoughtsAfter(opener, answer);
    for (let game = 0; game < GAMES_PER_OPENER; game++)
      counts[opener === answer ? 0 : playOn(thoughts, answer, nextLot) - 1]++;
  }
  return counts.map((count) => count / (OPENERS.length * GAMES_PER_OPENER));
}
