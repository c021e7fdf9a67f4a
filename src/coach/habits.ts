// What a player's graded games add up to. The views call this, so it imports no word list.

import { HABITS, type Habit } from '../wording/habits.ts';
import { guessesIn, type Position } from '../wordle/position.ts';

/** A finished game with what History keeps of its review. */
export interface Graded extends Position {
  date?: string;
  grade: { par: number; rows: readonly { cost: number; kind?: string }[] };
}

/** Fewer games than this say more about their puzzles than about their player. */
export const LEAST_GAMES = 10;
/** Older games than these would keep a habit on show long after it was dropped. */
export const MOST_GAMES = 100;
/** A habit shows in at least this many games, and costs at least this many guesses a game. */
const LEAST_CASES = 3;
const LEAST_COST = 0.03;

/** A game's costliest row of some kind. `index` counts from 0. */
export interface CostlyRow<Game = Graded> {
  game: Game;
  index: number;
  cost: number;
}

/** In guesses a game, a lost game counting 7: `average` is the sum of the other figures. */
export interface Habits<Game = Graded> {
  games: number;
  average: number;
  par: number;
  opener: number;
  /** The costliest first, each with its costliest row in each game. */
  habits: { habit: Habit; cost: number; rows: CostlyRow<Game>[] }[];
  /** The rows after the first that no habit explains. */
  other: number;
  /** Below zero when the colours saved guesses. */
  luck: number;
  /** The habit most worth changing. */
  worst?: Habits<Game>['habits'][number];
}

/** Each game's costliest row after the opener, of one habit or of any. The worst comes first, then the latest. */
function costliestRows<Game extends Graded>(games: readonly Game[], habit?: Habit): CostlyRow<Game>[] {
  const byCost = (a: CostlyRow, b: CostlyRow): number => b.cost - a.cost;
  const worstIn = (game: Game): CostlyRow<Game>[] =>
    game.grade.rows
      .flatMap(({ cost, kind }, index) =>
        index > 0 && (!habit || kind === habit) ? { game, index, cost } : [],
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
  const costOf = (counts: (kind: string) => boolean): number =>
    mean(({ grade }) =>
      grade.rows.slice(1).reduce((sum, { cost, kind = '' }) => sum + (counts(kind) ? cost : 0), 0),
    );
  const habits = (Object.keys(HABITS) as Habit[])
    .map((habit) => ({ habit, cost: costOf((kind) => kind === habit), rows: costliestRows(games, habit) }))
    .sort((a, b) => b.cost - a.cost);
  const average = mean(({ rows }) => guessesIn(rows));
  const par = mean(({ grade }) => grade.par);
  const opener = mean(({ grade }) => grade.rows[0].cost);
  const other = costOf((kind) => !Object.hasOwn(HABITS, kind));
  const luck = average - par - opener - costOf(() => true);
  const worst = habits.find(({ cost, rows }) => cost >= LEAST_COST && rows.length >= LEAST_CASES);
  return { games: games.length, average, par, opener, habits, other, luck, worst };
}

/** Where a drill starts: the position before the row, and the word that was played there. */
export function startAt({ game: { rows, hard, date }, index }: CostlyRow): {
  position: Position;
  original: string;
} {
  return { position: { rows: rows.slice(0, index), hard, date }, original: rows[index].word };
}

/** A drill is drawn from this many of the costliest rows, so that it differs from one time to the next. */
const WORST_ROWS = 15;
/** In guesses. A row that cost less has little to teach. */
const LEAST_ROW_COST = 0.1;

/** The starts for a drill on a player's costliest rows, the worst first. */
export function worstRows(games: readonly Graded[]): ReturnType<typeof startAt>[] {
  const rows = costliestRows(games).filter(({ cost }) => cost >= LEAST_ROW_COST);
  return rows.slice(0, WORST_ROWS).map(startAt);
}
