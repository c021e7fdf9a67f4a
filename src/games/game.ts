// What can be told from the records of games alone.
import { type FinishedGame, gameKey } from '../storage/games.ts';
import { customFor, outcomeOf, type Position, type Row, rowToString, wrongRows } from '../wordle/position.ts';

/** Rows, with the answer of a lost game if somebody gave it. */
export interface Played {
  rows: readonly Row[];
  answer?: string;
}

export function answerOf({ rows, answer }: Played): string | undefined {
  return outcomeOf(rows) === 'won' ? rows[rows.length - 1].word : answer;
}

/** Whether the game could have had this answer. */
export function fitsAnswer(game: Played, answer: string): boolean {
  const isAsLong = game.rows.every(({ word }) => word.length === answer.length);
  return isAsLong && (answerOf(game) ?? answer) === answer && wrongRows(game.rows, answer).length === 0;
}

/** Whether two games are of one puzzle. Undefined when neither has an answer to tell by. */
export function sharePuzzle(one: Played, other: Played): boolean | undefined {
  const answer = answerOf(one) ?? answerOf(other);
  return answer === undefined ? undefined : fitsAnswer(one, answer) && fitsAnswer(other, answer);
}

export function rowsKey({ rows }: Played): string {
  return gameKey({ rows });
}

export function startsWith(rows: readonly Row[], first: readonly Row[]): boolean {
  return first.every((row, i) => i < rows.length && rowToString(row) === rowToString(rows[i]));
}

/** Whether a board is this game at an earlier moment. A friend's puzzle has only its rows to go by. */
export function isStartOf(game: Position, board: Position): boolean {
  return (game.custom !== undefined || game.date === board.date) && startsWith(game.rows, board.rows);
}

/** Whether the game counts in the player's figures, which are of the daily game alone. */
export function isCounted({ whose, custom }: FinishedGame): boolean {
  return whose === 'mine' && !custom;
}

/** A friend's puzzle is no day's, so it has no date, and is never asked about as one day's second game. */
export function withPuzzle(game: FinishedGame): FinishedGame {
  const custom = game.custom ?? customFor(game.rows[0].word.length);
  if (!custom) return game;
  const whose = game.whose === 'asked' ? 'mine' : game.whose;
  return { ...game, custom, whose, date: undefined, isDateKnown: false, isArchive: undefined };
}

/** Whether the game's own site gave it, on its page or from the player's account. */
export function isFromSite({ source }: Pick<FinishedGame, 'source'>): boolean {
  return source === 'page' || source === 'account';
}

/** Whether a game takes its puzzle from another without asking. */
export function outranks(game: FinishedGame, other: FinishedGame): boolean {
  return isFromSite(game) && !isFromSite(other);
}

/** Games by their puzzle's date. One that cannot be dated shares its puzzle with no other, and is left out. */
export function byPuzzle(games: readonly FinishedGame[]): Map<string | undefined, FinishedGame[]> {
  const groups = new Map<string | undefined, FinishedGame[]>();
  for (const game of games) {
    if (game.date && !groups.get(game.date)?.push(game)) groups.set(game.date, [game]);
  }
  return groups;
}

/** A game of which the player has yet to say whose it is, or of which day. */
export interface Question {
  game: FinishedGame;
  /** The game that counts for that puzzle, if one does. */
  rival?: FinishedGame;
}

/** A player has one game for a puzzle, so every other is a question. The latest come first. */
export function questionsIn(games: readonly FinishedGame[]): Question[] {
  const counted = byPuzzle(games.filter(isCounted));
  return games.toReversed().flatMap((game) => {
    const rival = counted.get(game.date)?.[0];
    return game.whose === 'asked' || (isCounted(game) && rival && rival !== game) ? { game, rival } : [];
  });
}

/** The game with these changes, and later than every earlier version of it. A grade holds only for what it graded. */
export function revised(game: FinishedGame, changes: Partial<FinishedGame>): FinishedGame {
  const next = withPuzzle({ ...game, ...changes });
  const isGradeGood =
    rowsKey(next) === rowsKey(game) &&
    (['hard', 'answer', 'custom'] as const).every((field) => next[field] === game[field]);
  const changedAt = new Date(Math.max(Date.now(), Date.parse(game.changedAt ?? '') + 1 || 0)).toISOString();
  return { ...next, changedAt, ...(!isGradeGood && { skill: undefined, luck: undefined, grade: undefined }) };
}
