import * as v from 'valibot';
import { addDays, isDate, type PastAnswer } from '../wordle/dates.ts';
import { isDailyWord } from '../wordle/word.ts';
import type { Get } from './get.ts';

const MOST_DAYS = 31;

/** Both ends are included. */
export interface DateRange {
  from: string;
  to: string;
}

export interface ArchivedPuzzle extends PastAnswer {
  /** What the site calls the puzzle in a player's account. It is not the puzzle's number. */
  id: number;
}

/** The fewest requests that cover the wanted dates, newest first. No range holds a barred date. */
export function monthRanges(wanted: Iterable<string>, isBarred: (date: string) => boolean): DateRange[] {
  const left = new Set(wanted);
  const ranges: DateRange[] = [];
  for (const to of [...left].sort().reverse()) {
    if (!left.has(to) || isBarred(to)) continue;
    const range = { from: to, to };
    for (let back = 1; back < MOST_DAYS && !isBarred(addDays(to, -back)); back++) {
      if (left.delete(addDays(to, -back))) range.from = addDays(to, -back);
    }
    ranges.push(range);
  }
  return ranges;
}

const REPLY = v.array(
  v.object({
    id: v.pipe(v.number(), v.integer()),
    print_date: v.pipe(v.string(), v.check(isDate)),
    solution: v.pipe(v.string(), v.toLowerCase(), v.check(isDailyWord)),
  }),
);

/** The site gives today's answer if asked, so take the range from `monthRanges`. A date outside it is dropped. */
export async function fetchArchive(get: Get, { from, to }: DateRange): Promise<ArchivedPuzzle[]> {
  const puzzles = await get(`/svc/games/v1/archive/wordle/${from}/${to}`, REPLY);
  return puzzles
    .map(({ id, print_date, solution }) => ({ id, date: print_date, answer: solution }))
    .filter(({ date }) => from <= date && date <= to);
}
