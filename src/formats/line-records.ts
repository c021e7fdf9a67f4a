import Papa from 'papaparse';
import { isAnyCaseWord } from '../wordle/word.ts';
import { type Columns, columnsOf, namedCells, type TextRecord } from './records.ts';
import { findDayAndMonth, hasFullDate } from './written-date.ts';

interface Header {
  columns: Columns;
  delimiter: string;
  /** The number of columns, up to the last that has a heading. */
  width: number;
}

const DELIMITERS = ['\t', ';', '|', ','];
/** A line with no more than delimiters: ",,,". */
const BLANK = /^[\s,;|]*$/;
/** A cell in double quotes, which may run over several lines. */
const QUOTED_CELL = /(?<=^|[,;\t| ])"[^"]{1,2000}"(?=[,;\t| ]|$)/gm;
/** Stands for a line break inside a cell while the text is split into rows. */
const BREAK_IN_CELL = '\v';
/** What a spreadsheet puts around text to guard it: ="crane", 'crane. */
const GUARDS = /^\s*=?["“'‘]|["”'’]\s*$/g;

/** "# my list", and Excel's "sep=;". */
const COMMENT = /^\s*"?(#|[Ss]ep=)/;
const NOT_COMMENTS = [
  /^\s*"?#\d{1,4}(?![-/.]?\d)/, // a puzzle, "#997", though not "#2024-03-12"
  /^\s*"?#(#+[,;\t]|N\/A|DIV|[A-Z]+[!?])/, // a spreadsheet's lost value: "####,", "#N/A", "#REF!"
  /\d\W+[A-Z]{5}\W*$/, // an entry as a Markdown heading: "### Wordle 997: MAVEN"
];

/** A number, which a header has only in such headings as "word 1". */
const FIGURE = /(?<!(word|guess) )\b\d/i;
/** The mark in "# date,answer". */
const COMMENTED_HEADER = /^# (?=\w+,)/;
/** What tells a header with only spaces from a title: "date guess answer", "answer when note". */
const SPACED_DATE_HEADING = /date\b|(?<!the )\b(datum|day|when|played)\b/i;
/** "answer # note", "word number". Not words with a comment, "crane guess # note", nor one cell, "Wordle #". */
const SPACED_NUMBER_HEADING = /^(?![a-z]{5}\b|wordle)[^#]{1,80}[ "](#([ "]|$)|number|puzzle|days_since)/i;
/** "997", "#997", "2024-03-12". */
const STARTS_WITH_FIGURE = /^#?\d/;
/** "#997", "#1,927". */
const NUMBER_ALONE = /^#[\d.,]+$/;

export const bareCell = (cell: string): string => cell.replace(GUARDS, '').trim();

const isComment = (text: string): boolean =>
  COMMENT.test(text) && !NOT_COMMENTS.some((not) => not.test(text));

function cellsOf(row: string, delimiter: string): string[] {
  const [cells = []] = Papa.parse<string[]>(row, { delimiter, newline: '\n' }).data;
  return cells.map(bareCell);
}

function delimiterOf(text: string, current?: Header): string | undefined {
  const delimiter = DELIMITERS.find((each) => text.includes(each));
  if (delimiter || (current && current.delimiter !== ' ')) return delimiter;
  return SPACED_DATE_HEADING.test(text) || SPACED_NUMBER_HEADING.test(text) ? ' ' : undefined;
}

/** The header that a line is, if it is one. `current` is the one that it stands under. */
function headerOf(text: string, nextLine: string, current?: Header): Header | undefined {
  const delimiter = delimiterOf(text, current);
  if (!delimiter || FIGURE.test(text)) return undefined;
  const headings = cellsOf(text.replace(COMMENTED_HEADER, ''), delimiter);
  const columns = columnsOf(headings);
  if (!columns) return undefined;
  const header = { columns, delimiter, width: headings.findLastIndex(Boolean) + 1 };
  // "All Wordle answers by number" is a title, unless a row follows it.
  if (delimiter === ' ' && columns.date === undefined && !rowOf(nextLine, header)) return undefined;
  const isInTable = current?.delimiter === delimiter && delimiter !== ' ';
  // WORDS, GUESS and DATUM are playable too, so "words,count" is a header only above figures.
  if (headings.filter(Boolean).every(isAnyCaseWord)) {
    const isAboveFigures = cellsOf(nextLine, delimiter).some((cell) => /^\d/.test(cell));
    return !isInTable && isAboveFigures ? header : undefined;
  }
  // Inside a table, "guess,a note" is a row, whereas "date,guess" begins another table.
  const namesDay = columns.date !== undefined || columns.number !== undefined;
  return isInTable && !namesDay && headings.some(isAnyCaseWord) ? undefined : header;
}

/** What a line holds under a header. Nothing if it does not fit, and is better read as free text. */
function rowOf(text: string, { columns, delimiter, width }: Header): Partial<TextRecord> | undefined {
  const cells = cellsOf(text, delimiter);
  if (cells.length < 2) return undefined;
  // Cells past the last heading belong to the last column.
  const lastCells = cells.slice(width - 1).filter(Boolean);
  const row = namedCells([...cells.slice(0, width - 1), lastCells.join(' ')], columns);
  if (delimiter === ' ') {
    // A row whose cells are separated by spaces must fit its header exactly, or any sentence could pass for
    // one.
    // Under "Wordle answers by number", "5 hours ago" is no row, and nor is "March 13" under "Answer #".
    const goesByNumber = columns.date === undefined && columns.number !== 0;
    const isNumbered = goesByNumber && NUMBER_ALONE.test(row.when) && !findDayAndMonth(text);
    return row.words.every(isAnyCaseWord) && (hasFullDate(row.when) || isNumbered) ? row : undefined;
  }
  // A row with a misspelt word is kept, so that it is reported. A date or a number in the word's cell means
  // that the header does not fit this line.
  const isMisspelt = (cell: string): boolean =>
    lastCells.length < 2 && !STARTS_WITH_FIGURE.test(cell) && !hasFullDate(cell);
  return row.words.every((cell) => isAnyCaseWord(cell) || isMisspelt(cell)) ? row : undefined;
}

/** The lines of a page, a list or a table that are not blank. Rows under a header have their cells named. */
export function* lineRecords(whole: string): Generator<TextRecord> {
  const rows = whole.replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', BREAK_IN_CELL)).split('\n');
  let header: Header | undefined;
  let nextLine = 1;
  for (const [i, text] of rows.entries()) {
    const line = nextLine;
    nextLine += text.split(BREAK_IN_CELL).length;
    if (BLANK.test(text)) continue;
    const newHeader = headerOf(text, rows[i + 1] ?? '', header);
    header = newHeader ?? header;
    if (newHeader || isComment(text)) yield { line, text, words: [] };
    else yield { line, text, ...(header && rowOf(text, header)) };
  }
}
