// What a player can change about a kept game. Each game has a desk of its own for that, apart from the board.
import type { Database, Put } from '../storage/database.ts';
import { type FinishedGame, gameKey, gamesStore } from '../storage/games.ts';
import { most } from '../storage/help.ts';
import { blankDraft, type Desk, type Draft, deskOf, isCorrecting, manualStore } from '../storage/manual.ts';
import { InputError } from '../wordle/input-error.ts';
import { outcomeOf } from '../wordle/position.ts';
import { isPuzzleDate, NO_SUCH_PUZZLE } from './calendar.ts';
import { type FitsAWord, isKeepable, playedIn } from './desk.ts';
import { type DraftEdit, isBlank, positionIn } from './draft.ts';
import { filed } from './filing.ts';
import { answerOf, isCounted, isFromSite, revised } from './game.ts';
import { putDeleted, putGames } from './history.ts';
import { stepped, undone } from './undo.ts';

interface Work {
  desk: Desk;
  game: FinishedGame;
  games: readonly FinishedGame[];
  put: Put;
}

/** Resolves to the game's id afterwards, which is another game's if the change made the two one. */
function changeDesk(db: Database, id: string, change: (work: Work) => Desk | Promise<Desk>): Promise<string> {
  return db.change(async (put) => {
    const [manual, games] = await Promise.all([db.get(manualStore), db.get(gamesStore)]);
    const game = games.find((each) => each.id === id);
    if (!game) throw new InputError('That game is no longer in History.');
    const desk = await change({ desk: deskOf(manual, id), game, games, put });
    const { shows = id } = desk;
    const others = manual.corrections.filter(
      (each) => isCorrecting(each) && ![id, shows].includes(each.shows ?? id),
    );
    const board = manual.board.shows === id ? { ...manual.board, shows } : manual.board;
    put(manualStore, { ...manual, board, corrections: [...others, desk] });
    return shows;
  });
}

/** Files `next` in place of the desk's game and of any that it `replaces`, as one step. The first is then on show. */
async function refiled(
  db: Database,
  work: Work,
  next: FinishedGame[],
  replaces: FinishedGame[] = [],
): Promise<Desk> {
  const { desk, game, games, put } = work;
  const old = [game, ...replaces];
  const others = games.filter((each) => !old.includes(each));
  const { games: more, ids } = filed(others, next);
  const mayBeSites = old.filter((each) => isFromSite(each) || each.source === 'unknown');
  const gone = mayBeSites.filter((each) => gameKey(each) !== gameKey(next[0]));
  await putDeleted(db, put, gone);
  return stepped(desk, { draft: blankDraft(), shows: ids[0] }, games, await putGames(db, put, more));
}

/** The game, not of the day that it has. After two wrong days Sidle assumes no more. */
function offItsDay({ date, notOn, seenOn }: FinishedGame): Partial<FinishedGame> {
  return { date: undefined, isDateKnown: false, notOn: date, seenOn: notOn ? undefined : seenOn };
}

function rivalOf({ game, games }: Work): FinishedGame | undefined {
  return games.find((each) => each !== game && isCounted(each) && each.date && each.date === game.date);
}

function draftOf(game: FinishedGame): Draft {
  const { id, rows, hard, date, isDateKnown, custom, answer: missed = null, isWorkedOut } = game;
  // A won game's colours are those that its answer gives, so a corrected word gets its own.
  const answer = isWorkedOut || outcomeOf(rows) === 'won' ? (answerOf(game) ?? null) : null;
  return { ...blankDraft(), id, rows, hard, date, isDateKnown, chosenLength: custom, answer, missed };
}

/** The game as a draft of it has it. Rows or a puzzle that the player has changed are no longer the page's. */
function corrected(game: FinishedGame, draft: Draft): FinishedGame {
  const { rows, hard, date, isDateKnown } = draft;
  const { custom } = positionIn(draft);
  const source = gameKey({ rows, date, custom }) === gameKey(game) ? game.source : 'typed';
  const isWorkedOut = (outcomeOf(rows) === 'lost' && draft.answer !== null) || undefined;
  const whose = game.whose === 'asked' && date !== game.date ? 'mine' : game.whose;
  const dating = isDateKnown && { date, isDateKnown };
  return revised(game, { ...playedIn(draft), ...dating, isWorkedOut, hard, custom, source, whose });
}

