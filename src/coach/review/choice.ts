import { type GameTurn, likelyIn } from '../../solver/game-turn.ts';
import { fewestHolding, NEARLY_ALL } from '../../solver/odds/likely.ts';
import { ALL_GREEN } from '../../wordle/feedback.ts';
import { countLetter } from '../../wordle/word.ts';
import { bucketsOf, candidatesOf } from '../describe.ts';
import type { Candidate } from '../types.ts';
import { type BrokenClue, brokenClues, wastesTile } from './clues.ts';
import { guessesOf } from './scores.ts';
import type { Comparison } from './yardstick.ts';

/** The words that give a guess the same colours. */
export interface Group {
  colours: string;
  probability: number;
  /** Those of them that were likely before the guess, likeliest first. */
  likely: string[];
}

/** A letter is worth testing when at least this share of the odds has it, and as much lacks it. */
const WORTH_TESTING = 0.08;

/** Look-alikes share this many places. */
export const SHARED_PLACES = 3;
/** A guess that costs less than this, in guesses, did its job. */
const SOUND_COST = 0.2;
/** A count of words is clearly smaller than another when it is at most this share of it. */
export const CLEARLY_FEWER = 0.75;
/** Odds of 40 to 60 are still a toss-up. */
const CLOSE_ODDS = 2 / 3;
/** A chance of being the answer from which it is a reason to play a word. */
export const REAL_CHANCE = 0.15;

/** What came of a guess. */
export interface Result {
  colours: string;
  /** The likely words after it, likeliest first. A win leaves none. */
  likely: readonly string[];
}

/** One row as its player faced it: the words that fitted, the guess, the better one and what came of it. */
export class Choice {
  /** Likeliest first. */
  readonly candidates: Candidate[];
  /** The words that a player would think of. Reasons count these, since the rest hardly matter. */
  readonly likely: ReadonlySet<string>;
  /** The clues that the guess goes against. */
  readonly broken: BrokenClue[];
  private readonly groups = new Map<string, Group[]>();

  constructor(
    readonly turn: GameTurn,
    readonly comparison: Comparison,
    readonly result: Result,
  ) {
    this.candidates = candidatesOf(turn);
    this.likely = new Set(turn.candidates.slice(0, likelyIn(turn)));
    this.broken = brokenClues(comparison.played.word, turn.rows);
  }

  /** The guess, as a sentence spells it. */
  get name(): string {
    return this.comparison.played.word.toUpperCase();
  }

  get isWin(): boolean {
    return this.result.colours === 'ggggg';
  }

  /** Whether the best guess tends to leave clearly fewer likely words, with a row left to use that. */
  get isBestSharper(): boolean {
    const { best, played } = this.comparison;
    return this.turn.rowsLeft > 1 && this.leftBy(best.word) < 0.95 * this.leftBy(played.word);
  }

  /**
   * Whether the guess sets known letters aside to test new ones. One that keeps half of the known
   * letters or more, and does badly, is taken for a try at the answer that forgot the rest.
   */
  get isProbe(): boolean {
    const { rows, rowsLeft } = this.turn;
    const { best, played } = this.comparison;
    const setAside = this.broken.filter((clue) => !wastesTile(clue)).length;
    const fresh = this.newLettersOf(played.word).length;
    if (rowsLeft === 1 || setAside === 0 || fresh < (setAside > 1 ? 2 : 3)) return false;
    const known = new Set(
      rows.flatMap(({ word, colours }) => [...word].filter((_, i) => colours[i] !== 'x')),
    );
    return 2 * setAside > known.size || guessesOf(played) - guessesOf(best) < SOUND_COST;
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
          ([pattern, bucket]) => (pattern !== ALL_GREEN && bucket.filter((i) => i < counting).length) || [],
        )
        .sort()
        .join();
    return this.turn.rowsLeft === 1 || sizes(played.word) === sizes(best.word);
  }

  /** Whether hard mode left nothing better than to try look-alikes one by one. */
  get isStuck(): boolean {
    const { best } = this.comparison;
    const greens = countLetter(this.turn.rows.at(-1)?.colours ?? '', 'g');
    if (!this.turn.hard || this.turn.rowsLeft === 1 || greens < SHARED_PLACES || this.likely.size < 3)
      return false;
    return best.isCandidate && this.mostLeftBy(best.word) === this.likely.size - 1;
  }

  /** What a miss with the word can leave, likeliest first. */
  groupsOf(word: string): Group[] {
    const groups =
      this.groups.get(word) ??
      bucketsOf(this.turn, word)
        .filter(({ colours }) => colours !== 'ggggg')
        .map(({ colours, probability, words }) => ({
          colours,
          probability,
          likely: words.filter((each) => this.likely.has(each)),
        }));
    this.groups.set(word, groups);
    return groups;
  }

  /** How many likely words a miss with the word leaves, at worst. */
  mostLeftBy(word: string): number {
    const most = Math.max(0, ...this.groupsOf(word).map(({ likely }) => likely.length));
    // Rarer words may have become likely after the row, and its worst case must not read as better than its result.
    const real = word === this.comparison.played.word ? this.result.likely.length : 0;
    return most > 1 && real < this.likely.size ? Math.max(most, real) : most;
  }

  /** How many likely words a miss with the word leaves, on average. */
  leftBy(word: string): number {
    const groups = this.groupsOf(word);
    const miss = groups.reduce((sum, { probability }) => sum + probability, 0);
    return groups.reduce(
      (sum, { probability, likely }) => sum + (probability / miss) * Math.max(likely.length, 1),
      0,
    );
  }

  /** The chance that the answer has the letter, at least so many times. */
  shareOf(letter: string, times = 1): number {
    return this.candidates.reduce(
      (sum, { word, probability }) => sum + (countLetter(word, letter) >= times ? probability : 0),
      0,
    );
  }

  /** The word's letters that no earlier row has tried, each once. */
  newLettersOf(word: string): string[] {
    return [...new Set(word)].filter((letter) => !this.turn.rows.some((row) => row.word.includes(letter)));
  }

  /** Those of its new letters whose colour was in real doubt. */
  testedBy(word: string): string[] {
    return this.newLettersOf(word).filter(
      (letter) => Math.abs(this.shareOf(letter) - 0.5) <= 0.5 - WORTH_TESTING,
    );
  }
}
