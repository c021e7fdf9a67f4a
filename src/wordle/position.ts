import { feedback, patternFromString, patternToString } from './feedback.ts';

export const MAX_ROWS = 6;

export interface Row {
  word: string;
  /** Five of `g` (green), `y` (yellow) and `x` (grey). */
  colours: string;
}

export interface Position {
  /** Fully revealed rows only. */
  rows: readonly Row[];
  hard?: boolean;
  /** The puzzle's date, as YYYY-MM-DD. Only answers from before it are ever used. */
  date?: string;
}

export type Outcome = 'playing' | 'won' | 'lost';

export function outcomeOf(rows: readonly Row[]): Outcome {
  if (rows.at(-1)?.colours === 'ggggg') return 'won';
  return rows.length >= MAX_ROWS ? 'lost' : 'playing';
}

export function rowFor(guess: string, answer: string): Row {
  return { word: guess, colours: patternToString(feedback(guess, answer)) };
}

export function rowToString({ word, colours }: Row): string {
  return `${word}=${colours}`;
}

/** Equal for two positions exactly when advice for one holds for the other. */
export function positionKey({ rows, hard, date }: Position): string {
  return [date ?? '', hard ? 'hard' : 'normal', ...rows.map(rowToString)].join(' ');
}

/** The words that would have given exactly these colours. */
export function wordsThatFit(words: readonly string[], rows: readonly Row[]): string[] {
  const seen = rows.map(({ word, colours }) => ({ word, pattern: patternFromString(colours) }));
  return words.filter((answer) => seen.every(({ word, pattern }) => feedback(word, answer) === pattern));
}
