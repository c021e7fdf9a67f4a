import { newGame } from '../../src/games/history.ts';
import { seededRandom } from '../../src/solver/util.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { type FinishedGame, YARDSTICK_VERSION } from '../../src/storage/games.ts';
import { addDays, FIRST_PUZZLE_DATE, type PastAnswer } from '../../src/wordle/dates.ts';
import { anyOf, playGame } from './habits/player.ts';

interface Player {
  openers?: readonly string[];
  hard?: boolean;
  /** The first days' answers. The others are drawn. */
  past?: readonly PastAnswer[];
  /** Gives each game a made-up grade, so that none is left to grade. */
  isGraded?: boolean;
}

/** A simulated player's game for each day from the first puzzle on. */
export function keptGames(
  count: number,
  { openers, hard = false, past = [], isGraded }: Player = {},
): FinishedGame[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, day) => {
    const { date = addDays(FIRST_PUZZLE_DATE, day), answer = anyOf(CURATED_WORDS, random) } = past[day] ?? {};
    const { rows } = playGame(answer, hard, random, openers);
    const grade = { yardstick: YARDSTICK_VERSION, par: 3.5, rows: rows.map(() => ({ cost: 0.125 })) };
    const scores = isGraded && { skill: 81.25, luck: 45.123456789, grade };
    return newGame({ date, isDateKnown: true, source: 'page', hard, rows: [...rows], ...scores });
  });
}
