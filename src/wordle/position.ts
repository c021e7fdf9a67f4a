import { feedback, isWin, patternFromString, patternToString } from './feedback.ts';
import { InputError } from './input-error.ts';
import { DAILY_LENGTH, isWordLength, parseWord, type WordLength } from './word.ts';

export const MAX_ROWS = 6;

export interface Row {
  word: string;
  /** For each letter, `g` (green), `y` (yellow) or `x` (grey). */
  colours: string;
}

export interface Position {
  /** Fully revealed rows only. */
  rows: readonly Row[];
  hard?: boolean;
  /** The puzzle's date, as YYYY-MM-DD. Only answers from before it are ever used. */
  date?: string;
  /**
   * The number of letters of a puzzle that somebody made, which may be five. The daily game has none. A custom
   * puzzle has no date, and neither the daily odds nor past answers bear on it.
   */
  custom?: WordLength;
  /** Tells one custom puzzle from another while it is played, so that each has its own hints. Advice ignores it. */
  code?: string;
}

/** How many letters the puzzle's words have. Rows of another length than the daily game's speak for themselves. */
export function lengthOf({ custom, rows }: Pick<Position, 'custom' | 'rows'>): WordLength {
  const letters = rows[0]?.word.length;
  return custom ?? (isWordLength(letters) ? letters : DAILY_LENGTH);
}

/** The `custom` of a puzzle with words of this length. Only five letters can be the daily game. */
export function customFor(length: number, isFriends = false): WordLength | undefined {
  return isWordLength(length) && (isFriends || length !== DAILY_LENGTH) ? length : undefined;
}

export type Outcome = 'playing' | 'won' | 'lost';

export function outcomeOf(rows: readonly Row[]): Outcome {
  if (isWin(rows.at(-1)?.colours)) return 'won';
  return rows.length >= MAX_ROWS ? 'lost' : 'playing';
}

/** The guesses that a finished game counts for, 7 if it was lost. */
export function guessesIn(rows: readonly Row[]): number {
  return outcomeOf(rows) === 'won' ? rows.length : MAX_ROWS + 1;
}

/** The rows in lower case, or an error if no game could have them. The first word sets `length`, if it is not given. */
export function checkedRows(rows: readonly Row[], length?: WordLength): Row[] {
  if (rows.length > MAX_ROWS) throw new InputError(`A game has at most six rows, not ${rows.length}`);
  return rows.map((row, i) => {
    const word = parseWord(row.word, length);
    length = word.length as WordLength;
    const colours = patternToString(patternFromString(String(row.colours).toLowerCase(), length), length);
    if (isWin(colours) && i < rows.length - 1) {
      throw new InputError(`Row ${i + 1} wins the game, so no row can follow it`);
    }
    return { word, colours };
  });
}

export function rowFor(guess: string, answer: string): Row {
  return { word: guess, colours: patternToString(feedback(guess, answer), guess.length) };
}

export function rowToString({ word, colours }: Row): string {
  return `${word}=${colours}`;
}

/** Names a position's puzzle, as far as that is known: by its date, or as a custom one of its length. */
export function puzzleOf({ date, custom }: Pick<Position, 'date' | 'custom'>): string | undefined {
  return custom ? `custom-${custom}` : date;
}

/** Equal for two positions exactly when advice for one holds for the other. */
export function positionKey(position: Position): string {
  return [puzzleOf(position), position.hard ? 'hard' : 'normal', ...position.rows.map(rowToString)].join(' ');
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
