import { type GameTurn, likelyIn } from '../../solver/game-turn.ts';
import { percentInWords, whole } from '../../wording/numbers.ts';
import { countLetter } from '../../wordle/word.ts';
import { bucketsOf, candidatesOf } from '../describe.ts';
import type { Candidate } from '../types.ts';
import { type BrokenClue, brokenClues, letterList, wastesTile } from './clues.ts';
import { guessesOf } from './scores.ts';
import type { Comparison } from './yardstick.ts';

/** The words that give a guess the same colours. */
export interface Group {
  colours: string;
  probability: number;
  /** How many of them were likely before the guess. */
  likely: number;
}

/** A letter is worth testing when at least this share of the odds has it, and as much lacks it. */
const WORTH_TESTING = 0.08;

/** Look-alikes share this many places. */
export const SHARED_PLACES = 3;
/** A guess that costs less than this, in guesses, did its job. */
const SOUND_COST = 0.2;
/** Odds of 40 to 60 are still a toss-up. */
const CLOSE_ODDS = 2 / 3;
/** A chance of being the answer from which it is a reason to play a word. */
export const REAL_CHANCE = 0.15;

/** One row as its player faced it: the words that fitted, the guess and the better one. */
export class Choice {
  /** Likeliest first. */
  readonly candidates: Candidate[];
  /** The words that a player would think of. Reasons count these, since the rest hardly matter. */
  readonly likely: ReadonlySet<string>;
  /** The clues that the guess goes against. */
  readonly broken: BrokenClue[];

  constructor(
    readonly turn: GameTurn,
    readonly comparison: Comparison,
  ) {
    this.candidates = candidatesOf(turn);
    this.likely = new Set(turn.candidates.slice(0, likelyIn(turn)));
    this.broken = brokenClues(comparison.played.word, turn.rows);
  }

  /** The guess, as a sentence spells it. */
  get name(): string {
    return this.comparison.played.word.toUpperCase();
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
    const sizes = (word: string): string =>
      this.groupsOf(word)
        .flatMap(({ likely }) => likely || [])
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
    return best.isCandidate && this.groupsOf(best.word).some(({ likely }) => likely === this.likely.size - 1);
  }

  /** What a miss with the word can leave, likeliest first. */
  groupsOf(word: string): Group[] {
    return bucketsOf(this.turn, word)
      .filter(({ colours }) => colours !== 'ggggg')
      .map(({ colours, probability, words }) => ({
        colours,
        probability,
        likely: words.filter((each) => this.likely.has(each)).length,
      }));
  }

  /** How many likely words a miss with the word leaves, on average. */
  leftBy(word: string): number {
    const groups = this.groupsOf(word);
    const miss = groups.reduce((sum, { probability }) => sum + probability, 0);
    return groups.reduce(
      (sum, { probability, likely }) => sum + (probability / miss) * Math.max(likely, 1),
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

/** What the best guess does better than the one played, in the two most telling respects. */
export function whyBetter(choice: Choice): string {
  const { best, played } = choice.comparison;
  if (choice.candidates.length === 1) return 'It was the only word that fitted.';
  const yours = choice.name;
  const reasons: string[] = [];

  if (best.probability >= REAL_CHANCE && best.probability > 1.25 * played.probability) {
    const against = played.isCandidate ? `, against ${percentInWords(played.probability)} for ${yours}` : '';
    reasons.push(`Its chance of being the answer was ${percentInWords(best.probability)}${against}.`);
  }
  const [left, leftByPlayed] = [best, played].map(({ word }) => choice.leftBy(word));
  if (choice.turn.rowsLeft > 1 && choice.likely.size > 2 && left < 0.95 * leftByPlayed) {
    const tested = choice.testedBy(best.word);
    const isNews = choice.turn.rows.length > 0 && tested.some((letter) => !played.word.includes(letter));
    const tests = isNews ? `tests ${letterList(tested)}${tested.length > 1 ? ' at once' : ''}, and ` : '';
    // Two averages that round alike need a decimal to show which is smaller.
    const close = left < 10 && (whole(left) === whole(leftByPlayed) || left < 1.5);
    const [own, other] = [left, leftByPlayed].map((count) =>
      close && count < 10 ? count.toFixed(1) : whole(count),
    );
    reasons.push(
      left < 1 + 1e-9
        ? `It ${tests}tells all the likely words apart.`
        : `It ${tests}leaves ${own} likely words on average, where ${yours} leaves ${other}.`,
    );
  }
  const safer = best.winChance - played.winChance;
  if (
    safer >= 0.01 &&
    percentInWords(best.winChance) !== percentInWords(played.winChance) &&
    choice.turn.rowsLeft > 1
  ) {
    reasons.push(
      `It wins ${percentInWords(best.winChance)} of games from here, against ${percentInWords(played.winChance)}.`,
    );
  }
  if (reasons.length > 0) return reasons.slice(0, 2).join(' ');
  if (played.isCandidate && best.probability >= REAL_CHANCE && best.probability > played.probability) {
    return 'It was a little likelier to be the answer.';
  }
  if (safer >= 0.002) return 'It is less likely to lose the game.';
  return best.isCandidate && !played.isCandidate
    ? 'It tells about as much, and could also be the answer.'
    : 'It tells about as much, but the words that it leaves are easier to tell apart.';
}
