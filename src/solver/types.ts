import type { PastAnswer } from '../wordle/dates.ts';
import type { Row } from '../wordle/position.ts';
import type { WordLength } from '../wordle/word.ts';

/** Names for an editor to offer. `strategy` takes any other that is in the registry. */
export type BuiltInStrategy =
  'best' | 'entropy' | 'expected-size' | 'minimax' | 'frequency' | 'random' | 'blend' | 'sweep';

/** Which words may be the answer. */
export type PoolName = 'likely' | 'curated' | 'all';

/** Which words may be guessed: the remaining candidates, or every accepted word. */
export type GuessPool = 'answers' | 'all';

/** Which words may be suggested: those that a person knows, or obscure ones too. */
export type Vocabulary = 'everyday' | 'all';

/**
 * `opening` comes from the table, `heuristic` from a one-move score, `searched` from an unfinished
 * search and `proven` from a finished one.
 */
export type Quality = 'opening' | 'heuristic' | 'searched' | 'proven';

/** Caches are keyed by the identity of the lists, so pass the same arrays again and never change them. */
export interface SolverOptions {
  /** The length of a custom puzzle: see `Position`. Default: that of the words in `allowed` or `answers`, unless it is five. */
  custom?: WordLength;
  /** A built-in or registered strategy. Default `best`. */
  strategy?: BuiltInStrategy | (string & {}) | Strategy;
  /** Default `likely`. */
  pool?: PoolName;
  /** Default: the strategy's own. */
  guessPool?: GuessPool;
  /** Default: the strategy's own on the pool `likely`; `all` on other pools, and with `allowed`, `answers` or `prove`. */
  vocabulary?: Vocabulary;
  /** Replaces the accepted words, and so the pools `all` and `likely`. */
  allowed?: readonly string[];
  /** Replaces the pool by these words, all equally likely. */
  answers?: readonly string[];
  /** Words that the game refused: never suggested, never candidates. */
  refused?: readonly string[];
  /** Keeps offensive words from being probes. Default: true unless `allowed` is given. Only false leaves them unmarked. */
  avoidOffensive?: boolean;
  /** Without `allowed`, it may be a word that Sidle does not list. */
  firstGuess?: string;
  /** Played after `firstGuess`, unless hard mode forbids it or the board is nearly solved. */
  secondGuess?: string;
  /** For the strategy `random`. Default 0. */
  seed?: number;
  /** Past answers, for the pool `likely`. Those on or after the position's date are ignored. */
  history?: readonly PastAnswer[];
  /** Past answers whose days are unknown. They count as played before any date, unless `history` dates them. */
  undatedAnswers?: readonly string[];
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

/** A guess with its prospects. */
export interface Move {
  word: string;
  expectedGuesses: number;
  winChance: number;
}

/** How many of the legal guesses a proof has dealt with. */
export interface ProofProgress {
  checked: number;
  of: number;
}

/** What the solver suggests, best first, and how far that can be trusted. */
export interface RankedMoves {
  moves: Move[];
  quality: Quality;
  /** With `searched`: how many of the search's passes the figures come from. */
  passes?: number;
  /** Set when the figures come from the effort `sketch`. */
  sketched?: true;
  /** On the interim results of a proof. */
  progress?: ProofProgress;
}

/**
 * `standard` is what a player waits for, `deep` makes the opening table, and `prove` has no budget.
 * `sketch` compares openers under odds that the table was not made for.
 */
export type Effort = 'sketch' | 'standard' | 'deep' | 'prove';

export interface SearchOptions {
  effort: Effort;
  /** Legal guesses to try before all others. */
  seeds?: string[];
  /** Plans for this guess alone. */
  only?: string;
  /** Stops after this many passes, so that the figures can stand beside those of another search. */
  passes?: number;
}

/** What a strategy sees when it is to guess. */
export interface Turn {
  readonly rows: readonly Row[];
  readonly rowsLeft: number;
  readonly hard: boolean;
  readonly seed: number;
  /** The words that fit, likeliest first and then alphabetically. Never empty. */
  readonly candidates: readonly string[];
  /** Whole numbers in proportion to the candidates' probabilities; undefined when these are equal. */
  readonly weights?: readonly number[];
  /** The candidates that the vocabulary allows as guesses, in the same order. Never empty. */
  readonly offered: readonly string[];
  /** The legal words of the guess pool `all` that the vocabulary allows, in the order that breaks ties; empty for `answers`. */
  readonly probes: readonly string[];
  /** The candidates offered, then the other probes. */
  readonly guesses: readonly string[];
  /** Why the game would refuse the word, or undefined when it is legal. */
  refusal(word: string): string | undefined;
}

export interface Strategy {
  name: string;
  /** One sentence for a player, which the options page shows beside a built-in strategy. */
  description: string;
  /** Default `answers`. */
  guessPool?: GuessPool;
  /** Its vocabulary on the pool `likely` with the bundled words. Default `all`. */
  vocabulary?: Vocabulary;
  /** Legal words, best first. Those after the first `count` are ignored. Must depend on the turn alone. */
  rank(turn: Turn, count: number): string[];
  /** The same ranking with pauses, so that a service worker can cancel it. */
  rankInSteps?(turn: Turn, count: number): Steps<string[]>;
  /**
   * Offered by a strategy that searches the rest of the game, and so knows each move's figures and can
   * prove a move best. Advice then comes from here, instead of from playing `rank` on against every candidate.
   */
  searchInSteps?(turn: Turn, options: SearchOptions): Steps<RankedMoves, RankedMoves>;
  /** Set on a strategy that plays by chance, so that a benchmark gives each game a seed of its own. */
  drawsLots?: boolean;
}
