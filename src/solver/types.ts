import type { PastAnswer } from '../wordle/dates.ts';
import type { Outcome, Position } from '../wordle/position.ts';
import type { Strategy } from './strategies/strategy.ts';

export type BuiltInStrategy =
  'best' | 'entropy' | 'expected-size' | 'minimax' | 'frequency' | 'random' | 'blend' | 'sweep';

/** Which words may be the answer. */
export type PoolName = 'likely' | 'curated' | 'all';

/** Which words may be guessed: the remaining candidates, or every accepted word. */
export type GuessPool = 'answers' | 'all';

/**
 * `opening` comes from the table, `heuristic` from a one-move score, `searched` from an unfinished
 * search and `proven` from a finished one.
 */
export type Quality = 'opening' | 'heuristic' | 'searched' | 'proven';

/** Caches are keyed by the identity of the lists, so pass the same arrays again and never change them. */
export interface SolverOptions {
  /** A built-in or registered strategy. Default `best`. */
  strategy?: BuiltInStrategy | (string & {}) | Strategy;
  /** Default `likely`. */
  pool?: PoolName;
  /** Default: the strategy's own. */
  guessPool?: GuessPool;
  /** Replaces the accepted words, and so the pools `all` and `likely`. */
  allowed?: readonly string[];
  /** Replaces the pool by these words, all equally likely. */
  answers?: readonly string[];
  /** Words that the game refused: never suggested, never candidates. */
  refused?: readonly string[];
  /** Keeps offensive words from being probes, and marks them. Default: true unless `allowed` is given. */
  avoidOffensive?: boolean;
  firstGuess?: string;
  /** For the strategy `random`. Default 0. */
  seed?: number;
  /** Past answers, for the pool `likely`. Those on or after the position's date are ignored. */
  history?: readonly PastAnswer[];
}

export interface AnalyseOptions extends SolverOptions {
  /** Lifts the search budget. */
  prove?: boolean;
  /** A word to judge beside the suggestions. */
  tryWord?: string;
  /** Judges `tryWord` even if the game would refuse it, as a review of a played row must. */
  tryAnyway?: boolean;
}

export interface Candidate {
  word: string;
  probability: number;
  /** Present on a word that views mask until it is clicked. */
  offensive?: true;
}

export interface Suggestion {
  word: string;
  /** From now, this guess included. A lost game counts the rows that it used. */
  expectedGuesses: number;
  winChance: number;
  isCandidate: boolean;
  /** The chance that this word is the answer. */
  probability: number;
  /** The information that its colours give. */
  bits: number;
  /** How many different colourings it can get. */
  buckets: number;
  largestBucket: number;
  /** How many candidates it leaves on average; a win leaves none. */
  expectedLeft: number;
  offensive?: true;
}

/** The candidates that give a guess the same colours, likeliest first. */
export interface Bucket {
  colours: string;
  probability: number;
  words: string[];
}

export interface IllegalTry {
  word: string;
  legal: false;
  reason: string;
}

export interface LegalTry extends Suggestion {
  legal: true;
  /** Whether it can be the answer and, if not, which clue rules it out. */
  reason: string;
  /** Likeliest bucket first. */
  split: Bucket[];
}

export type Tried = IllegalTry | LegalTry;

/** New colours for one row, counted from 1, that would make an impossible board possible. */
export interface Repair {
  row: number;
  colours: string;
}

/** Guessing the candidates one by one may lose. */
export interface Trap {
  /** The letters that the words share, as in `_ight`. */
  shape: string;
  /** How many candidates have that shape. */
  size: number;
  /** The chance of losing when each guess is the likeliest remaining candidate. */
  loseChance: number;
  /** A legal guess that does better, when there is one. */
  probe?: Suggestion;
}

/** The hints that come before a whole word. Each is true of the candidates with its `probability`. */
export interface Nudges {
  /** Names no word and places no letter. */
  clue?: { text: string; probability: number };
  /** `place` counts from 1. */
  letter?: { place: number; letter: string; probability: number };
}

export interface Analysis {
  /** The position that this is advice for. */
  position: Position;
  status: Outcome | 'impossible';
  strategy: string;
  count: number;
  /** How many of the candidates are worth thinking of; equal to `count` on an unweighted pool. */
  likelyCount: number;
  /** Likeliest first. */
  candidates: Candidate[];
  /** Best first, and never empty while playing. */
  suggestions: Suggestion[];
  quality: Quality;
  /** False while a better analysis of this position is still to come. */
  final: boolean;
  /** No word of the pool fitted, so all accepted words were used. */
  widened: boolean;
  /** One candidate is left, or one has 90% or more: views ask before they show a word. */
  givesAway: boolean;
  repairs: Repair[];
  nudges: Nudges;
  trap?: Trap;
  /** With `tryWord`. A legal word's figures come with the final analysis. */
  tried?: Tried;
}

/**
 * Long work that pauses every few milliseconds by yielding undefined, and may yield interim results.
 * Call `return` on one that you abandon, so that it gives back its memory.
 */
export type Steps<Result, Interim = never> = Generator<Interim | undefined, Result, undefined>;

export interface PlayOptions extends SolverOptions {
  hard?: boolean;
  date?: string;
}

export interface Game {
  answer: string;
  guesses: string[];
  solved: boolean;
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

export interface Review {
  position: Position;
  status: Outcome;
  rows: ReviewedRow[];
  /** Means over the rows. */
  skill: number;
  luck: number;
  /** To share: no letter of any guess or of the answer. */
  summary: string;
}
