import { hasFullDate } from './written-date.ts';

/** A line of text or a record of JSON, before anything is made of it. */
export interface TextRecord {
  line: number;
  text: string;
  /** The cells that a header or the record's keys name as words. Empty for a comment or the header itself. */
  words?: string[];
  /** The cells beside those that give a puzzle's number and date, as in "#997\t2024-03-12". */
  when?: string;
  /** A column `used` says that the word has not been an answer. */
  isUnused?: boolean;
}

/** Which cells of a row hold what, counting from 0. What has no column has -1. */
export interface Columns {
  words: number[];
  /** One cell, none, or several: year, month and day, or only the last two. */
  date: number[];
  number: number;
  used: number;
}

type NamedCells = Required<Pick<TextRecord, 'words' | 'when' | 'isUnused'>>;

/** Headings of the words, the most telling first: beside "answer", a column "guess" is something else. */
const WORD_HEADINGS = [
  /\b(answer|solution)s?\b/,
  /\b(words?|wort|mot|palabra)\b/,
  /\b(wordle|target|guess)(s|es)?\b/,
];
/** Headings that are about the word and do not hold it: "Wordle number", "word count". */
const ABOUT_THE_WORD = /#|\b(date|day|number|no|id|count|length)\b/;
/** Headings of the date, the most telling first: "date", then "print date", then "day". */
const DATE_HEADINGS = [/^date$/, /\bdate\b/, /^(datum|fecha|day|when)$/];
/** "#", "puzzle", "game number", "days since launch". Never "id", which is not a puzzle's number. */
const NUMBER_HEADING = /^(?=.)(puzzle|wordle|game|problem|day)? ?(number|num|no|nr|#|days since launch)?$/;
/** "used", "is_used": a list of all words may mark those that have been answers. */
const USED_HEADING = /^(is |was )?used$/;
const YES_OR_NO = /^(true|false|yes|no|[ynx01])$/i;
const NO = /^(false|no|n|0|)$/i;
/** How many cells of a row are searched for a date that no heading names. */
const CELLS_SEARCHED = 20;

/** "printDate" and "Print_Date" become "print date", and "Word of the day" becomes "word". */
function plainHeading(heading: string): string {
  const spaced = heading.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return spaced.replace(/of the day|[^a-z#]+/g, ' ').trim();
}

/** The columns under a table's headings or a record's keys, if these name a column of words in the `rows`. */
export function columnsOf(headings: readonly string[], rows: readonly string[][]): Columns | undefined {
  const names = headings.map(plainHeading);
  const places = [...names.keys()];
  const bestMatches = (patterns: RegExp[], among: number[]): number[] =>
    patterns.map((each) => among.filter((i) => each.test(names[i]))).find((found) => found.length) ?? [];
  const mayHoldWords = places.filter((i) => !ABOUT_THE_WORD.test(names[i]));
  // Beside "word", a column "answer" of yes and no says which of the words are answers.
  const isFlag = (i: number): boolean =>
    rows.filter((row) => YES_OR_NO.test(row[i])).length * 2 > rows.filter((row) => row[i]).length;
  const named = bestMatches(WORD_HEADINGS, mayHoldWords);
  const others = named.every(isFlag) ? bestMatches(WORD_HEADINGS.slice(1), mayHoldWords) : [];
  const words = others.length > 0 ? others : named;
  if (words.length === 0) return undefined;
  const dates = bestMatches(DATE_HEADINGS, places).slice(0, 1);
  const number = names.findIndex((name, i) => i !== words[0] && i !== dates[0] && NUMBER_HEADING.test(name));
  const used = words[0] === named[0] ? names.findIndex((name) => USED_HEADING.test(name)) : named[0];
  const parts = ['year', 'month', 'day'].map((part) => names.indexOf(part)).filter((i) => i >= 0);
  return { words, number, used, date: names[dates[0]] === 'day' && names.includes('month') ? parts : dates };
}

/** The cells of a row that matter. */
export function namedCells(cells: readonly string[], columns: Columns): NamedCells {
  const [number, used] = [cells[columns.number], cells[columns.used]];
  const dateCells = columns.date.map((place) => cells[place]);
  // A date is looked for under unknown headings too, as it is surer than a number. With a column "used", only
  // that column is searched: a date elsewhere is the list's own.
  const searched = used === undefined ? cells.slice(0, CELLS_SEARCHED) : [used];
  const date = dateCells.some((cell) => cell !== undefined)
    ? dateCells.join('-')
    : searched.find(hasFullDate);
  return {
    words: columns.words.map((place) => cells[place] ?? ''),
    when: [number && `#${number}`, date].filter(Boolean).join('\t'),
    isUnused: used !== undefined && NO.test(used),
  };
}
