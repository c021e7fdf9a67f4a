import { InputError } from '../wordle/input-error.ts';
import { isAnyCaseWord } from '../wordle/word.ts';
import { faultAt } from './faults.ts';
import { plainHeading, wordColumns } from './headings.ts';
import { isRemark, type TableRow } from './table.ts';
import { isWrittenDate } from './written-date.ts';

/** Which column holds what. The date or the puzzle's number may be absent, but not both. */
export interface Layout {
  answer: number;
  date?: number;
  number?: number;
  /** The rows that hold answers. */
  body: TableRow[];
}

const DATE_HEADING = /\b(date|datum|fecha|day|when)\b/;
const NUMBER_HEADING =
  /^((puzzle|wordle|game) ?)?(number|num|no|nr|#)$|^(puzzle|wordle|game|days since launch)$/;
const EXPECTED = 'Name the columns in a first line such as "date,answer"';

/** Titles and notes above the header are never this long. */
const MAX_PREAMBLE = 50;

export function numberIn(cell = ''): number | undefined {
  return /^#?\d([,. '\u00a0\u202f]?\d{3}|\d{0,2})([.,]0{1,2})?$/.test(cell)
    ? Number(cell.replace(/[.,]0{1,2}$/, '').replace(/\D/g, ''))
    : undefined;
}

function columnsWhere(cells: readonly string[], test: (cell: string) => boolean): number[] {
  return [...cells.keys()].filter((i) => test(cells[i]));
}

function only(columns: number[], what: string, { line }: TableRow, name: string): number | undefined {
  if (columns.length <= 1) return columns[0];
  const which = columns
    .slice(0, 5)
    .map((column) => column + 1)
    .join(' and ');
  throw faultAt(name, line, `columns ${which} could each hold the ${what}. Name just one of them "${what}"`);
}

function looksLikeAnAnswer({ cells }: TableRow): boolean {
  return cells.some(isWrittenDate) && cells.some(isAnyCaseWord);
}

function byHeadings(header: TableRow, body: TableRow[], name: string): Layout | undefined {
  const headings = header.cells.map(plainHeading);
  const words = wordColumns(header.cells);
  const named = (pattern: RegExp): number[] =>
    columnsWhere(headings, (heading) => pattern.test(heading)).filter((i) => !words.includes(i));
  const dates = [/^date$/, /\bdate\b/, DATE_HEADING].map(named).find((found) => found.length > 0) ?? [];
  const [number] = named(NUMBER_HEADING);
  if (words.length === 0 || (dates.length === 0 && number === undefined)) return undefined;
  const answer = only(words, 'answer', header, name) as number;
  // A date column under a heading that we do not know still counts for more than a number.
  const seen = dates.length > 0 ? dates : columnsWhere(body[0]?.cells ?? [], isWrittenDate);
  const date = only(seen, 'date', header, name);
  // "Day" heads a column of puzzle numbers as often as one of dates.
  const isCount =
    date !== undefined && headings[date] === 'day' && numberIn(body[0]?.cells[date]) !== undefined;
  return isCount ? { answer, number: date, body } : { answer, date, number, body };
}

function byContent(body: TableRow[], name: string): Layout {
  const [first] = body;
  const words = columnsWhere(first.cells, isAnyCaseWord);
  return {
    answer: only(words, 'answer', first, name) as number,
    date: only(columnsWhere(first.cells, isWrittenDate), 'date', first, name),
    number: columnsWhere(first.cells, (cell) => numberIn(cell) !== undefined)[0],
    body,
  };
}

function isComment({ cells }: TableRow): boolean {
  // "#12" is a puzzle's number, and "#####" a date that was too wide for its column.
  return isRemark(cells[0]) && !(/^#(\d+|#+)$/.test(cells[0]) && cells.length > 1);
}

/** Goes by the header, or by what the columns hold when there is none that we know. */
export function layoutOf(rows: readonly TableRow[], name: string): Layout {
  const top = rows.slice(0, MAX_PREAMBLE);
  const start = top.findIndex((row) => !isComment(row) && looksLikeAnAnswer(row));
  const above = start < 0 ? top : top.slice(0, start);
  const under = (i: number): TableRow[] => rows.slice(i).filter((row) => !isComment(row));
  // From the bottom up, because a title too may speak of answers and dates.
  for (const [i, row] of [...above.entries()].reverse()) {
    // Joined files repeat their header.
    const layout = byHeadings(
      row,
      under(i + 1).filter(({ cells }) => cells.join() !== row.cells.join()),
      name,
    );
    if (layout) return layout;
  }
  if (start < 0) throw new InputError(`${name} has no columns of dates and answers. ${EXPECTED}`);
  const layout = byContent(under(start), name);
  // A faulty first row must be reported, and not taken for a title.
  const isFaulty = (row: TableRow): boolean =>
    !isComment(row) && /\d/.test(row.cells[layout.date ?? 0] ?? '') && row.cells.filter(Boolean).length > 1;
  return {
    ...layout,
    body: [
      ...above.filter((row) => isFaulty(row) || isWrittenDate(row.cells[layout.date ?? 0] ?? '')),
      ...layout.body,
    ],
  };
}
