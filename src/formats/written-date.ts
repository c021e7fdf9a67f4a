import { addDays, isDate } from '../wordle/dates.ts';

/** Day first, month first or year first. */
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** The date that a text stands for, as YYYY-MM-DD, under each order that makes sense of it. */
export type Readings = Partial<Record<DateOrder, string>>;

export const DATE_ORDERS: readonly DateOrder[] = ['dmy', 'mdy', 'ymd'];

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b/;
const TIME =
  /(t|\s+(at\s+)?)\d{1,2}:\d\d(:\d\d([.,]\d+)?)?\s*([ap]\.?m\.?)?\s*(z|utc|gmt)?\s*([+-]\d\d(:?\d\d)?)?$/;

/** Spreadsheets count days from here, and save the count when a cell has lost its format. */
const SERIAL_EPOCH = '1899-12-30';

function dateOf(year: string, month: string, day: string): string | undefined {
  const date = `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDate(date) ? date : undefined;
}

function inAnyOrder(date: string | undefined): Readings {
  return date ? { dmy: date, mdy: date, ymd: date } : {};
}

function withMonthName(name: string, [first, second]: string[]): string | undefined {
  const month = String(MONTHS.findIndex((each) => name.length >= 3 && each.startsWith(name)) + 1);
  return first.length === 4 ? dateOf(first, month, second) : dateOf(second, month, first);
}

/** Any time of day is dropped: the puzzle's date is the day as written. */
export function readingsOf(text: string): Readings {
  if (text.length > 60) return {};
  const day = text.toLowerCase().replace(TIME, '').trim();
  if (/^[45]\d{4}([.,]\d+)?$/.test(day)) return inAnyOrder(addDays(SERIAL_EPOCH, Number.parseInt(day, 10)));
  if (/^20\d{6}$/.test(day)) return inAnyOrder(dateOf(day.slice(0, 4), day.slice(4, 6), day.slice(6)));
  const parts = day
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '')
    .split(/[\s,./\u2010-\u2015年月日-]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/)
    .filter(Boolean);
  const numbers = parts.filter((part) => /^\d+$/.test(part));
  if (parts.length !== 3 || numbers.length < 2) return {};
  const name = parts.find((part) => !numbers.includes(part));
  if (name) return inAnyOrder(withMonthName(name, numbers));
  const [a, b, c] = numbers;
  if (a.length === 4) return inAnyOrder(dateOf(a, b, c));
  // Nobody puts a short year first and then leaves the month or the day unpadded.
  const ymd = b.length === 2 && c.length === 2 ? dateOf(a, b, c) : undefined;
  return { dmy: dateOf(c, b, a), mdy: dateOf(c, a, b), ymd };
}

export function isWrittenDate(text: string): boolean {
  return Object.values(readingsOf(text)).some(Boolean);
}
