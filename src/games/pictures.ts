// Where games that were read from pictures belong: one on the board, and many in History.
import type { BoardReading } from '../picture/types.ts';
import type { Database } from '../storage/database.ts';
import { type Dating, type FinishedGame, gamesStore, newGameId } from '../storage/games.ts';
import { type Draft, manualStore } from '../storage/manual.ts';
import { pastAnswersStore } from '../storage/past-answers.ts';
import { isHard, settingsStore } from '../storage/settings.ts';
import { TOP_UNSEEN } from '../wording/advice.ts';
import { localDate } from '../wordle/dates.ts';
import { obeysHardMode } from '../wordle/hard-mode.ts';
import { MAX_ROWS, outcomeOf } from '../wordle/position.ts';
import { Calendar, isPuzzleDate } from './calendar.ts';
import { editBoard, type FitsAWord } from './desk.ts';
import { begun, isBlank } from './draft.ts';
import { uncrowded } from './filing.ts';
import { isStartOf, startsWith } from './game.ts';
import { addGames, newGame } from './history.ts';

/** A picture's board, under the id that its game will have. */
export interface PicturedGame extends BoardReading, Dating {
  id: string;
}

/** `takenOn` is from the picture's EXIF or XMP. That and a date in its name outlast copying, as the file's own time does not. */
export function picturedGame(
  reading: BoardReading,
  { name, lastModified }: Pick<File, 'name' | 'lastModified'>,
  takenOn?: string,
): PicturedGame {
  const named = /(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)/.exec(name)?.slice(1).join('-');
  const stamp = [takenOn, named].find((day) => day && isPuzzleDate(day));
  const seenOn = stamp ?? [localDate(new Date(lastModified))].find(isPuzzleDate) ?? localDate();
  return {
    ...reading,
    id: newGameId(),
    date: seenOn,
    isDateKnown: false,
    seenOn,
    isStamped: Boolean(stamp),
  };
}

/** Whether the draft is this game at an earlier moment. Rows that are not yet coloured count by their words. */
function isEarlier({ rows, waiting, pending }: Draft, game: PicturedGame): boolean {
  const agrees = pending
    ? rows.every(({ word }, i) => word === game.rows[i]?.word)
    : startsWith(game.rows, rows);
  return agrees && waiting.every((colours, i) => colours === game.rows[rows.length + i]?.colours);
}

/** A picture that lacks its top, and starts with the draft's last rows, gets the rows above them from the draft. */
function withTop({ rows }: Draft, game: PicturedGame): PicturedGame {
  const isCut = game.doubts.length === 1 && game.doubts[0].text === TOP_UNSEEN;
  const above = rows.findIndex((_, i) => startsWith(game.rows, rows.slice(i)));
  if (!isCut || above < 1 || above + game.rows.length > MAX_ROWS) return game;
  return { ...game, rows: [...rows.slice(0, above), ...game.rows], doubts: [] };
}

/** A later picture of the draft's game extends it, and an earlier one changes nothing. Any other takes its place. */
function withPicture(draft: Draft, seen: PicturedGame): Draft {
  const isDraftsDay = seen.date === draft.date || (seen.date === seen.seenOn && seen.seenOn === draft.seenOn);
  const game = isDraftsDay ? withTop(draft, seen) : seen;
  const { answer: missed = null, ...pictured } = game;
  if (isDraftsDay && !isBlank(draft) && isEarlier(draft, game)) {
    // Rows that the draft has already were settled when they came.
    const settled = draft.pending || draft.doubts.length > 0 ? 0 : draft.rows.length;
    const doubts = game.doubts.filter(({ row, choices }) => row > settled || choices.length === 0);
    const whole = { rows: game.rows, waiting: [], waitingWords: [], pending: null, answer: null };
    // One row can be any day's, so it does not prove that a whole game seen on another day is of the draft's.
    const isUnproven =
      game.date !== draft.date && draft.rows.length < 2 && outcomeOf(game.rows) !== 'playing';
    const dating = isUnproven && { isDateKnown: false, seenOn: draft.date };
    return { ...draft, ...whole, ...dating, doubts, missed: missed ?? draft.missed };
  }
  if (isDraftsDay && game.doubts.length === 0 && !draft.pending && startsWith(draft.rows, game.rows))
    return draft;
  return begun(draft, { ...pictured, missed, source: 'picture' });
}

export async function openPicture(db: Database, game: PicturedGame, fitsAWord: FitsAWord): Promise<void> {
  const calendar = new Calendar(await db.get(pastAnswersStore), await db.get(gamesStore));
  const dated = calendar.dated(game, true);
  await editBoard(db, (draft) => withPicture(draft, dated), { fitsAWord });
}

/** A picture that was not added. With a `game`, the player can open it on the board. */
export interface LeftOut {
  name: string;
  reason: string;
  game?: PicturedGame;
}

export interface BatchSummary {
  /** The ids of the games that were new. */
  added: string[];
  /** Pictures of games that History had, or that another of the pictures gave. */
  repeated: number;
  leftOut: LeftOut[];
}

/** Adds the finished games of many pictures, in the board's mode where their rows allow it. */
export async function keepPictures(
  db: Database,
  pictures: readonly { name: string; game: PicturedGame | Error }[],
): Promise<BatchSummary> {
  const wantsHard = isHard(await db.get(settingsStore), (await db.get(manualStore)).board.draft.hard);
  const games: FinishedGame[] = [];
  const others: LeftOut[] = [];
  for (const { name, game } of pictures) {
    if (game instanceof Error) others.push({ name, reason: game.message });
    else if (game.doubts.length > 0) others.push({ name, reason: game.doubts[0].text, game });
    else if (outcomeOf(game.rows) === 'playing')
      others.push({ name, reason: 'The game is not finished.', game });
    else {
      const { doubts: _, ...found } = game;
      games.push(newGame({ ...found, source: 'picture', hard: wantsHard && obeysHardMode(found.rows) }));
    }
  }
  const { added } = await addGames(
    db,
    (kept, answers) => uncrowded(games, kept, new Calendar(answers, kept)),
    true,
  );
  const all = await db.get(gamesStore);
  const isEarlyShot = ({ game }: LeftOut): boolean =>
    game?.doubts.length === 0 && all.some((kept) => isStartOf(kept, game));
  const leftOut = others.filter((each) => !isEarlyShot(each));
  return {
    added: added.map(({ id }) => id),
    repeated: pictures.length - added.length - leftOut.length,
    leftOut,
  };
}
