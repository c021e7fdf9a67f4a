import { InputError } from '../wordle/input-error.ts';
import { isAnyCaseWord, isWord } from '../wordle/word.ts';
import { faultAt, notAWord } from './faults.ts';
import { wordColumns } from './headings.ts';
import { countTitles } from './list-title.ts';
import { bareCell, isRemark, readTable, refuseTooMany, type TableRow } from './table.ts';
import { decodeText } from './text.ts';

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

function fromJson(text: string, name: string): string[] {
  let list: unknown;
  try {
    list = JSON.parse(text.replace(/,(?=\s*\]\s*$)/, ' '));
  } catch (error) {
    const { message } = error as Error;
    const at = /position (\d+)/.exec(message);
    const cause = `not valid JSON (${message.replace(/[\s\p{C}]+/gu, ' ')})`;
    throw at ? faultAt(name, lineAt(text, Number(at[1])), cause) : new InputError(`${name} is ${cause}`);
  }
  if (!Array.isArray(list)) throw new InputError(`${name} must be a JSON array of words, such as ["crane"]`);
  refuseTooMany(list.length, name, 'words');
  return list.map((entry: unknown, i) => {
    const word = typeof entry === 'string' ? entry.trim().toLowerCase() : '';
    if (isWord(word)) return word;
    // The entries before this one are words, so the commas lead to it.
    const before = text.split(',', i).join(',').length;
    const start = i === 0 ? text.indexOf('[') + 1 : before + 1;
    const cause = typeof entry === 'string' ? notAWord(entry) : `entry ${i + 1} is not a word in quotes`;
    throw faultAt(name, lineAt(text, start + text.slice(start).search(/\S/)), cause);
  });
}

/** The pieces of each line that has any, comments aside. */
function linesIn(text: string, name: string): TableRow[] {
  const rows: TableRow[] = [];
  let line = 1;
  let count = 0;
  for (const [piece] of text.matchAll(/\n|^"?sep=.*|"?#.*|[^\s,;|#]+/gim)) {
    if (piece === '\n') line += 1;
    const cell = bareCell(piece).replace(/^"|"$/g, '');
    if (!cell || isRemark(cell) || /^sep=/i.test(cell)) continue;
    if (rows.at(-1)?.line !== line) rows.push({ line, cells: [] });
    rows[rows.length - 1].cells.push(cell);
    // Twice the limit leaves room for a title, and stops a huge list early all the same.
    refuseTooMany(++count / 2, name, 'words');
  }
  return rows;
}

/** In a table such as `word,count`, the column that the header names. */
function namedColumn(text: string, titles: readonly TableRow[], name: string): TableRow[] | undefined {
  const last = titles.at(-1);
  if (!last || !/[,;\t|]/.test(text.split('\n', last.line)[last.line - 1])) return undefined;
  const [header, ...body] = readTable(text, name).filter(({ line }) => line >= last.line);
  const columns = wordColumns(header?.cells ?? []);
  if (columns.length === 0 || body.some(({ cells }) => cells.length > header.cells.length)) return undefined;
  // Words under no heading are a list that was spread over columns, and all of them count.
  if (body.some(({ cells }) => cells.some((cell, i) => !header.cells[i] && isAnyCaseWord(cell))))
    return undefined;
  return body
    .filter(({ cells }) => !isRemark(cells[0]))
    .map(({ line, cells }) => ({ line, cells: columns.map((i) => cells[i]).filter(Boolean) }))
    .map(({ line, cells }) => ({ line, cells: cells.length > 0 ? cells : [''] }));
}

function fromLines(text: string, name: string): string[] {
  const rows = linesIn(text, name);
  const titles = countTitles(rows, name);
  const body = namedColumn(text, rows.slice(0, titles), name) ?? rows.slice(titles);
  const words = body.flatMap(({ line, cells }) =>
    cells.map((cell) => {
      const word = cell.toLowerCase();
      if (isWord(word)) return word;
      throw faultAt(name, line, notAWord(cell) + (line === rows[0].line ? '. Put # before a title' : ''));
    }),
  );
  refuseTooMany(words.length, name, 'words');
  return words;
}

/** The distinct words of a text, CSV or JSON file, in its own order. `name` is for messages. */
export function parseWordList(bytes: Uint8Array, name: string): string[] {
  const text = decodeText(bytes, name);
  const uncommented = text.replace(/^[ \t]*(#|\/\/).*/gm, '');
  const words = /^\s*[[{]/.test(uncommented) ? fromJson(uncommented, name) : fromLines(text, name);
  if (words.length === 0) throw new InputError(`${name} has no words in it`);
  return [...new Set(words)];
}
