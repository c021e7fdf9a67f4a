// Which answer each day had, and from that, which day a game was.
import type { Dating, FinishedGame } from '../storage/games.ts';
import { longDate } from '../wording/numbers.ts';
import { addDays, byDate, FIRST_PUZZLE_DATE, isDate, localDate, type PastAnswer } from '../wordle/dates.ts';
import { answerOf, fitsAnswer, isCounted, isFromSite, type Played } from './game.ts';

/** About one answer in ten is a repeat, but none has come back within a year. */
const LEAST_REPEAT_DAYS = 365;

export const NO_SUCH_PUZZLE = `Puzzles run from ${longDate(FIRST_PUZZLE_DATE)} to today, so the date is unchanged.`;

/** Whether a player here can have had this day's puzzle. */
export function isPuzzleDate(date: string): boolean {
  return isDate(date) && date >= FIRST_PUZZLE_DATE && date <= localDate();
}

/** The answers of the player's own games whose dates are known. An assumed date makes no past answer. */
export function answersWon(games: readonly FinishedGame[]): (PastAnswer & Pick<FinishedGame, 'source'>)[] {
  return games.flatMap((game) => {
    const { date, source, isDateKnown } = game;
    const answer = answerOf(game);
    return answer && date && isDateKnown && isCounted(game) ? { date, answer, source } : [];
  });
}

/** Every past answer that Sidle has, oldest first. The game's site outranks a list, and a list what was typed. */
export function pastAnswersOf(stored: readonly PastAnswer[], games: readonly FinishedGame[]): PastAnswer[] {
  const won = answersWon(games);
  const ranked = [...won, ...stored, ...won.filter(isFromSite)];
  return [...new Map(ranked.map(({ date, answer }) => [date, { date, answer }])).values()].sort(byDate);
}

/**
 * Whether a game's date can stand unquestioned: it is known, or its day's `listed` answer fits. A day long before the
 * game was seen does not, since the game may be a repeat on a day that the list lacks.
 */
export function isDateSettled(game: FinishedGame, listed: string | undefined): boolean {
  const { isDateKnown, date = '', seenOn = date } = game;
  return (
    isDateKnown ||
    (listed !== undefined && fitsAnswer(game, listed) && date > addDays(seenOn, -LEAST_REPEAT_DAYS))
  );
}

/** The past answers, to look up by day or by word. */
export class Calendar {
  private readonly answers = new Map<string, string>();
  private readonly days = new Map<string | undefined, string[]>();

  constructor(stored: readonly PastAnswer[], games: readonly FinishedGame[]) {
    for (const { date, answer } of pastAnswersOf(stored, games)) {
      this.answers.set(date, answer);
      if (!this.days.get(answer)?.push(date)) this.days.set(answer, [date]);
    }
  }

  /** Whether the game fits the day's answer. Undefined if the calendar lacks it. */
  fits(game: Played, date: string | undefined): boolean | undefined {
    const answer = date && this.answers.get(date);
    return answer ? fitsAnswer(game, answer) : undefined;
  }

  /**
   * The game with the date that the past answers give it, unless it is known or a friend's. With `isAsked` it stays on a
   * day whose answer it does not fit, for the player to say what it is.
   */
  dated<Game extends Played & Dating & Pick<FinishedGame, 'custom'>>(game: Game, isAsked = false): Game {
    const { seenOn, notOn } = game;
    if (game.isDateKnown || game.custom || !seenOn) return game;
    const days = this.days.get(answerOf(game))?.filter((day) => day <= seenOn && day !== notOn) ?? [];
    const recent = days.findLast((day) => day > addDays(seenOn, -LEAST_REPEAT_DAYS));
    const mayBeSeenOn = seenOn !== notOn && (isAsked || this.fits(game, seenOn) !== false);
    // Of an answer that came up twice long ago, nothing tells which day it was.
    const date = recent ?? (mayBeSeenOn ? seenOn : days.length === 1 ? days[0] : undefined);
    const isDateKnown = recent === seenOn && game.isStamped === true;
    return date === game.date && !isDateKnown ? game : { ...game, date, isDateKnown };
  }
}
