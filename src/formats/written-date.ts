import { addDays, FIRST_PUZZLE_DATE, isDate, puzzleNumber } from '../wordle/dates.ts';

/** Day first, month first or year first. */
export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The dates that a text could mean, as YYYY-MM-DD: one for each order that makes it a puzzle's date. */
export type PossibleDates = Partial<Record<DateOrder, string>>;

/** "March", "Mar.", "Sept". */
const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\\.?';
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** "3", "12th". */
const DAY = '\\d\\d?(?:st|nd|rd|th)?';
/** 2021 to 2099 and no other figure, as a puzzle's number may follow a date that has no year. */
const YEAR = '20(?:2[1-9]|[3-9]\\d)';
/** The separator between day, month and year: ", ", " of ", "-" or nothing. */
const GAP = '(?:[,.]? +(?:of )?|[-/.])?';
const END_OF_CELL = '(?= *(?:[,;\\t|"]|$))';

/** A pattern for any of the forms, where no letter or digit touches it, except the T of "2024-03-12T00:00". */
const shape = (...forms: string[]): RegExp =>
  new RegExp(`(?<![a-z\\d])(?:${forms.join('|')})(?![a-su-z\\d])`, 'i');

/** Finds the part of a text that has the first of these shapes that any part has. */
function finder(...shapes: RegExp[]): (text: string) => string | undefined {
  return (text) => (/\d/.test(text) ? shapes.find((each) => each.test(text))?.exec(text)?.[0] : undefined);
}

/** A date with a year. The surest come first, so that the answer MARCH or a number is not taken for a part. */
const findFullDate = finder(
  shape(
    '\\d{4} ?([-/.]) ?\\d\\d? ?\\1 ?\\d\\d?', // 2024-03-12
    '\\d\\d?([-/.]) ?\\d\\d?\\2 ?(?:\\d{4}|\\d\\d)', // 3/12/24, 12. 3. 2024
    '\\d{4}年\\d\\d?月\\d\\d?日?', // 2024年3月12日
  ),
  shape(
    `${DAY}${GAP}${MONTH}${GAP}${YEAR}`, // 12th of March 2024
    `${MONTH}${GAP}${DAY}(?:,|${GAP})(?<=\\D)${YEAR}`, // March 12, 2024
  ),
  shape(
    `(?:${DAY}${GAP}${MONTH}|${MONTH}${GAP}${DAY})(?:[-/.]2\\d|,? 2\\d${END_OF_CELL})`, // 12-Mar-24
    `${YEAR}[-/.]${MONTH}${GAP}${DAY}`, // 2024-Mar-12
    `${YEAR} ${MONTH} ${DAY}${END_OF_CELL}`, // 2024 Mar 12
  ),
  shape(
    `${YEAR} \\d\\d? \\d\\d?`, // 2024 3 12
    `\\d\\d? \\d\\d? ${YEAR}`, // 12 3 2024
    `${YEAR}[01]\\d[0-3]\\d`, // 20240312
    '[45]\\d{4}(?:\\.\\d+|,0)?', // 45363, a spreadsheet's serial
  ),
);
/** "March 12", "12 March". */
export const findDayAndMonth = finder(shape(`${MONTH}${GAP}${DAY}`), shape(`${DAY}${GAP}${MONTH}`));
/** "March 2024", which heads a month's answers. */
const MONTH_AND_YEAR = shape(`${MONTH},? ${YEAR}`);
export const MONTH_ALONE = new RegExp(`^\\W*(${MONTH})\\W*$`, 'i');
/** A heading that is nothing but a year, perhaps after its month: "## March 2024", though not "#2024". */
export const DATE_HEADING = new RegExp(`^(?!.*(©|#\\d))\\W*(?:${MONTH},? )?${YEAR}\\W*$`, 'i');
/** A title with one year, perhaps after its month, and no other figure: "Answers of March 2024". */
export const YEAR_IN_TITLE = new RegExp(`^[^\\d©]{0,60}?(?:\\b(${MONTH}),? )?(${YEAR})\\D{0,60}$`, 'i');

