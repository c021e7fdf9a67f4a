import { addDays, FIRST_PUZZLE_DATE, type PastAnswer, puzzleNumber } from './dates.ts';

/** `isNumbered` marks an answer that only its number dated. */
export type DatedAnswer = PastAnswer & { isNumbered?: boolean };

/** Past answers that were read from a file or a paste. */
export interface Incoming {
  dated: readonly DatedAnswer[];
  undated: readonly string[];
}

/** A list whose dates all seem to be out by the same number of days. */
export interface Shift {
  /** What to add to its dates. */
  days: number;
  /**
   * How many stored answers confirm the shift. It is 0 if the only evidence is that the list is numbered from
   * 1.
   */
  matches: number;
}

/** The first puzzle's answer, which tells how a list that begins with it is numbered. */
const FIRST_ANSWER: PastAnswer = { date: FIRST_PUZZLE_DATE, answer: 'cigar' };

/**
 * The answers that a shift moves: those dated only by their number or, if there are none, all. A written date
 * is trusted more than a number.
 */
function shiftable({ dated }: Incoming): Incoming['dated'] {
  return dated.some(({ isNumbered }) => isNumbered) ? dated.filter(({ isNumbered }) => isNumbered) : dated;
}

/**
 * Finds whether a list's dates are all out by the same number of days. Each of its words that is already
 * stored votes for the distance between its two dates.
 */
export function findShift(incoming: Incoming, stored: readonly PastAnswer[]): Shift | undefined {
  const storedDays = new Map<string, number[]>();
  for (const { date, answer } of [FIRST_ANSWER, ...stored.filter(({ date }) => date > FIRST_PUZZLE_DATE)])
    storedDays.set(answer, [...(storedDays.get(answer) ?? []), puzzleNumber(date)]);
  const answers = shiftable(incoming);
  const voters = answers.filter(({ answer }) => storedDays.has(answer));
  const votes = new Map<number, number>([[0, 0]]);
  for (const { date, answer } of voters) {
    for (const day of storedDays.get(answer) ?? []) {
      const days = day - puzzleNumber(date);
      votes.set(days, (votes.get(days) ?? 0) + 1);
    }
  }
  const [[days, matches]] = [...votes].sort((a, b) => b[1] - a[1]);
  // A shift of over two days needs three matches, since one or two distant matches are more likely repeated
  // answers.
  if (matches > voters.length / 2 && (matches > 2 || Math.abs(days) <= 2))
    return days === 0 ? undefined : { days, matches };
  const countsFromOne =
    answers[0]?.isNumbered && puzzleNumber(incoming.dated[0].date) === 1 && votes.get(0) === 0;
  return countsFromOne ? { days: -1, matches: 0 } : undefined;
}

export function shifted<List extends Incoming>(incoming: List, days: number): List {
  const moves = new Set(shiftable(incoming));
  const fixed = new Set(incoming.dated.filter((past) => !moves.has(past)).map(({ date }) => date));
  const dated = incoming.dated
    .map((past) => (moves.has(past) ? { ...past, date: addDays(past.date, days) } : past))
    .filter(({ date, isNumbered }) => !(isNumbered && fixed.has(date)));
  return { ...incoming, dated };
}
