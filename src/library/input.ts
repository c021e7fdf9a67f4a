import type { AnalyseOptions } from '../coach/types.ts';
import { parseColours } from '../formats/rows.ts';
import type { PlayOptions } from '../solver/types.ts';
import { customOf } from '../solver/words/lexicon.ts';
import { isDate, type PastAnswer } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { customFor, lengthOf, type Position, type Row } from '../wordle/position.ts';
import { DAILY_LENGTH, isWordLength, parseWord, type WordLength } from '../wordle/word.ts';

const copies = new WeakMap<readonly string[], readonly string[]>();

export function checkWord(word: unknown, length?: WordLength): string {
  if (typeof word !== 'string') throw new InputError(`A word must be a string, not ${typeof word}`);
  return parseWord(word, length);
}

/**
 * A checked copy of a caller's word list. The same copy is returned until the list changes, because the
 * solver's caches are keyed by a list's identity.
 */
function checkList(words: readonly string[], name: string): readonly string[] {
  if (!Array.isArray(words)) throw new InputError(`${name} must be an array of words`);
  const copy = [...new Set(words.map((word) => checkWord(word)))];
  const earlier = copies.get(words);
  if (earlier?.length === copy.length && earlier.every((word, i) => word === copy[i])) return earlier;
  copies.set(words, copy);
  return copy;
}

function checkPastAnswers(pastAnswers: readonly PastAnswer[]): PastAnswer[] {
  if (!Array.isArray(pastAnswers)) throw new InputError('history must be an array of {date, answer}');
  return pastAnswers.map((past) => {
    if (isDate(past?.date)) return { date: past.date, answer: checkWord(past.answer, DAILY_LENGTH) };
    throw new InputError(`A past answer's date must be YYYY-MM-DD, not ${JSON.stringify(past?.date)}`);
  });
}

function checkCustom(custom: unknown): WordLength | undefined {
  if (custom === undefined || isWordLength(custom)) return custom;
  throw new InputError(`custom must be a number of letters from 4 to 7, not ${JSON.stringify(custom)}`);
}

function checkRow(row: Row, index: number): Row {
  if (typeof row?.colours !== 'string') throw new InputError(`Row ${index + 1} must be {word, colours}`);
  return { word: checkWord(row.word), colours: parseColours(row.colours) };
}

/**
 * A checked position. Its mode, date and `custom` default to the options', so that one object serves `simulate` and
 * `analyse` alike.
 */
export function checkPosition(position: Position, options: PlayOptions): Position {
  if (!Array.isArray(position?.rows)) throw new InputError('A position must be {rows: [{word, colours}]}');
  const [hard, date] = [position.hard ?? options.hard, position.date ?? options.date];
  const rows = position.rows.map(checkRow);
  const custom = checkCustom(position.custom) ?? customOf(options) ?? customFor(lengthOf({ rows }));
  return custom ? { rows, hard, custom } : { rows, hard, date };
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
  checkCustom(options.custom);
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
