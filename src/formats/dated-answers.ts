import { addDays, byDate, FIRST_PUZZLE_DATE, localDate, puzzleNumber } from '../wordle/dates.ts';
import type { DatedAnswer } from '../wordle/shift.ts';
import type { Line } from './entry.ts';
import { AmbiguousDateError, faultAt, holdsGames } from './faults.ts';
import { DATE_ORDERS, type DateOrder } from './written-date.ts';

const FIX = 'Write the dates as YYYY-MM-DD';
const DAYS_IN_YEAR = 366;

/** The number of the puzzle on a line's date. */
const puzzleOn = ({ date }: Line, order: DateOrder): number => puzzleNumber(date?.[order] ?? '');

/** The order of day, month and year that fits every date. If several do, the puzzles' numbers decide. */
function orderOf(entries: readonly Line[], name: string, given?: DateOrder): DateOrder {
  let orders = given ? [given] : [...DATE_ORDERS];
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

/**
 * The answers of lines that have a date or a number, oldest first. A date beats a number. A day with two answers,
 * as the game had a few times in 2022, has none, and its lines get that `problem`.
 */
export function datedAnswers(entries: readonly Line[], name: string, given?: DateOrder): DatedAnswer[] {
  const order = orderOf(entries, name, given);
  const today = puzzleNumber(localDate());
  // The first puzzle is number 0, unless all the lines that have a date too count from 1.
  const both = entries.filter(({ date, number }) => date && number !== undefined);
  const firstNumber = both.length > 0 && both.every((it) => it.number === puzzleOn(it, order) + 1) ? 1 : 0;
  const answers = entries.map(({ line, words, date, number = 0 }) => {
    if (!date && number > today + DAYS_IN_YEAR)
      throw faultAt(name, line, `${number} cannot be a puzzle's number, as today's is ${today}`);
    const day = date?.[order] ?? addDays(FIRST_PUZZLE_DATE, number - firstNumber);
    return { date: day, answer: words[0].toLowerCase(), isNumbered: !date };
  });
  const days = new Map(answers.toReversed().map((past) => [past.date, past]));
  for (const { date, answer } of answers) if (days.get(date)?.answer !== answer) days.delete(date);
  const disputed = entries.filter((_, i) => !days.has(answers[i].date));
  if (disputed.length > Math.max(2, entries.length / 2)) throw holdsGames(name);
  for (const line of disputed) line.problem = 'the list has two answers for its day';
  return [...days.values()].sort(byDate);
}
