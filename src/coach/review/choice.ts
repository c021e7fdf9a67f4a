import { type GameTurn, likelyIn } from '../../solver/game-turn.ts';
import { fewestHolding, NEARLY_ALL } from '../../solver/odds/likely.ts';
import { allGreen, isWin } from '../../wordle/feedback.ts';
import { countLetter } from '../../wordle/word.ts';
import { bucketsOf, candidatesOf } from '../describe.ts';
import type { Candidate } from '../types.ts';
import type { Comparison } from './searches.ts';

/** Colours that a guess can get, and the likely words that give them, likeliest first. */
export interface Left {
  colours: string;
  likely: readonly string[];
}

/** A letter is worth testing when at least this share of the odds has it, and as much lacks it. */
const WORTH_TESTING = 0.08;
/** Odds of 40 to 60 are still a toss-up. */
const CLOSE_ODDS = 2 / 3;
/** A chance of being the answer from which it is a reason to play a word. */
export const REAL_CHANCE = 0.15;

/** Whether the words that give a guess these colours are look-alikes: they differ in two places at most. */
export function isAlike(colours: string): boolean {
  return countLetter(colours, 'g') >= colours.length - 2;
}

/** A position as its player faced it: the words that fitted, and what any guess would do with them. */
export class Situation {
  /** Likeliest first. */
  readonly candidates: Candidate[];
  /** The words that a player would think of. Reasons count these, since the rest hardly matter. */
  readonly likely: readonly string[];

  constructor(readonly turn: GameTurn) {
    this.candidates = candidatesOf(turn);
    this.likely = turn.candidates.slice(0, likelyIn(turn));
  }

  /** What a miss with the word can leave, likeliest first. */
  groupsOf(word: string): (Left & { probability: number })[] {
    return bucketsOf(this.turn, word).flatMap(({ colours, probability, words, likelyCount }) =>
      words[0] === word ? [] : { colours, probability, likely: words.slice(0, likelyCount) },
    );
  }

  /** How many of the likely words a miss with the word leaves, at worst. */
  mostLeftBy(word: string): number {
    return Math.max(0, ...this.groupsOf(word).map(({ likely }) => likely.length));
  }

  /** How many of the likely words a miss with the word leaves, on average. */
  leftBy(word: string): number {
    const groups = this.groupsOf(word);
    const miss = groups.reduce((sum, { probability }) => sum + probability, 0);
    return groups.reduce((sum, each) => sum + (each.probability / miss) * Math.max(each.likely.length, 1), 0);
  }

  /** The chance that the answer passes the test. */
  chanceThat(test: (word: string) => boolean): number {
    return this.candidates.reduce((sum, { word, probability }) => sum + (test(word) ? probability : 0), 0);
  }

  shareOf(letter: string): number {
    return this.chanceThat((word) => word.includes(letter));
  }

  /** The word's letters that no earlier row has tried, each once. */
  newLettersOf(word: string): string[] {
    return [...new Set(word)].filter((letter) => !this.turn.rows.some((row) => row.word.includes(letter)));
  }

  /** Those of its new letters whose colour was in real doubt. */
  testedBy(word: string): string[] {
    return this.newLettersOf(word).filter((it) => Math.abs(this.shareOf(it) - 0.5) <= 0.5 - WORTH_TESTING);
  }
}

/** One row of a game: its situation, the guess beside the best one, and what came of it. */
export class Choice extends Situation {
  constructor(
    turn: GameTurn,
    readonly comparison: Comparison,
    /** Its words are those that were likely after the row. A win leaves none. */
    readonly result: Left,
  ) {
    super(turn);
  }

  /** The guess, as a sentence spells it. */
  get name(): string {
    return this.comparison.played.word.toUpperCase();
  }

  get isWin(): boolean {
    return isWin(this.result.colours);
  }

  /**
   * Whether the row came down to picking among a few words that tell as much as each other, at odds so
   * close that a player could not know which was likelier.
   */
  get isTossUp(): boolean {
    const { best, played } = this.comparison;
    if (played.word === best.word || best.probability < REAL_CHANCE) return false;
    if (played.probability < CLOSE_ODDS * best.probability) return false;
    // Skill rests on this, so it counts long shots too, whichever words the sentences call likely.
    const { candidates, weights } = this.turn;
    const counting = weights ? fewestHolding(weights, NEARLY_ALL) : candidates.length;
    const sizes = (word: string): string =>
      [...this.turn.split(word)]
        .flatMap(
          ([pattern, bucket]) =>
            (pattern !== allGreen(word.length) && bucket.filter((i) => i < counting).length) || [],
        )
        .sort()
        .join();
    return this.turn.rowsLeft === 1 || sizes(played.word) === sizes(best.word);
  }

  /** Whether hard mode left nothing better than to try look-alikes one by one. */
  get isStuck(): boolean {
    const { hard, rows, rowsLeft } = this.turn;
    const { best } = this.comparison;
    if (!hard || rows.length === 0 || rowsLeft === 1 || this.likely.length < 3) return false;
    const isOneByOne = best.isCandidate && this.mostLeftBy(best.word) === this.likely.length - 1;
    return isOneByOne && isAlike(rows[rows.length - 1].colours);
  }
}
