import fc from 'fast-check';
import { analyse } from '../../../src/coach/analyse.ts';
import type { SolverOptions } from '../../../src/solver/types.ts';
import { lexiconOf } from '../../../src/solver/words/lexicon.ts';
import { addDays } from '../../../src/wordle/dates.ts';
import { rowFor, wordsThatFit } from '../../../src/wordle/position.ts';

export interface TimedGame {
  answer: string;
  /** A daily game has a date, and a friend's puzzle the code of its address. */
  date?: string;
  code?: string;
  hard: boolean;
  /** The position after each of these is timed. */
  words: string[];
}

const FAVOURITES = ['crane', 'slate', 'adieu', 'audio', 'raise', 'stare', 'house'];
const MOST_ROWS = 3;

/**
 * Seeded games that hold `count` positions in all. Half open with a favourite and half with any common
 * word, and one in four is in hard mode. A position whose answer is as good as known needs no search,
 * and is left out. With `options.custom` they are friends' puzzles, which all open with a common word.
 */
export function variedGames(count: number, firstDate: string, options: SolverOptions): TimedGame[] {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed: 4, numRuns: count * 50 });
  const pick = (words: readonly string[]): string => words[(draws.pop() ?? 0) % words.length];
  const { custom } = options;
  const common = lexiconOf({ custom }).answers;
  const games: TimedGame[] = [];
  for (let left = count; left > 0; ) {
    const n = games.length;
    const game: TimedGame = {
      answer: pick(common),
      ...(custom ? { code: `game-${custom}-${n}` } : { date: addDays(firstDate, n) }),
      hard: n % 4 === 3,
      words: [],
    };
    let word = pick(n % 8 < 4 && !custom ? FAVOURITES : common);
    while (left > 0 && game.words.length < MOST_ROWS) {
      const rows = [...game.words, word].map((each) => rowFor(each, game.answer));
      const { status, givesAway } = analyse(
        { rows, date: game.date, custom },
        { ...options, strategy: 'frequency' },
      );
      if (status !== 'playing' || givesAway) break;
      game.words.push(word);
      left -= 1;
      word = pick(game.hard ? wordsThatFit(common, rows) : common);
    }
    if (game.words.length > 0) games.push(game);
  }
  return games;
}
