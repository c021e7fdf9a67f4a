import { addDays, localDate, puzzleNumber } from '../wordle/dates.ts';
import { caseOf } from '../wordle/word.ts';
import { entryOfCells, hasDay, type Line } from './entry.ts';
import { faultAt } from './faults.ts';
import { isSentence } from './text.ts';
import { DATE_HEADING, MONTH_ALONE, readingsNear, readingsOf, YEAR_IN_TITLE } from './written-date.ts';

/** Words of a page's titles that are never answers, as the game has no such plurals and no names. */
const NEVER_ANSWER = /^(april|hints|clues)$/i;
/** The header of a single column. */
const WORDS = /^\W*words\W*$/i;
/** The fewest undated words that count as a list among dated answers. Fewer are taken for headings. */
const SHORTEST_LIST = 10;

/** The orders in which a row's cells may come, `d`ate, `n`umber and `w`ord, the fullest rows first. */
const ROW_ORDERS = ['dnw ndw dwn nwd wdn wnd', 'dw wd', 'nw wn'].map((orders) => orders.split(' '));
/** The text that a table's newest rows show in place of a date, and in place of a hidden answer. */
const RECENT_DAY = /^\W*(Today|Yesterday)\W*$/;
const HIDDEN_WORD = /^\W*(reveal|show)( answer)?\W*$/i;
/** An answer with a letter too few or too many, such as "OTER". It keeps its place in its row, and is reported. */
const MISSPELT_WORD = /^\W*([A-Z]{4}|[A-Z]{6})\W*$/;
const UNCLEAR_ROWS =
  'the table has one cell to a line, and it is unclear where its rows begin. Copy whole rows and nothing else';

/** Drops doubtful lines whose letter case differs from most of the `examples`, as those are links or headings. */
function inUsualCase(lines: readonly Line[], examples: readonly Line[]): Line[] {
  const counts = { upper: 0, lower: 0, mixed: 0 };
  for (const { words } of examples) counts[caseOf(words[0])] += words.length;
  const [[usual]] = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  return lines.filter(
    (one) => !NEVER_ANSWER.test(one.words.join()) && (!one.isDoubtful || caseOf(one.words[0]) === usual),
  );
}

/** Whether a line has words and nothing else: no date, no number and no header above it. */
const isBare = (line: Line): boolean => line.words.length > 0 && !hasDay(line) && line.when === undefined;

/** Drops the lines of a doubtful form that the other lines do not bear out. */
function inUsualForm(lines: readonly Line[]): Line[] {
  const count = (form: Line['form']): number => lines.filter((line) => line.form === form).length;
  const isProse = count('sentence') > Math.max(0.75 * lines.length, isSentence(lines[0]?.text ?? '') ? 0 : 1);
  const areWordsFirst = count('word first') > Math.min(3, count(undefined), lines.filter(hasDay).length / 2);
  return lines.filter(({ form }) => !form || (form === 'sentence' ? isProse : areWordsFirst));
}

/** The lines that hold answers, without the links and headings of five letters that a page has around them. */
export function answerLines(lines: readonly Line[]): Line[] {
  const offers = inUsualForm(lines.filter(({ words }) => words.length > 0));
  const dated = offers.filter(hasDay);
  const belowHeader = WORDS.test(offers[0]?.text) ? offers.slice(1) : offers;
  const usual = inUsualCase(belowHeader, dated.length > 0 ? dated : offers);
  const bareWords = new Set(usual.filter(isBare).flatMap(({ words }) => words));
  const isList = bareWords.size >= SHORTEST_LIST || bareWords.size > dated.length;
  return isList ? usual : usual.filter((line) => !isBare(line));
}

/** For each line, the kind of cell that it is if it stands alone in a table: `d`, `n`, `w` or `-` for none. */
function kindsOf(lines: readonly Line[]): string[] {
  const loneWords = lines.filter((line) => isBare(line) && line.words.length === 1);
  // The words next to a date or a number show how the table writes its answers.
  const neighbours = new Set(lines.flatMap(({ lone }, i) => (lone ? [lines[i - 1], lines[i + 1]] : [])));
  const examples = loneWords.filter((line) => neighbours.has(line));
  const words = new Set(inUsualCase(loneWords, examples));
  return lines.map((line) => {
    if (words.has(line)) return 'w';
    if (line.lone || RECENT_DAY.test(line.text)) return line.lone ?? 'd';
    return HIDDEN_WORD.test(line.text) || (line.problem && MISSPELT_WORD.test(line.text)) ? 'w' : '-';
  });
}

/** The places of each row's lines, in one order: none, unless two such rows are adjacent or the cells make just one. */
function rowsIn(kinds: readonly string[], order: string): number[][] {
  const places = [...kinds.keys()].filter((i) => order.includes(kinds[i]));
  const cells = places.map((i) => kinds[i]).join('');
  if (cells !== order && !cells.includes(order + order)) return [];
  return [...cells.matchAll(new RegExp(order, 'g'))].map(({ index }) =>
    places.slice(index, index + order.length),
  );
}

