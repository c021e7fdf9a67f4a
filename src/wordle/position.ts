import { ALL_GREEN, feedback, patternFromString, patternToString } from './feedback.ts';
import { InputError } from './input-error.ts';
import { parseWord } from './word.ts';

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

/** The guesses that a finished game counts for, 7 if it was lost. */
export function guessesIn(rows: readonly Row[]): number {
  return outcomeOf(rows) === 'won' ? rows.length : MAX_ROWS + 1;
}

/** The rows in lower case, or an error if no game could have them. */
export function checkedRows(rows: readonly Row[]): Row[] {
  if (rows.length > MAX_ROWS) throw new InputError(`A game has at most six rows, not ${rows.length}`);
  return rows.map(({ word, colours }, i) => {
    const pattern = patternFromString(String(colours).toLowerCase());
    if (pattern === ALL_GREEN && i < rows.length - 1) {
      throw new InputError(`Row ${i + 1} wins the game, so no row can follow it`);
    }
    return { word: parseWord(word), colours: patternToString(pattern) };
  });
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

/** The rows, counted from 1, whose colours are not what `answer` gives, each with the colours that it does give. */
export function wrongRows(rows: readonly Row[], answer: string): { row: number; colours: string }[] {
  return rows.flatMap((given, i) => {
    const { colours } = rowFor(given.word, answer);
    return colours === given.colours ? [] : { row: i + 1, colours };
  });
}
