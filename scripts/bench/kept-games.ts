import { newGame } from '../../src/games/history.ts';
import { seededRandom } from '../../src/solver/util.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { type FinishedGame, YARDSTICK_VERSION } from '../../src/storage/games.ts';
import { HABITS } from '../../src/wording/habits.ts';
import { addDays, datesFrom, FIRST_PUZZLE_DATE, localDate, type PastAnswer } from '../../src/wordle/dates.ts';
import { type Row, rowFor } from '../../src/wordle/position.ts';
import { anyOf, playGame, type Random } from './habits/player.ts';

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

function drawnRows(random: Random): Row[] {
  const words = [...new Set(Array.from({ length: 4 }, () => anyOf(CURATED_WORDS, random)))];
  return words.map((word) => rowFor(word, words[words.length - 1]));
}

/**
 * A History with something for each of its views, and made-up grades. It has a game for most days up to today. Once
 * the days run out, the older games have no date.
 */
export function variedHistory(count: number): FinishedGame[] {
  const random = seededRandom(2);
  const days = datesFrom(FIRST_PUZZLE_DATE, localDate()).filter(() => random() < 0.99);
  const played = keptGames(Math.min(count, days.length));
  const habits = Object.keys(HABITS).slice(4, 8);
  return Array.from({ length: count }, (_, i) => {
    const date = days.at(i - count);
    // Undated games with the same rows would be filed as one, so theirs are drawn afresh.
    const rows = date ? played[i % played.length].rows : drawnRows(random);
    const costs = rows.map(() =>
      random() < 0.2 ? { cost: 0.4, kind: anyOf(habits, random) } : { cost: 0.03 },
    );
    return newGame({
      date,
      isDateKnown: date !== undefined,
      source: date ? 'page' : 'picture',
      hard: random() < 0.2,
      help: anyOf(['count', 'count', 'hint'] as const, random),
      rows,
      skill: 92 + (8 * i) / count - 40 * random() ** 2,
      luck: 100 * random(),
      grade: { yardstick: YARDSTICK_VERSION, par: 3.5, sidle: 4, rows: costs },
    });
  });
}