export function startCorrection(db: Database, id: string): Promise<string> {
  return changeDesk(db, id, ({ desk, game }) => stepped(desk, { draft: draftOf(game), shows: id }));
}

/** Whatever is typed in a correction is of that game, and of its puzzle unless a share line gives another. */
export async function editCorrection(db: Database, id: string, edit: DraftEdit): Promise<Draft> {
  await changeDesk(db, id, ({ desk }) => {
    if (!isCorrecting(desk)) return desk;
    const edited = edit(desk.draft);
    const { date, isDateKnown } = edited.isDateKnown ? edited : desk.draft;
    const { chosenLength } =
      edited.id === id || isBlank(edited) || edited.isDateKnown || edited.chosenLength ? edited : desk.draft;
    return stepped(desk, { draft: { ...edited, id, date, isDateKnown, chosenLength }, shows: id });
  });
  return deskOf(await db.get(manualStore), id).draft;
}

export function saveCorrection(db: Database, id: string, fitsAWord: FitsAWord): Promise<string> {
  return changeDesk(db, id, async (work) => {
    const { draft } = work.desk;
    if (!isCorrecting(work.desk)) return work.desk;
    if (!(await isKeepable(draft, fitsAWord)))
      throw new InputError('Only a finished game whose colours agree can be saved.');
    return refiled(db, work, [corrected(work.game, draft)]);
  });
}

export function dropCorrection(db: Database, id: string): Promise<string> {
  return changeDesk(db, id, () => ({ draft: blankDraft(), shows: id, undo: [] }));
}

export function undoCorrection(db: Database, id: string): Promise<string> {
  return changeDesk(db, id, ({ desk, put }) => undone(db, put, desk));
}

/** A correction of one edit, such as a lost game's answer, which is saved at once. */
export function amendGame(db: Database, id: string, edit: DraftEdit): Promise<string> {
  return changeDesk(db, id, (work) => refiled(db, work, [corrected(work.game, edit(draftOf(work.game)))]));
}

/** The player says which day's puzzle their game was or, with no date, only that it was not the day that Sidle has. */
export function dateGame(db: Database, id: string, date: string | undefined): Promise<string> {
  return changeDesk(db, id, (work) => {
    const { game } = work;
    if (date !== undefined && !isPuzzleDate(date)) throw new InputError(NO_SUCH_PUZZLE);
    if (game.custom) throw new InputError('A friend’s puzzle has no date.');
    const dating = date ? { date, isDateKnown: true } : offItsDay(game);
    return refiled(db, work, [
      revised(game, { ...dating, whose: game.whose === 'theirs' ? 'theirs' : 'mine' }),
    ]);
  });
}

/** The player says whose game it is. If it is theirs and their puzzle has a game already, they are asked again. */
export function ownGame(db: Database, id: string, whose: 'mine' | 'theirs'): Promise<string> {
  return changeDesk(db, id, (work) => refiled(db, work, [revised(work.game, { whose })]));
}

/** The game takes the place of the one that counted for its puzzle, and its id, so that an export updates that one. */
export function replaceRival(db: Database, id: string): Promise<string> {
  return changeDesk(db, id, (work) => {
    const [{ game }, rival] = [work, rivalOf(work)];
    const { id: kept, changedAt, playedAt = game.playedAt, help, isDateKnown } = rival ?? game;
    const taken = { ...game, id: kept, changedAt, playedAt, help: most([help, game.help]) };
    const next = revised(taken, { whose: 'mine', isDateKnown: isDateKnown || game.isDateKnown });
    return refiled(db, work, [next], rival && [rival]);
  });
}

/** The game counts for its puzzle, and the one that was assumed to be that day's stays as another day's. */
export function moveRival(db: Database, id: string): Promise<string> {
  return changeDesk(db, id, (work) => {
    const rivals = [rivalOf(work) ?? []].flat().filter(({ isDateKnown }) => !isDateKnown);
    const moved = rivals.map((rival) => revised(rival, offItsDay(rival)));
    return refiled(db, work, [revised(work.game, { whose: 'mine' }), ...moved], rivals);
  });
}
