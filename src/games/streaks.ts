// A player's streaks, and their week beside Sidle's.
import { addDays, localDate } from '../wordle/dates.ts';
import { guessesIn, outcomeOf, type Row } from '../wordle/position.ts';

interface Played {
  /** The puzzle's date. A game without one is in no streak and no week. */
  date?: string;
  rows: readonly Row[];
  grade?: { sidle?: number };
}

/** Runs of daily puzzles won, each by its first game. The current one still stands while today's puzzle is unplayed. */
export function streaksOf(games: readonly Played[], today = localDate()): { current: number; best: number } {
  const first = new Map(games.toReversed().map(({ date, rows }) => [date, outcomeOf(rows)]));
  const won = [...first].flatMap(([date, outcome]) => (date && outcome === 'won' ? date : []));
  const runs = new Map<string, number>();
  for (const date of won.sort()) runs.set(date, (runs.get(addDays(date, -1)) ?? 0) + 1);
  const latest = [1, 0]
    .map((days) => addDays(today, days))
    .find((day) => games.some(({ date }) => date === day));
  return { current: runs.get(latest ?? addDays(today, -1)) ?? 0, best: Math.max(0, ...runs.values()) };
}

/** Whether a puzzle is of the last seven days. */
export function isThisWeek(date: string | undefined, today = localDate()): boolean {
  return date !== undefined && date > addDays(today, -7);
}

export interface Week {
  /** The games in which the player took fewer guesses than Sidle, as many, and more. */
  ahead: number;
  level: number;
  behind: number;
  /** This week's other games: Sidle has not played them yet, or does not know their answer. */
  leftOut: number;
}

export function weekOf(games: readonly Played[], today = localDate()): Week {
  const leads = games
    .filter(({ date }) => isThisWeek(date, today))
    .map(({ rows, grade }) =>
      grade?.sidle === undefined ? undefined : Math.sign(grade.sidle - guessesIn(rows)),
    );
  const count = (lead: number | undefined): number => leads.filter((each) => each === lead).length;
  return { ahead: count(1), level: count(0), behind: count(-1), leftOut: count(undefined) };
}