/** How many heights the rows have. A row is taller if it takes in a stray cell or spans an advertisement. */
const unevennessOf = (rows: number[][]): number => new Set(rows.map((row) => Math.max(...row) - row[0])).size;
/** The better of two groupings has more rows, or else the more even ones. */
const byFit = (a: number[][], b: number[][]): number =>
  b.length - a.length || unevennessOf(a) - unevennessOf(b);

/** Joins each row of a copied table into one line, since browsers often copy a table with one cell to a line. */
export function withRowsJoined(lines: Line[], name: string): Line[] {
  if (!lines.some(({ lone }) => lone)) return lines;
  const kinds = kindsOf(lines);
  const groupings = ROW_ORDERS.map((orders) => orders.map((order) => rowsIn(kinds, order)).sort(byFit));
  const [rows, second] = groupings.find(([best]) => best.length > 0) ?? [[], []];
  if (rows.length > 0 && byFit(rows, second) === 0) throw faultAt(name, lines[rows[0][0]].line, UNCLEAR_ROWS);
  // Among many whole entries, "2024" above "March" is a pair of headings.
  if (rows.length * 2 <= lines.filter((line) => hasDay(line) || line.dayAndMonth).length) return lines;
  const joined: (Line | undefined)[] = [...lines];
  for (const row of rows) {
    const words = row.flatMap((i) => (kinds[i] === 'w' ? (lines[i].words[0] ?? lines[i].text) : []));
    const when = row.flatMap((i) => (kinds[i] === 'w' ? [] : lines[i].text)).join('\t');
    const text = row.map((i) => lines[i].text).join('\t');
    for (const i of row) joined[i] = undefined;
    joined[row[0]] = { line: lines[row[0]].line, text, when, ...entryOfCells(words, when) };
  }
  return joined.filter((line) => line !== undefined);
}

/** Reads "Dec 31 2021" as puzzle 2,021, which came out on that day, unless the other rows have years there. */
export function withYearsAsNumbers(lines: readonly Line[]): Line[] {
  const withYears = lines.filter(
    ({ written = '', number, form }) => /[a-z]/i.test(written) && !number && !form,
  );
  const asNumbers = withYears.flatMap((line): [Line, Line][] => {
    const number = Number(line.written?.match(/\d{4}/));
    const dayAndMonth = line.written?.replace(/\d{4}/, '');
    const date = readingsNear(dayAndMonth, number);
    return puzzleNumber(date?.dmy ?? '') === number ? [[line, { ...line, dayAndMonth, number, date }]] : [];
  });
  const votes = asNumbers.length + lines.filter(({ dayAndMonth, number }) => dayAndMonth && number).length;
  // A comma goes before a year, as in "December 31, 2021", so it takes more rows to show that this is none.
  const needed = withYears.some(({ written }) => written?.includes(',')) ? 3 : 1;
  const reread = new Map(votes >= needed + withYears.length - asNumbers.length ? asNumbers : []);
  return lines.map((line) => reread.get(line) ?? line);
}

/** Completes "March 12" with the year of the heading above it, and a bare "12" with the month too. */
export function withHeadingDates(lines: readonly Line[]): Line[] {
  const isDay = (line: Line): boolean => !line.date && !line.text.includes('#') && Number(line.number) < 32;
  const areDays = lines.every((line) => !hasDay(line) || line.form === 'sentence' || isDay(line));
  let [year, month, above]: [string?, string?, number?] = [];
  const dated = lines.map((line) => {
    const { text, words, isDoubtful, number } = line;
    const mayBeHeading = (isDoubtful || words.length === 0) && !isSentence(text.replace(/:$/, ''));
    const heading = mayBeHeading && YEAR_IN_TITLE.exec(text);
    // Any other title's year dates nothing, but the rows below it may no longer be of the year above.
    const isDate = (heading && heading[2] === year) || DATE_HEADING.test(text);
    if (heading) [month, year, above] = [heading[1], isDate ? heading[2] : undefined, undefined];
    else month = MONTH_ALONE.exec(text)?.[1] ?? month;
    const written = number === undefined ? line.dayAndMonth : areDays && month && `${month} ${number}`;
    if (!written) return heading ? { ...line, problem: undefined } : line;
    // "1." may be a place in the month's list as well as a day. The row above carries a list over New Year.
    const isKnown = year && !(number && /^\d+[.)]/.test(text));
    const date = isKnown ? (readingsNear(written, above) ?? readingsOf(`${written} ${year}`)) : undefined;
    if (date?.dmy) [year, above] = [date.dmy.slice(0, 4), puzzleNumber(date.dmy)];
    return { ...line, number: undefined, date: date?.dmy ? date : undefined };
  });
  // A heading that leads into the future was not about the rows.
  const latest = addDays(localDate(), 1);
  const isFuture = dated.some(({ date }, i) => !lines[i].date && (date?.dmy ?? '') > latest);
  return isFuture ? dated.map((line, i) => ({ ...line, date: lines[i].date })) : dated;
}
