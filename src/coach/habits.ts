// What a player's graded games add up to. The views call this, so it imports no word list.

import type { Position } from '../wordle/position.ts';
import { guessesIn } from '../wordle/position.ts';

/** A finished game with what History keeps of its review. */
export interface Graded extends Position {
  date?: string;
  grade: { par: number; rows: readonly { cost: number; kind?: string }[] };
}

/** Where a player's guesses can go. `other` takes every row that no named habit explains. */
export const HABITS = ['opener', 'ignored-clue', 'trap', 'unlikely-word', 'needless-probe', 'other'] as const;

export type Habit = (typeof HABITS)[number];

/** Fewer games than this say more about their puzzles than about their player. */
export const LEAST_GAMES = 10;
/** Older games than these would keep a habit on show long after it was dropped. */
export const MOST_GAMES = 100;
/** A habit shows in at least this many games, and costs at least this many guesses a game. */
const LEAST_CASES = 3;
const LEAST_COST = 0.05;
/** "Choose better words" is hard to act on, so `other` is named only when it costs twice any other habit. */
const OTHER_WORTH = 0.5;

/** One row that shows a habit. `index` counts from 0. */
export interface Slip<Game = Graded> {
  game: Game;
  index: number;
  cost: number;
}

/** In guesses a game, a lost game counting 7: `average` is `par`, plus every cost, plus `luck`. */
export interface Habits<Game = Graded> {
  games: number;
  average: number;
  par: number;
  costs: Record<Habit, number>;
  /** Below zero when the colours saved guesses. */
  luck: number;
  /** The habit most worth changing, with its costliest row in each game, the costliest first. */
  worst?: { habit: Habit; slips: Slip<Game>[] };
}

function habitOf(index: number, kind: string | undefined): Habit {
  if (index === 0) return 'opener';
  // A habit is in the choice, so a trap counts whether or not it sprang.
  return kind === 'trap-risk' ? 'trap' : (HABITS.find((habit) => habit === kind) ?? 'other');
}

function slipsOf<Game extends Graded>(games: readonly Game[], habit: Habit): Slip<Game>[] {
  const byCost = (a: Slip, b: Slip): number => b.cost - a.cost;
  const worstIn = (game: Game): Slip<Game>[] =>
    game.grade.rows
      .flatMap(({ cost, kind }, index) =>
        kind && habitOf(index, kind) === habit ? { game, index, cost } : [],
      )
      .sort(byCost)
      .slice(0, 1);
  return games.toReversed().flatMap(worstIn).sort(byCost);
}

/** Sums the grades of the latest games, given in the order played. Undefined when they are too few to tell. */
export function habitsOf<Game extends Graded>(graded: readonly Game[]): Habits<Game> | undefined {
  const games = graded.slice(-MOST_GAMES);
  if (games.length < LEAST_GAMES) return undefined;
  const mean = (of: (game: Game) => number): number =>
    games.reduce((sum, game) => sum + of(game), 0) / games.length;
  const costOf = (habit: Habit): number =>
    mean(({ grade }) =>
      grade.rows.reduce((sum, { cost, kind }, i) => sum + (habitOf(i, kind) === habit ? cost : 0), 0),
    );
  const costs = Object.fromEntries(HABITS.map((habit) => [habit, costOf(habit)])) as Record<Habit, number>;
  const average = mean(({ rows }) => guessesIn(rows));
  const par = mean(({ grade }) => grade.par);
  const worth = (habit: Habit): number => costs[habit] * (habit === 'other' ? OTHER_WORTH : 1);
  const worst = HABITS.filter((habit) => worth(habit) >= LEAST_COST)
    .sort((a, b) => worth(b) - worth(a))
    .map((habit) => ({ habit, slips: slipsOf(games, habit) }))
    .find(({ slips }) => slips.length >= LEAST_CASES);
  const luck = HABITS.reduce((rest, habit) => rest - costs[habit], average - par);
  return { games: games.length, average, par, costs, luck, worst };
}

/** A drill is drawn from this many of the costliest rows, so that it differs from one time to the next. */
const WORST_ROWS = 15;
/** In guesses. A row that cost less has little to teach. */
const LEAST_ROW_COST = 0.1;

/** The position before each game's costliest row after the opener, with the word played there. Worst first. */
export function worstRows(games: readonly Graded[]): { position: Position; original: string }[] {
  return games
    .map(({ rows, hard, date, grade }) => {
      const costs = grade.rows.map(({ cost }, i) => (i > 0 ? cost : 0));
      const cost = Math.max(...costs);
      const index = costs.indexOf(cost);
      return { cost, position: { rows: rows.slice(0, index), hard, date }, original: rows[index].word };
    })
    .filter(({ cost }) => cost >= LEAST_ROW_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, WORST_ROWS)
    .map(({ position, original }) => ({ position, original }));
}
