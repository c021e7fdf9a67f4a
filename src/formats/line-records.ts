import Papa from 'papaparse';
import { isAnyCaseWord } from '../wordle/word.ts';
import { type Columns, columnsOf, namedCells, type TextRecord } from './records.ts';
import { isSentence } from './text.ts';
import { findDayAndMonth, hasFullDate } from './written-date.ts';

/** `width` is the number of columns, up to the last that has a heading. */
type Header = { columns: Columns; delimiter: string; width: number };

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
/** The block of settings with which a Markdown page may begin. */
const FRONT_MATTER = /^---\n\w+:.*\n(.*\n){0,40}?---(?=\n|$)/;
/** How many lines below a header are searched for rows, and how many rows judge it. */
const EVIDENCE = { lines: 50, rows: 6 };
const LONGEST_HEADER = 10_000;

export const bareCell = (cell: string): string => cell.replace(GUARDS, '').trim();

const isComment = (text: string): boolean =>
  COMMENT.test(text) && !NOT_COMMENTS.some((not) => not.test(text));

function cellsOf(row: string, delimiter: string): string[] {
  if (!row.includes('"')) return row.split(delimiter).map(bareCell);
  return (Papa.parse<string[]>(row, { delimiter, newline: '\n' }).data[0] ?? []).map(bareCell);
}

/** Whether a line's commas are a sentence's, with a space after each. */
const isProse = (text: string): boolean => isSentence(text) && /^[A-Z](?!.*([\t;|]|,\S))/.test(text);
const isPhrase = (cell: string): boolean => /[a-z] [a-z]/i.test(cell);
const isRun = (cells: string[]): boolean => cells.filter(Boolean).every(isAnyCaseWord);

/** The header that a line is, if the lines `below` bear it out: most of their rows have a word where it says. */
function headerOf(text: string, below: () => string[], current?: Header): Header | undefined {
  if (text.length > LONGEST_HEADER || FIGURE.test(text) || isProse(text)) return undefined;
  const delimiter = DELIMITERS.find((each) => text.includes(each)) ?? ' ';
  const headings = cellsOf(text.replace(COMMENTED_HEADER, ''), delimiter);
  if (!columnsOf(headings, [])) return undefined;
  const lines = below().filter((line) => line.includes(delimiter) && !isProse(line) && !isComment(line));
  const rows = lines.slice(0, EVIDENCE.rows).map((line) => cellsOf(line, delimiter));
  const columns = columnsOf(headings, rows) as Columns;
  const header = { columns, delimiter, width: headings.findLastIndex(Boolean) + 1 };
  const namesDay = columns.date.length > 0 || columns.number >= 0;
  // Inside a table, "guess,a note" is a row, whereas "date,guess" begins another table.
  if (!namesDay && (delimiter === ' ' || (current && headings.some(isAnyCaseWord)))) return undefined;
  // "Past answers, newest first" may be a title, and "crane,guess" two words. Those need better evidence.
  const mayBeTitle = text.includes(', ') && headings.some(isPhrase);
  const mayBeWords = isPhrase(headings[columns.words[0]]) || isRun(headings);
  const fitting = rows.filter((cells, i) => {
    if ((mayBeWords && isRun(cells)) || cells.slice(header.width).some(isAnyCaseWord)) return false;
    if (mayBeTitle && !(namesDay && lines[i].includes(', '))) return false;
    return isAnyCaseWord(rowOf(lines[i], header)?.words?.[0] ?? '');
  });
  return fitting.length > 0 && fitting.length * 2 >= rows.length ? header : undefined;
}

/** What a line holds under a header. Nothing if it does not fit, and is better read as free text. */
function rowOf(text: string, { columns, delimiter, width }: Header): Partial<TextRecord> | undefined {
  const cells = cellsOf(text, delimiter);
  if (cells.length < 2 || isProse(text)) return undefined;
  // Cells past the last heading belong to the last column.
  const lastCells = cells.slice(width - 1).filter(Boolean);
  const row = namedCells([...cells.slice(0, width - 1), lastCells.join(' ')], columns);
  if (delimiter === ' ') {
    // Cells that only spaces separate must fit their header exactly, or any sentence could pass for a row.
    // Under "Wordle answers by number", "5 hours ago" is no row, and nor is "March 13" under "Answer #".
    const goesByNumber = columns.date.length === 0 && columns.number !== 0;
    const isNumbered = goesByNumber && /^#[\d.,]+$/.test(row.when) && !findDayAndMonth(text);
    return row.words.every(isAnyCaseWord) && (hasFullDate(row.when) || isNumbered) ? row : undefined;
  }
  // A misspelt word is kept, to be reported. With a figure or a clause in its cell, the line is no row.
  const [word] = row.words;
  const isOther = /^#?\d/.test(word) || hasFullDate(word) || (isPhrase(word) && text.includes(', '));
  return isAnyCaseWord(word) || (lastCells.length < 2 && !isOther) ? row : undefined;
}

/** The lines of a page, a list or a table that are not blank. Rows under a header have their cells named. */
export function* lineRecords(whole: string): Generator<TextRecord> {
  const rows = whole.replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', BREAK_IN_CELL)).split('\n');
  const frontMatter = whole.match(FRONT_MATTER)?.[0].split('\n').length ?? 0;
  let header: Header | undefined;
  let nextLine = 1;
  for (const [i, text] of rows.entries()) {
    const line = nextLine;
    nextLine += text.split(BREAK_IN_CELL).length;
    if (BLANK.test(text)) continue;
    const newHeader = headerOf(text, () => rows.slice(i + 1, i + EVIDENCE.lines), header);
    header = newHeader ?? header;
    if (newHeader || isComment(text) || line <= frontMatter) yield { line, text, words: [] };
    else yield { line, text, ...(header && rowOf(text, header)) };
  }
}
