import type { AnalyseOptions } from '../coach/types.ts';
import { parseColours } from '../formats/rows.ts';
import type { PlayOptions } from '../solver/types.ts';
import { isDate, type PastAnswer } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import type { Position, Row } from '../wordle/position.ts';
import { DAILY_LENGTH, parseWord } from '../wordle/word.ts';

const copies = new WeakMap<readonly string[], readonly string[]>();

export function checkWord(word: unknown): string {
  if (typeof word !== 'string') throw new InputError(`A word must be a string, not ${typeof word}`);
  return parseWord(word, DAILY_LENGTH);
}

/**
 * A checked copy of a caller's word list. The same copy is returned until the list changes, because the
 * solver's caches are keyed by a list's identity.
 */
function checkList(words: readonly string[], name: string): readonly string[] {
  if (!Array.isArray(words)) throw new InputError(`${name} must be an array of words`);
  const copy = [...new Set(words.map(checkWord))];
  const earlier = copies.get(words);
  if (earlier?.length === copy.length && earlier.every((word, i) => word === copy[i])) return earlier;
  copies.set(words, copy);
  return copy;
}

function checkPastAnswers(pastAnswers: readonly PastAnswer[]): PastAnswer[] {
  if (!Array.isArray(pastAnswers)) throw new InputError('history must be an array of {date, answer}');
  return pastAnswers.map((past) => {
    if (isDate(past?.date)) return { date: past.date, answer: checkWord(past.answer) };
    throw new InputError(`A past answer's date must be YYYY-MM-DD, not ${JSON.stringify(past?.date)}`);
  });
}

function checkRow(row: Row, index: number): Row {
  if (typeof row?.colours !== 'string') throw new InputError(`Row ${index + 1} must be {word, colours}`);
  return { word: checkWord(row.word), colours: parseColours(row.colours) };
}

/**
 * A checked position. Its mode and date default to the options', so that one object serves `simulate` and
 * `analyse` alike.
 */
export function checkPosition(position: Position, { hard, date }: PlayOptions): Position {
  if (!Array.isArray(position?.rows)) throw new InputError('A position must be {rows: [{word, colours}]}');
  return { rows: position.rows.map(checkRow), hard: position.hard ?? hard, date: position.date ?? date };
}

/** Checked options, with their words in lower case, which is all that the solver takes. */
export function checkOptions<Options extends AnalyseOptions>(options: Options): Options {
  if (typeof options !== 'object' || options === null) {
    throw new InputError("Options must be an object, such as {strategy: 'entropy'}");
  }
  const { strategy = 'best' } = options;
  if (typeof strategy !== 'string' && typeof strategy?.rank !== 'function') {
    throw new InputError('A strategy is a name, or an object with a rank function');
  }
  const checked = { ...options };
  for (const name of ['allowed', 'answers', 'refused', 'undatedAnswers'] as const) {
    const words = options[name];
    if (words !== undefined) checked[name] = checkList(words, name);
  }
  if (options.firstGuess !== undefined) checked.firstGuess = checkWord(options.firstGuess);
  if (options.secondGuess !== undefined) checked.secondGuess = checkWord(options.secondGuess);
  if (options.history !== undefined) checked.history = checkPastAnswers(options.history);
  return checked;
}
