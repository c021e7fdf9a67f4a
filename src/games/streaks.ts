// A player's totals and streaks, and their week beside Sidle's.
import type { Totals } from '../storage/games.ts';
import { addDays, localDate } from '../wordle/dates.ts';
import { guessesIn, outcomeOf, type Row } from '../wordle/position.ts';

interface Played {
  /** The puzzle's date. A game without one is in no streak and no week. */
  date?: string;
  rows: readonly Row[];
  isArchive?: boolean;
  playedAt?: string;
  grade?: { sidle?: number };
}

const isWon = ({ rows }: Played): boolean => outcomeOf(rows) === 'won';

/** Each day's first game, oldest first. An archive game is no day's. */
function dailyGames(games: readonly Played[]): Map<string, Played> {
  const days = games.flatMap((game) => (game.date && !game.isArchive ? [[game.date, game] as const] : []));
  return new Map([...new Map(days.reverse())].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The wins in a row that end on each day. `start` is a run that ended before them all. */
function runsOf(days: Iterable<[string, Played]>, start?: [string, number]): Map<string, number> {
  const runs = new Map(start && [start]);
  for (const [date, game] of days) runs.set(date, isWon(game) ? (runs.get(addDays(date, -1)) ?? 0) + 1 : 0);
  return runs;
}

/** The current streak still stands while today's puzzle is unplayed. */
function streaksIn(runs: Map<string, number>, today: string): { current: number; best: number } {
  const latest = [1, 0, -1].map((days) => runs.get(addDays(today, days))).find((run) => run !== undefined);
  return { current: latest ?? 0, best: Math.max(0, ...runs.values()) };
}

/**
 * Whether the totals count the puzzle of the day that they were fetched. Sidle may not ask the account about that
 * puzzle, so it compares their streak with the run before that day, and failing that goes by the clock.
 */
function countOwnDay({ current, on, at }: Totals, days: Map<string, Played>): boolean {
  const before = runsOf(days).get(addDays(on, -1)) ?? 0;
  const game = days.get(on);
  if (!game || isWon(game)) {
    if (current === before + 1) return true;
    if (!game || current === before || current === 0) return false;
  } else if (current > 0 || before > 0) return current === 0;
  return (game.playedAt ?? at) < at;
}

export interface Standing extends Pick<Totals, 'played' | 'won' | 'current' | 'best'> {
  /** How many of the games are added to the NYT's totals, as played after them. */
  added: number;
}

/** The NYT's totals with the daily games played since, or without them the figures of these games alone. */
export function standingOf(games: readonly Played[], totals: Totals | null, today = localDate()): Standing {
  const days = dailyGames(games);
  if (!totals)
    return {
      played: games.length,
      won: games.filter(isWon).length,
      added: 0,
      ...streaksIn(runsOf(days), today),
    };
  const last = countOwnDay(totals, days) ? totals.on : addDays(totals.on, -1);
  const since = [...days].filter(([date]) => date > last);
  // Old totals with no game since are shown as they were: the player may have gone on in the phone app.
  const { current, best } = streaksIn(runsOf(since, [last, totals.current]), since.length > 0 ? today : last);
  return {
    played: totals.played + since.length,
    won: totals.won + since.filter(([, game]) => isWon(game)).length,
    current,
    best: Math.max(best, totals.best),
    added: since.length,
  };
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
