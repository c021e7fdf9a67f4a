// A signed-in player, as the site's endpoint for saved games gives them.
import { addDays, FIRST_PUZZLE_DATE, puzzleNumber } from '../../src/wordle/dates.ts';

/** A saved game. Its status follows from its words and the day's answer. */
export interface SavedGame {
  words: string[];
  hard?: boolean;
  /** Played later, from the archive. */
  archive?: boolean;
}

export interface Account {
  userId: number;
  /** By the puzzle's date. */
  games: Map<string, SavedGame>;
  /** Wins that the totals count although the site has no rows for them. */
  winsWithoutRows?: number;
}

type AnswerOn = (date: string) => string;

const ID_MODULUS = 10_007;
const ID_STRIDE = 4_999;

/** Like the site's ids, these are in no order, so that none can be guessed from its neighbours. */
export function puzzleIdOn(date: string): number {
  return ((puzzleNumber(date) * ID_STRIDE + 689) % ID_MODULUS) + 1;
}

let datesById: Map<string, string> | undefined;

export function dateOfPuzzleId(id: string): string | undefined {
  datesById ??= new Map(
    Array.from({ length: ID_MODULUS }, (_, number) => {
      const date = addDays(FIRST_PUZZLE_DATE, number);
      return [String(puzzleIdOn(date)), date];
    }),
  );
  return datesById.get(id);
}

function statusOf({ words }: SavedGame, answer: string): string {
  return words.at(-1) === answer ? 'WIN' : words.length === 6 ? 'FAIL' : 'IN_PROGRESS';
}

/** The totals leave archive games out. A streak stands until a day is lost, or has passed unplayed. */
export function totalsOf(account: Account, answerOn: AnswerOn, today: string) {
  const totals = { played: 0, won: 0, current: 0, best: 0 };
  for (let date = FIRST_PUZZLE_DATE; date <= today; date = addDays(date, 1)) {
    const game = account.games.get(date);
    const status = game && !game.archive ? statusOf(game, answerOn(date)) : 'IN_PROGRESS';
    totals.played += Number(status !== 'IN_PROGRESS');
    totals.won += Number(status === 'WIN');
    if (status === 'WIN') totals.best = Math.max(totals.best, ++totals.current);
    else if (status === 'FAIL' || date < today) totals.current = 0;
  }
  const { winsWithoutRows = 0 } = account;
  return { ...totals, played: totals.played + winsWithoutRows, won: totals.won + winsWithoutRows };
}

/** The reply for the puzzles of these dates. Dates and times are left empty, as they can be on the site. */
export function statesReply(account: Account, dates: string[], answerOn: AnswerOn, today: string): object {
  const states = dates.flatMap((date) => {
    const game = account.games.get(date);
    if (!game) return [];
    const game_data = {
      boardState: Array.from({ length: 6 }, (_, row) => game.words[row] ?? ''),
      currentRowIndex: game.words.length,
      hardMode: game.hard === true,
      isPlayingArchive: game.archive === true,
      status: statusOf(game, answerOn(date)),
    };
    return { game: 'wordleV2', puzzle_id: String(puzzleIdOn(date)), print_date: '', timestamp: 0, game_data };
  });
  const { played, won, current, best } = totalsOf(account, answerOn, today);
  const wordle = {
    // The two kinds of streak can differ, and the second is the one to show.
    legacyStats: { gamesPlayed: played, gamesWon: won, currentStreak: 0, maxStreak: 1 },
    calculatedStats: { currentStreak: current, maxStreak: best },
  };
  const stats = { wordle, spelling_bee: { puzzles_started: 77, longest_word: 'anticlimactic' } };
  const hasPlayed = account.games.size > 0 || played > 0;
  return { user_id: account.userId, states, player: hasPlayed ? { user_id: account.userId, stats } : null };
}
