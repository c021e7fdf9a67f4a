import type { Row } from '../../wordle/position.ts';
import type { GuessPool, Steps } from '../types.ts';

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
  /** The legal words of the guess pool `all`, in the order that breaks ties; empty for `answers`. */
  readonly probes: readonly string[];
  /** The candidates, then the other probes. */
  readonly guesses: readonly string[];
  /** Why the game would refuse the word, or undefined when it is legal. */
  refusal(word: string): string | undefined;
}

export interface Strategy {
  name: string;
  description: string;
  /** Default `answers`. */
  guessPool?: GuessPool;
  /** Legal words, best first. Those after the first `count` are ignored. Must depend on the turn alone. */
  rank(turn: Turn, count: number): string[];
  /** The same ranking with pauses, so that a service worker can cancel it. */
  rankInSteps?(turn: Turn, count: number): Steps<string[]>;
  /** Set on a strategy that plays by chance, so that a benchmark gives each game a seed of its own. */
  drawsLots?: boolean;
}
