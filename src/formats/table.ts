import Papa from 'papaparse';
import { InputError } from '../wordle/input-error.ts';
import { faultAt } from './faults.ts';
import { MAX_ENTRIES } from './limits.ts';

export interface TableRow {
  /** Counted from 1. */
  line: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LINES = 50;
const SAMPLE_CHARACTERS = 20_000;

/** Spreadsheets guard text by writing it as ="text" or 'text. */
export function bareCell(cell: string): string {
  return cell
    .trim()
    .replace(/^=?["“](.*)["”]$|^['‘](.*?)['’]?$/s, '$1$2')
    .trim();
}

/** A comment starts with #, but so does a spreadsheet's error, which stands for a lost value. */
export function isRemark(text: string): boolean {
  return text.startsWith('#') && !/^#(N\/A\b|DIV\/0!|(NAME|NULL|NUM|REF|VALUE|SPILL|ERROR)[!?])/.test(text);
}

export function refuseTooMany(count: number, name: string, entries: string): void {
  if (count <= MAX_ENTRIES) return;
  throw new InputError(`${name} has more than the limit of ${MAX_ENTRIES.toLocaleString('en')} ${entries}`);
}

/** The delimiter on most lines. A comma yields to the others, as dates and decimals may hold one. */
function delimiterOf(text: string): string {
  const lines = text
    .trimStart()
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/"[^"\n]*"/g, '')
    .split('\n', SAMPLE_LINES)
    .filter((line) => line.trim() && !/^\s*#[\s\w]/.test(line));
  const uses = DELIMITERS.map((delimiter) => lines.filter((line) => line.includes(delimiter)).length);
  const most = Math.max(...uses);
  return most === 0 ? ' ' : DELIMITERS[uses.lastIndexOf(most)];
}

/** The rows that hold anything, however the spreadsheet delimited and quoted them. */
export function readTable(text: string, name: string): TableRow[] {
  // Excel's own way to name the delimiter. The line is emptied so that the others keep their numbers.
  const declared = /^"?sep=([,;\t|])"?.*/i.exec(text);
  const body = text.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? delimiterOf(body);
  const rows: TableRow[] = [];
  let line = 1;
  let cursor = 0;
  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) throw faultAt(name, line, 'a quotation mark is unclosed or out of place');
      const cells = (delimiter === ' ' ? data.filter(Boolean) : data).map(bareCell);
      if (cells.some(Boolean)) refuseTooMany(rows.push({ line, cells }), name, 'rows');
      for (; cursor < meta.cursor; cursor++) if (body[cursor] === '\n') line += 1;
    },
  });
  return rows;
}
