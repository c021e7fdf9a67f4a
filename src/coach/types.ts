import type { ProofProgress, Quality, SolverOptions, Vocabulary } from '../solver/types.ts';
import type { Outcome, Position } from '../wordle/position.ts';

export interface AnalyseOptions extends SolverOptions {
  /** Lifts the search budget. */
  prove?: boolean;
  /** A word to judge beside the suggestions. */
  tryWord?: string;
  /** With the vocabulary `everyday`, also works out the analysis's `strict`. */
  strict?: boolean;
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
  /** Those figures as if only the `count` likely words fitted. Absent when every candidate is likely. */
  amongLikely?: { count: number; probability: number; largestBucket: number; expectedLeft: number };
  offensive?: true;
  /** Present on a word of the player's own that Sidle does not list, though the game may take it. */
  unlisted?: true;
  /** It comes first because it is the player's own opener, or the second word of their pair. */
  favourite?: true;
  /** With the vocabulary `everyday`: why a word outside it is offered. */
  obscure?: Obscure;
}

export interface Obscure {
  /** It has a real chance of being the answer, or wins at least one game in 100 more. */
  kind: 'likely' | 'wins';
  /** A sentence that does not name the word. */
  text: string;
}

/** The best guess with every word allowed, and what it gains over the first suggestion. */
export interface StrictOptimum extends Suggestion {
  quality: Quality;
  savedGuesses: number;
  extraWins: number;
  /** The gain, as a sentence that does not name the word. */
  text: string;
}

/** The candidates that give a guess the same colours, likeliest first. */
export interface Bucket {
  colours: string;
  probability: number;
  words: string[];
  /** How many of the `words` are likely. Absent when every candidate is. */
  likelyCount?: number;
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
  /** With `probe`: the most words of that shape that its colours can leave. Only at 1 does it separate them. */
  probeLeaves?: number;
  /** Those figures for the likely words alone. Absent when every word of the shape is likely. */
  amongLikely?: { size: number; probeLeaves?: number };
}

/** The hints that come before a whole word. */
export interface Nudges {
  /**
   * A fact about the words left, with its share in the sentence. It is true of the word of the other two.
   * `pattern` is the source of a regular
   * expression that matches the words of which it is true, and `probability` is their summed probability.
   * Absent when no fact is worth giving.
   */
  clue?: { text: string; pattern: string; probability: number };
  /** A crossword clue to `word`, which fits, after a few words on how likely it is. Absent when no likely word has a clue. */
  meaning?: { word: string; text: string };
  /** A letter of that same word. `place` counts from 1, and `probability` is the chance that the answer has it there. */
  letter?: { word: string; place: number; letter: string; probability: number };
}

/** How a position stands. No strategy or search goes into it, so it is known at once. */
export interface Standing {
  /** The position that this is advice for. */
  position: Position;
  status: Outcome | 'impossible';
  count: number;
  /** How many of the candidates are likely words, which come first; equal to `count` on an unweighted pool. */
  likelyCount: number;
  /** No word of the pool fitted, so all accepted words were used. */
  widened: boolean;
  /** One candidate is left, or one has 90% or more: views ask before they show a word. */
  givesAway: boolean;
  repairs: Repair[];
}

export interface WordsLeft extends Standing {
  /** Likeliest first. */
  candidates: Candidate[];
}

/** What to play. */
export interface Ranking {
  strategy: string;
  /** Which words the suggestions, and any proof, are drawn from. */
  vocabulary: Vocabulary;
  /** Best first. A final ranking has one at least while the game is on. */
  suggestions: Suggestion[];
  quality: Quality;
  /** False while a better ranking for this position is still to come. */
  final: boolean;
  trap?: Trap;
  /** With `tryWord`. A legal word's figures come with the final ranking. */
  tried?: Tried;
  /** With the option `strict`, in the final ranking. */
  strict?: StrictOptimum;
  /** While a proof is under way. */
  progress?: ProofProgress;
}

/** What the views are sent for a position. They ask for its candidates and nudges when they show them. */
export type Advice = Standing & Ranking;

export type AdviceWithWords = WordsLeft & Ranking;

export interface Analysis extends WordsLeft, Ranking {
  nudges: Nudges;
}
