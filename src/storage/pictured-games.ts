// Where a game that was read from a picture belongs: its date, and its place on the manual board.
import type { BoardReading } from '../picture/types.ts';
import { localDate } from '../wordle/dates.ts';
import { outcomeOf, type Row, rowToString } from '../wordle/position.ts';
import type { Database } from './database.ts';
import { gamesStore } from './games.ts';
import { isBlank, type ManualState } from './manual.ts';
import { begun, isPuzzleDate, redone } from './manual-edits.ts';
import { pastAnswersStore } from './past-answers.ts';

export interface PicturedGame extends BoardReading {
  date: string;
  /** The date is that of its answer among the past answers, and not merely the file's. */
  dateConfirmed: boolean;
}

interface FileFacts {
  name: string;
  lastModified: number;
}

/** Phones and desktops name a screenshot for its day, which outlasts copying as the file's own time does not. */
function dayOf({ name, lastModified }: FileFacts): string {
  const named = /(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)/.exec(name)?.slice(1).join('-');
  return [named, localDate(new Date(lastModified))].find((day) => day && isPuzzleDate(day)) ?? localDate();
}

export function startsWith(rows: readonly Row[], first: readonly Row[]): boolean {
  return first.every((row, i) => i < rows.length && rowToString(row) === rowToString(rows[i]));
}

/** Dates a game as History has it, or else by its answer, or else by its file. */
export async function datedReading(
  db: Database,
  reading: BoardReading,
  file: FileFacts,
): Promise<PicturedGame> {
  const { rows } = reading;
  const [games, past] = await Promise.all([db.get(gamesStore), db.get(pastAnswersStore)]);
  const answer = outcomeOf(rows) === 'won' ? rows[rows.length - 1].word : reading.answer;
  const day = dayOf(file);
  const days = past.filter((each) => each.answer === answer).map(({ date }) => date);
  const kept = games.findLast((game) => game.rows.length === rows.length && startsWith(game.rows, rows));
  // An answer may have come up more than once.
  const date = kept?.date ?? days.findLast((each) => each <= day) ?? days[0] ?? day;
  return { ...reading, date, dateConfirmed: days.includes(date) };
}

/** Whether the board is this game at an earlier moment. Rows that are not yet coloured count by their words. */
function isEarlier({ rows, waiting, pending }: ManualState, game: PicturedGame): boolean {
  const squares = game.rows.slice(rows.length).map(({ colours }) => colours);
  const agrees = pending
    ? rows.every(({ word }, i) => word === game.rows[i]?.word)
    : startsWith(game.rows, rows);
  return agrees && waiting.every((colours, i) => colours === squares[i]);
}

/** A later picture of the board's game extends it, and an earlier one changes nothing. Any other takes its place. */
export function withPicture(state: ManualState, game: PicturedGame): ManualState {
  const { rows, doubts, answer: missed = null, date, dateConfirmed } = game;
  if (!isBlank(state) && isEarlier(state, game)) {
    // Rows that the board has already were settled when they came.
    const settled = state.pending || state.doubts.length > 0 ? 0 : state.rows.length;
    const open = doubts.filter(({ row, choices }) => row > settled || choices.length === 0);
    return redone(state, { rows, doubts: open, missed: missed ?? state.missed });
  }
  if (doubts.length === 0 && !state.pending && startsWith(state.rows, rows)) return state;
  return begun(state, { rows, doubts, missed, date }, dateConfirmed ? date : undefined);
}
