import * as v from 'valibot';
import { outcomeOf, rowToString } from '../wordle/position.ts';
import { HelpSchema } from './help.ts';
import { DateSchema, RowsSchema, TimeSchema, WordSchema } from './schemas.ts';
import type { Store } from './store.ts';

/**
 * Raise this whenever a review would score a game differently: new odds, word lists, search or findings.
 * Stored games are then graded again.
 */
export const YARDSTICK_VERSION = 2;

const ScoreSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const GuessesSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(7));

const GradeSchema = v.object({
  yardstick: v.pipe(v.number(), v.integer()),
  par: GuessesSchema,
  /** The guesses that Sidle took for the same answer. Only recent and reviewed games have it. */
  sidle: v.optional(GuessesSchema),
  rows: v.array(v.object({ cost: GuessesSchema, kind: v.optional(v.string()) })),
});

export const FinishedGameSchema = v.object({
  /** The puzzle's date. */
  date: DateSchema,
  hard: v.boolean(),
  /** These spell out an answer, so a list of games shows only their colours. */
  rows: v.pipe(
    RowsSchema,
    v.check(
      (rows) => outcomeOf(rows) !== 'playing' && rows.slice(0, -1).every((row) => row.colours !== 'ggggg'),
      'Expected the rows of a finished game',
    ),
  ),
  /** Of a lost game, if the player gave it. */
  answer: v.optional(WordSchema),
  /** When Sidle first saw it finished. Absent when that is not known. */
  playedAt: v.optional(TimeSchema),
  /** The most help that Sidle showed. Absent when that is not known. */
  help: v.optional(HelpSchema),
  /** The review's means. They count only beside a `grade` by the present yardstick. */
  skill: v.optional(ScoreSchema),
  luck: v.optional(ScoreSchema),
  grade: v.optional(GradeSchema),
});

export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

export type GradedGame = FinishedGame & Required<Pick<FinishedGame, 'skill' | 'luck' | 'grade'>>;

export function isGraded(game: FinishedGame): game is GradedGame {
  const { grade, rows, skill, luck } = game;
  const isWhole = grade?.rows.length === rows.length && skill !== undefined && luck !== undefined;
  return isWhole && grade.yardstick === YARDSTICK_VERSION;
}

/** Games with the same key are one game, however often it is seen, entered or imported. */
export function gameKey({ date, rows }: Pick<FinishedGame, 'date' | 'rows'>): string {
  return [date, ...rows.map(rowToString)].join(' ');
}

/** A game with no time of play is taken to have been played on its puzzle's day. */
function byTimePlayed(a: FinishedGame, b: FinishedGame): number {
  const [first, second] = [a.playedAt ?? a.date, b.playedAt ?? b.date];
  return Number(first > second) - Number(first < second);
}

/** In the order played. A game that is known already stays as it is. */
export function mergeGames(
  known: readonly FinishedGame[],
  more: readonly FinishedGame[],
): readonly FinishedGame[] {
  const merged = new Map(known.map((game) => [gameKey(game), game]));
  const before = merged.size;
  for (const game of more) if (!merged.has(gameKey(game))) merged.set(gameKey(game), game);
  return merged.size === before ? known : [...merged.values()].sort(byTimePlayed);
}

/** In the order played. Only `kept-games.ts` changes it. */
export const gamesStore: Store<readonly FinishedGame[]> = {
  name: 'games',
  label: 'finished games',
  schema: v.array(FinishedGameSchema),
  fallback: [],
  // Versions 2 and 3 only added optional fields. The number stops an older Sidle from saving the games without them.
  migrations: [(games) => games, (games) => games],
};

/** Fingerprints of deleted games, which would otherwise be kept again at the next visit to their page. */
export const deletedGamesStore: Store<readonly string[]> = {
  name: 'deletedGames',
  label: 'note of deleted games',
  schema: v.array(v.string()),
  fallback: [],
  migrations: [],
};
