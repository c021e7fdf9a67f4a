import type { Habit } from '../../wording/habits.ts';
import type { Outcome, Position, Row } from '../../wordle/position.ts';
import type { Candidate } from '../types.ts';

export type FindingKind =
  | 'ignored-clue'
  | 'trap'
  | 'trap-risk'
  | 'unlikely-word'
  | 'needless-probe'
  | 'dead-letters'
  | 'weak-opener'
  | 'weak-split';

/** Why a guess fell short of the best. */
export interface Finding {
  kind: FindingKind;
  /** The habit whose tip would have saved much of the cost, if there is one. An opener has none. */
  habit?: Habit;
  /** Names no word but the one played, and ends with the row's cost. */
  text: string;
  /** In guesses. */
  cost: number;
  /** The earlier tiles that an ignored clue was on. Rows and places count from 1. */
  tiles?: { row: number; place: number }[];
}

export interface ReviewedRow {
  word: string;
  colours: string;
  /** Candidates before and after the row. */
  before: number;
  after: number;
  /** From 0 to 100; a best guess has 100. */
  skill: number;
  /** From 0 to 100; over all answers it averages 50. */
  luck: number;
  best: string;
  /** Present when `best` is a word that views mask until it is clicked. */
  bestIsOffensive?: true;
  /** Names no word but the one played. */
  sentence: string;
}

/** A row with all that a review says of it. `best`, `why` and `wordsLeft` may give the answer away. */
export interface ExplainedRow extends ReviewedRow {
  /** The guesses that it is expected to take beyond the best guess's, a lost game counting 7. */
  cost: number;
  /** The chance of winning that it gave up. */
  risk: number;
  /** No word that Sidle knows fitted before it, or it won with one that Sidle lacks. Its scores are then no verdict. */
  isUnjudged?: true;
  /** One at most. An excellent guess has none. */
  findings: Finding[];
  /** What `best` does better, without naming it. Absent when the row has full skill, and empty for an opener with no finding. */
  why?: string;
  /** That the word had been an answer before. It costs no skill. */
  note?: string;
  /** The likeliest of the words that still fitted after it, 100 at most. A win leaves none. */
  wordsLeft: Candidate[];
  /** How many of the `before` words, and of the `after` words, are worth thinking of. */
  likelyBefore: number;
  likelyAfter: number;
}

export interface Review {
  position: Position;
  status: Outcome;
  rows: ReviewedRow[];
  /** Means over the rows. */
  skill: number;
  luck: number;
  /** To share: a heading, the squares and a line of scores. It has no letter of any guess or of the answer. */
  summary: string;
}

/** The finding that is most worth learning from. `better`, `why` and `examples` may give the answer away. */
export interface Lesson {
  kind: FindingKind;
  habit: Habit;
  /** Counted from 1. Never the opener or the winning row. */
  row: number;
  /** Advice that would serve in another game. */
  tip: string;
  /** How the row went against the tip. It names no word but the one played. */
  text: string;
  /** A familiar word that follows the tip, and what it does better, without naming it. */
  better: string;
  why: string;
  /** Up to three words that fitted, to each of which `better` gives different colours. */
  examples: string[];
}

/** The game that Sidle would have played. */
export interface OwnGame {
  answer: string;
  /** True when the answer is not known, and the likeliest word left stands in for it. */
  supposed: boolean;
  /** If Sidle's list lacks the answer, they end once no word that it knows fits, which counts as a loss. */
  rows: (Row & { offensive?: true })[];
}

export interface ExplainedReview extends Review {
  rows: ExplainedRow[];
  /** The guesses that best play expects from an empty board, a lost game counting 7. */
  par: number;
  /** One short sentence of congratulation, praise or sympathy. It names no word. */
  headline: string;
  /** Absent when no finding is worth teaching. */
  lesson?: Lesson;
  /** Absent while the game goes on. */
  ownGame?: OwnGame;
  /** An estimate of the guesses that players take for this answer. Only once the game is won or its answer given. */
  typicalGuesses?: number;
  /** With it, the estimated shares of players who take one to six guesses, or lose. */
  spread?: number[];
  /** Why hints gave other figures. Only when their options differ from the yardstick. */
  unlikeHints?: string;
}

/** A review's first rows, while the rest are being worked out. */
export type ReviewSoFar = Pick<ExplainedReview, 'position' | 'status' | 'rows'>;

export type ScoredGame = Omit<
  ExplainedReview,
  'summary' | 'headline' | 'ownGame' | 'typicalGuesses' | 'spread'
>;

/** What History keeps of a review. */
export interface Grade {
  skill: number;
  luck: number;
  par: number;
  /** The guesses of Sidle's own game, a lost one counting 7. Absent when it was not played, or the answer is unknown. */
  sidle?: number;
  /** No findings were looked for, so no row has a `kind`. */
  isBrief?: boolean;
  /** `kind` is the habit of the row's finding. */
  rows: { cost: number; kind?: Habit }[];
}

/** A review's figures alone. Its rows have `findings` only if they were looked for. */
export interface GameScores extends Pick<ExplainedReview, 'skill' | 'luck' | 'par' | 'ownGame'> {
  rows: { cost: number; findings?: Finding[] }[];
}
