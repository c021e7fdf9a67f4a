import { entryOfCells, hasDay, type Line } from './entry.ts';
import { faultAt } from './faults.ts';

/** A month's name that has never been an answer, unlike MARCH. */
const APRIL = /^\W*april\W*$/i;
/** The header of a single column. */
const WORDS = /^\W*words\W*$/i;
/** The fewest undated words that count as a list among dated answers. Fewer are taken for headings. */
const SHORTEST_LIST = 10;

/** The orders in which a row's cells may come, `d`ate, `n`umber and `w`ord, the fullest rows first. */
const ROW_ORDERS = [
  ['dnw', 'ndw', 'dwn', 'nwd', 'wdn', 'wnd'],
  ['dw', 'wd'],
  ['nw', 'wn'],
];
/** The text that a table's newest rows show in place of a date, and in place of a hidden answer. */
const RECENT_DAY = /^\W*(Today|Yesterday)\W*$/;
const HIDDEN_WORD = /^\W*(reveal|show)( answer)?\W*$/i;
/** An answer with a letter too few or too many, such as "OTER". It keeps its place in its row, and is reported. */
const MISSPELT_WORD = /^\W*([A-Z]{4}|[A-Z]{6})\W*$/;
const UNCLEAR_ROWS =
  'the table has one cell to a line, and it is unclear where its rows begin. Copy whole rows and nothing else';

/** A line that holds one cell of a table. `index` counts the lines that are not blank. */
type Cell = { kind: 'd' | 'n' | 'w'; index: number; line: Line };

function caseOf({ words: [word] }: Line): 'upper' | 'lower' | 'mixed' {
  if (word === word.toUpperCase()) return 'upper';
  return word === word.toLowerCase() ? 'lower' : 'mixed';
}

/** Drops doubtful lines whose letter case differs from most of the `examples`, as those are links or headings. */
function inUsualCase(lines: readonly Line[], examples: readonly Line[]): Line[] {
  const counts = { upper: 0, lower: 0, mixed: 0 };
  for (const line of examples) counts[caseOf(line)] += line.words.length;
  const most = Math.max(...Object.values(counts));
  const usual = Object.entries(counts).find(([, count]) => count === most)?.[0];
  return lines.filter((line) => !APRIL.test(line.text) && (!line.isDoubtful || caseOf(line) === usual));
}

/** Whether a line has words and nothing else: no date, no number and no header above it. */
const isBare = (line: Line): boolean => line.words.length > 0 && !hasDay(line) && line.when === undefined;

/** The lines that hold answers, without the links and headings of five letters that a page has around them. */
export function answerLines(lines: readonly Line[]): Line[] {
  const offers = lines.filter(({ words }) => words.length > 0);
  const dated = offers.filter(hasDay);
  const belowHeader = WORDS.test(offers[0]?.text) ? offers.slice(1) : offers;
  const kept = inUsualCase(belowHeader, dated.length > 0 ? dated : offers);
  const bareWords = new Set(kept.filter(isBare).flatMap(({ words }) => words));
  const isList = bareWords.size >= SHORTEST_LIST || bareWords.size > dated.length;
  return isList ? kept : kept.filter((line) => !isBare(line));
}

function kindOfWordless({ text, lone, problem }: Line): Cell['kind'] | undefined {
  if (lone === 'date' || RECENT_DAY.test(text)) return 'd';
  if (lone === 'number') return 'n';
  return HIDDEN_WORD.test(text) || (problem && MISSPELT_WORD.test(text)) ? 'w' : undefined;
}

function cellsIn(lines: readonly Line[]): Cell[] {
  const loneWords = lines.filter((line) => isBare(line) && line.words.length === 1);
  // The words next to a date or a number show how the table writes its answers.
  const neighbours = new Set(lines.flatMap(({ lone }, i) => (lone ? [lines[i - 1], lines[i + 1]] : [])));
  const examples = loneWords.filter((line) => neighbours.has(line));
  const words = new Set(inUsualCase(loneWords, examples));
  return lines.flatMap((line, index) => {
    const kind = words.has(line) ? 'w' : kindOfWordless(line);
    return kind ? { kind, index, line } : [];
  });
}

/**
 * Groups the cells into rows of one order. It gives none unless two such rows are adjacent, or the cells make
 * exactly one.
 */
function rowsIn(allCells: readonly Cell[], order: string): Cell[][] {
  const cells = allCells.filter(({ kind }) => order.includes(kind));
  const kinds = cells.map(({ kind }) => kind).join('');
  if (kinds !== order && !kinds.includes(order + order)) return [];
  const starts = [...kinds.matchAll(new RegExp(order, 'g'))].map(({ index }) => index);
  return starts.map((start) => cells.slice(start, start + order.length));
}

/**
 * How many different heights, in lines, the rows have. A row is taller if it takes in a stray cell or spans
 * an advertisement.
 */
function unevennessOf(rows: readonly Cell[][]): number {
  return new Set(rows.map((row) => row[row.length - 1].index - row[0].index)).size;
}

/**
 * Groups the cells by the order that gives the most rows. Of two such orders, the one with the more even rows
 * wins.
 */
function likeliestRows(cells: readonly Cell[], name: string): Cell[][] {
  const compare = (a: Cell[][], b: Cell[][]): number =>
    b.length - a.length || unevennessOf(a) - unevennessOf(b);
  for (const orders of ROW_ORDERS) {
    const [best, second] = orders.map((order) => rowsIn(cells, order)).sort(compare);
    if (best.length === 0) continue;
    if (compare(best, second) === 0) throw faultAt(name, best[0][0].line.line, UNCLEAR_ROWS);
    return best;
  }
  return [];
}

/** Joins each row of a copied table into one line, since browsers often copy a table with one cell to a line. */
export function withRowsJoined(lines: Line[], name: string): Line[] {
  if (!lines.some(({ lone }) => lone)) return lines;
  const joined: (Line | undefined)[] = [...lines];
  for (const row of likeliestRows(cellsIn(lines), name)) {
    const words = row.flatMap(({ kind, line }) => (kind === 'w' ? (line.words[0] ?? line.text) : []));
    const when = row.flatMap(({ kind, line }) => (kind === 'w' ? [] : line.text)).join('\t');
    const text = row.map(({ line }) => line.text).join('\t');
    for (const { index } of row) joined[index] = undefined;
    joined[row[0].index] = { line: row[0].line.line, text, when, ...entryOfCells(words, when) };
  }
  return joined.filter((line) => line !== undefined);
}
