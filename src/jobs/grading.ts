import { MOST_GAMES } from '../coach/habits.ts';
import type { GameScores, Grade } from '../coach/review/types.ts';
import { isCounted } from '../games/game.ts';
import { saveGrades } from '../games/history.ts';
import { filtered } from '../games/statistics.ts';
import { isThisWeek } from '../games/streaks.ts';
import type { Database } from '../storage/database.ts';
import { type FinishedGame, gamesStore, isGraded } from '../storage/games.ts';
import { guessesIn, type Position, positionKey } from '../wordle/position.ts';

export function gradeOf({ skill, luck, par, rows, ownGame }: GameScores): Grade {
  const short = (guesses: number): number => Number(guesses.toFixed(3));
  return {
    skill,
    luck,
    par: short(par),
    ...(ownGame && !ownGame.supposed && { sidle: guessesIn(ownGame.rows) }),
    ...(!rows[0].findings && { isBrief: true }),
    rows: rows.map(({ cost, findings: [first] = [] }) => ({
      cost: short(cost),
      ...(first?.habit && { kind: first.habit }),
    })),
  };
}

/**
 * The counted games that have yet to be graded, the latest first. Findings take longer than scores, and habits are
 * read from the latest games alone, under any of History's filters. The others need only a brief grade.
 */
export function gamesToGrade(all: readonly FinishedGame[]): (FinishedGame & { isBrief: boolean })[] {
  const games = all.filter(isCounted);
  // The latest games of both modes together are among the latest of each.
  const filters = (['normal', 'hard'] as const).flatMap((mode) =>
    ([undefined, 'unaided', 'helped'] as const).map((help) => ({ mode, help })),
  );
  const inHabits = new Set(filters.flatMap((filter) => filtered(games, filter).slice(-MOST_GAMES)));
  return games
    .filter((game) => !isGraded(game) || (game.grade.isBrief && inHabits.has(game)))
    .map((game) => ({ ...game, isBrief: !inHabits.has(game) }))
    .reverse();
}

/** Each save rewrites every game, so grades are saved in batches that grow to about this long. */
const LONGEST_BATCH_MS = 15_000;

/**
 * Grades the kept games that lack a grade by the present yardstick, the latest first, until none is left
 * or the signal ends. Callers take turns, in any tab or worker, and each carries on where the last stopped.
 * Resolves to whether all went well. A game that fails is passed over until the next call.
 */
export function gradeGames(
  db: Database,
  run: (request: {
    kind: 'grade-game';
    position: Position;
    answer?: string;
    playsToo: boolean;
    isBrief: boolean;
  }) => Promise<Grade>,
  signal?: AbortSignal,
): Promise<boolean> {
  const failed = new Set<string>();
  async function inBatches(): Promise<boolean> {
    for (let size = 1; !signal?.aborted; size *= 2) {
      const games = await db.get(gamesStore);
      const waiting = gamesToGrade(games.filter((game) => !failed.has(positionKey(game))));
      if (waiting.length === 0) break;
      const grades = new Map<string, Grade>();
      const end = Date.now() + LONGEST_BATCH_MS;
      for (const { rows, hard, date, answer, isBrief } of waiting.slice(0, size)) {
        const position = { rows, hard, date };
        await run({ kind: 'grade-game', position, answer, playsToo: isThisWeek(date), isBrief }).then(
          (found) => grades.set(positionKey(position), found),
          () => failed.add(positionKey(position)),
        );
        if (signal?.aborted || Date.now() > end) break;
      }
      await saveGrades(db, grades);
    }
    return failed.size === 0;
  }
  // A failed save raises its own notice.
  return db.local.lock('grading', inBatches).catch(() => false);
}
