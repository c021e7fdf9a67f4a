import Papa from 'papaparse';
import { addDays, byDate, FIRST_PUZZLE_DATE, type PastAnswer, puzzleNumber } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { isWord } from '../wordle/word.ts';
import { readDateColumn } from './date-column.ts';
import { faultAt, notAWord, quoted } from './faults.ts';
import { type Layout, layoutOf, numberIn } from './history-layout.ts';
import { MAX_ROW_LENGTH } from './limits.ts';
import { readTable } from './table.ts';
import { decodeText } from './text.ts';
import type { DateOrder } from './written-date.ts';

export interface HistoryOptions {
  /** How to read dates such as 01/02/2024. Without it, the file itself must settle the matter. */
  dateOrder?: DateOrder;
}

function datesIn({ body, date, number }: Layout, name: string, order?: DateOrder): string[] {
  const numbers = body.map(({ cells }) => (number === undefined ? '' : (cells[number] ?? '')));
  if (date !== undefined) {
    const column = body.map(({ line, cells }, i) => ({
      line,
      text: cells[date] ?? '',
      number: numberIn(numbers[i]),
    }));
    return readDateColumn(column, name, order);
  }
  return body.map(({ line }, i) => {
    const days = numberIn(numbers[i]);
    if (days === undefined) throw faultAt(name, line, `${quoted(numbers[i])} is not a puzzle's number`);
    return addDays(FIRST_PUZZLE_DATE, days);
  });
}

/** Past answers from CSV as spreadsheets save it, oldest first. `name` is for messages. */
export function parseHistory(bytes: Uint8Array, name: string, options: HistoryOptions = {}): PastAnswer[] {
  const csv = decodeText(bytes, name);
  const long = csv.split('\n').findIndex((line) => line.length > MAX_ROW_LENGTH);
  if (long >= 0)
    throw faultAt(
      name,
      long + 1,
      'the line is too long for a date and an answer. Give each puzzle a line of its own',
    );
  const rows = readTable(csv, name);
  if (rows.length === 0) throw new InputError(`${name} is empty`);
  const layout = layoutOf(rows, name);
  const dates = datesIn(layout, name, options.dateOrder);
  const days = new Map<string, { answer: string; line: number }>();
  for (const [i, { line, cells }] of layout.body.entries()) {
    const text = cells[layout.answer] ?? '';
    const answer = text.toLowerCase();
    if (!isWord(answer)) throw faultAt(name, line, text ? notAWord(text) : 'the answer is missing');
    const earlier = days.get(dates[i]) ?? { answer, line };
    // The words stay out of the message, which would otherwise spoil that day's puzzle.
    if (earlier.answer !== answer) {
      throw faultAt(name, line, `${dates[i]} already has a different answer on line ${earlier.line}`);
    }
    days.set(dates[i], earlier);
  }
  return [...days].map(([date, { answer }]) => ({ date, answer })).sort(byDate);
}

export function historyToCsv(history: readonly PastAnswer[]): string {
  const rows = history.toSorted(byDate).map(({ date, answer }) => [puzzleNumber(date), date, answer]);
  return `${Papa.unparse([['number', 'date', 'answer'], ...rows], { newline: '\n', escapeFormulae: true })}\n`;
}
