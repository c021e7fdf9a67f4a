import {
  addDays,
  byDate,
  FIRST_PUZZLE_DATE,
  localDate,
  type PastAnswer,
  puzzleNumber,
} from '../wordle/dates.ts';
import type { Line } from './entry.ts';
import { AmbiguousDateError, faultAt } from './faults.ts';
import { MAX_PUZZLE_NUMBER } from './limits.ts';
import { DATE_ORDERS, type DateOrder } from './written-date.ts';

/** `isNumbered` marks an answer that only its number dated. */
export type DatedAnswer = PastAnswer & { isNumbered: boolean };

const FIX = 'Write the dates as YYYY-MM-DD';
const DAYS_IN_YEAR = 366;

/** The number of the puzzle on a line's date. */
const puzzleOn = ({ date }: Line, order: DateOrder): number => puzzleNumber(date?.[order] ?? '');

/** The order of day, month and year that fits every date. If several do, the puzzles' numbers decide. */
function orderOf(entries: readonly Line[], name: string, given?: DateOrder): DateOrder {
  let orders = given ? [given] : DATE_ORDERS;
  const expected = given ? `the order ${given}` : 'the same order as those above it';
  for (const { line, date } of entries) {
    if (date) orders = orders.filter((order) => date[order]);
    if (orders.length === 0) throw faultAt(name, line, `the date is not written in ${expected}. ${FIX}`);
  }
  const choicesFor = ({ date }: Line): unknown[] => [...new Set(orders.map((order) => date?.[order]))];
  const ambiguous = entries.filter((entry) => choicesFor(entry).length > 1);
  const settled = orders.find((order) => ambiguous.every((entry) => puzzleOn(entry, order) === entry.number));
  if (settled) return settled;
  const cause = `the date is ambiguous: it could be ${choicesFor(ambiguous[0]).join(' or ')}. ${FIX}`;
  throw new AmbiguousDateError(faultAt(name, ambiguous[0].line, cause).message);
}

/** The number that the file gives the first puzzle: 0, unless all lines with a date too count from 1. */
function firstNumberOf(entries: readonly Line[], order: DateOrder): number {
  const withBoth = entries.filter(({ date, number }) => date && number !== undefined);
  const countsFromOne = withBoth.every((entry) => entry.number === puzzleOn(entry, order) + 1);
  return withBoth.length > 0 && countsFromOne ? 1 : 0;
}

/** Refuses a number over a year past today's puzzle, as an id, unless the one before it is listed too. */
function refuseIds(entries: readonly Line[], name: string): void {
  const today = puzzleNumber(localDate());
  const numbers = new Set(entries.map(({ number }) => number));
  for (const { line, date, number = 0 } of entries) {
    const followsAnother = number <= MAX_PUZZLE_NUMBER && numbers.has(number - 1);
    if (!date && number > today + DAYS_IN_YEAR && !followsAnother)
      throw faultAt(name, line, `${number} cannot be a puzzle's number, as today's is ${today}`);
  }
}

/** The answers of lines that have a date or a number, oldest first. A date beats a number. */
export function datedAnswers(entries: readonly Line[], name: string, given?: DateOrder): DatedAnswer[] {
  const order = orderOf(entries, name, given);
  refuseIds(entries, name);
  const firstNumber = firstNumberOf(entries, order);
  const days = new Map<string, DatedAnswer & { line: number }>();
  for (const { line, words, date: readings, number = 0 } of entries) {
    const date = readings?.[order] ?? addDays(FIRST_PUZZLE_DATE, number - firstNumber);
    const answer = words[0].toLowerCase();
    const earlier = days.get(date);
    if (!earlier) days.set(date, { date, answer, isNumbered: !readings, line });
    // The words stay out of the message, which would otherwise spoil that day's puzzle.
    else if (earlier.answer !== answer)
      throw faultAt(name, line, `${date} already has a different answer on line ${earlier.line}`);
  }
  return [...days.values()].sort(byDate);
}
