import { isAnyCaseWord } from '../wordle/word.ts';
import { faultAt } from './faults.ts';
import { plainHeading } from './headings.ts';
import type { TableRow } from './table.ts';

const TITLE_WORD =
  /\b(words?|wordles?|(word)?lists?|answers?|solutions?|guess(es)?|dictionary|candidates?|accepted|allowed|curated|export(ed)?|report|sheet ?\d*|table|column ?\d*)\b/;

const HEADER = /^(words?|answers?|solutions?|guess(es)?)$/i;
const UNDERLINE = /^[-=_*~]{3,}$/;
const MAX_TITLE_LINES = 10;

function caseOf(word: string): string {
  return word.replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A');
}

function isSorted(words: readonly string[]): boolean {
  return words.every((word, i) => i === 0 || words[i - 1].toLowerCase() <= word.toLowerCase());
}

/** "words" and "guess" are playable too, so only the rest of the list can tell a header from an entry. */
function isHeaderWord({ line, cells: [word] }: TableRow, rest: readonly string[], name: string): boolean {
  if (rest.length === 0) return false;
  if (rest.every((each) => caseOf(each) !== caseOf(word))) return true;
  if (word.toLowerCase() !== 'words' || isSorted([word, ...rest])) return false;
  if (rest.length > 1 && isSorted(rest)) return true;
  const fix = 'Put # before it if it is a header, or move it down if it is an entry';
  throw faultAt(name, line, `"${word}" could be a header or one of the words. ${fix}`);
}

/** Whether a line above the first word is a title or header. A misspelt word must never pass for one. */
function isTitle(row: TableRow, below: readonly TableRow[], name: string): boolean {
  const { cells } = row;
  const text = cells.join(' ');
  const words = cells.filter(isAnyCaseWord).length;
  const saysSo = TITLE_WORD.test(plainHeading(text)) || text.endsWith(':');
  const isColumn =
    below.length > 0 && (below.at(-1) as TableRow).cells.length === 1 && below[0].cells.length === 1;
  if (words === cells.length) {
    if (!/\b(words|guess)$/i.test(text)) return false;
    return cells.length === 1
      ? isHeaderWord(
          row,
          below.flatMap((each) => each.cells),
          name,
        )
      : cells.length <= 3 && isColumn;
  }
  if (UNDERLINE.test(text)) return true;
  if (saysSo) return isColumn || words <= cells.length / 2;
  const unlikeWords = cells.filter((cell) => !/^\p{L}{4,6}$/u.test(cell)).length;
  return cells.length > 1 && words < cells.length / 2 && unlikeWords >= (isColumn ? 1 : cells.length / 2);
}

/** How many lines at the top hold no entries. */
export function countTitles(rows: readonly TableRow[], name: string): number {
  let count = 0;
  for (const row of rows.slice(0, MAX_TITLE_LINES)) {
    if (!isTitle(row, rows.slice(count + 1), name)) break;
    count += 1;
    // Whatever follows a column's header is an entry, however odd it looks.
    const isHeader = row.cells.length === 1 && HEADER.test(row.cells[0]);
    if (isHeader && !UNDERLINE.test(rows[count]?.cells[0] ?? '')) break;
  }
  return count;
}