/** Day zero of a spreadsheet, which saves a date that has lost its format as the days since: 45363. */
const SERIAL_ZERO = '1899-12-30';
const SERIAL = /^\d{5}\b/;
/** The "th" and "of" in "12th of March". */
const FILLERS = /(?<=\d)(st|nd|rd|th)| of /g;
const LONGEST_DATE = 40;
const DAYS_IN_MONTH = 31;
/** Puzzles will have four digits until 2048. */
const MAX_PUZZLE_NUMBER = 9999;

/** A text's date as it is `written`, with a year or without, and the `rest` of the text. */
export function cutDate(text: string): { written?: string; hasYear: boolean; rest: string } {
  const fullDate = findFullDate(text);
  const written = fullDate ?? findDayAndMonth(text);
  // "March 2024" is a heading: MARCH is not its answer, and 2024 is not a puzzle's number.
  const rest = written ? text.replace(written, '\t') : text.replace(MONTH_AND_YEAR, ' heading ');
  return { written, hasYear: fullDate !== undefined, rest };
}

/** Turns "–" and every other dash into a hyphen. */
export const withHyphens = (text: string): string => text.replace(/\p{Pd}/gu, '-');

export const hasFullDate = (cell: string): boolean =>
  findFullDate(withHyphens(cell.slice(0, LONGEST_DATE))) !== undefined;

/** The order of a date's parts: the one that they show, or else the one assumed. */
function orderOfParts(parts: readonly string[], assumed: DateOrder): DateOrder | undefined {
  if (parts[0].length === 4 && /\d/.test(parts[0])) return 'ymd';
  if (/\D/.test(parts[0])) return 'mdy';
  if (/\D/.test(parts[1])) return 'dmy';
  // Nobody puts a short year first and then leaves the month or the day unpadded.
  return assumed === 'ymd' && parts.some((part) => part.length !== 2) ? undefined : assumed;
}

function readDate(text: string, assumed: DateOrder): string | undefined {
  if (isDate(text)) return text;
  if (SERIAL.test(text)) return addDays(SERIAL_ZERO, Number.parseInt(text, 10));
  const spaced = text.toLowerCase().replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3');
  const parts = spaced.replace(FILLERS, ' ').match(/[a-z]+|\d+/g) ?? [];
  const order = parts.length === 3 && orderOfParts(parts, assumed);
  if (!order) return undefined;
  const [year, month, day] = [...'ymd'].map((role) => parts[order.indexOf(role)]);
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3)) + 1;
  const date = `${year.padStart(4, '20')}-${`${monthNumber}`.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDate(date) ? date : undefined;
}

/** The readings of a date with a year. */
export function readingsOf(text: string): PossibleDates {
  const readings = DATE_ORDERS.map((order) => [order, readDate(text, order) ?? '']);
  return Object.fromEntries(readings.filter(([, date]) => date >= FIRST_PUZZLE_DATE));
}

/** The readings of a date that has no year. It gets the year that puts it within a month of puzzle `number`. */
export function readingsNear(dayAndMonth?: string, number?: number): PossibleDates | undefined {
  if (!dayAndMonth || number === undefined || number > MAX_PUZZLE_NUMBER) return undefined;
  const yearOf = (puzzle: number): string => addDays(FIRST_PUZZLE_DATE, puzzle).slice(0, 4);
  const years = new Set([yearOf(number - DAYS_IN_MONTH), yearOf(number + DAYS_IN_MONTH)]);
  const readings = [...years].map((year) => readingsOf(`${dayAndMonth} ${year}`));
  return readings.find(({ dmy }) => dmy && Math.abs(puzzleNumber(dmy) - number) <= DAYS_IN_MONTH);
}
