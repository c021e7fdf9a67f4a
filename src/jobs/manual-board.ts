// Saves the manual board's edits, and has History follow them.
import type { Database } from '../storage/database.ts';
import { enteredGames } from '../storage/entered-games.ts';
import type { FinishedGame } from '../storage/games.ts';
import { carryHelp } from '../storage/help.ts';
import { type GivenGame, keepGame, reopenGame, withdrawGame } from '../storage/kept-games.ts';
import {
  blankBoard,
  dateOf,
  isBlank,
  isOver,
  type ManualState,
  manualStore,
  missedAnswer,
} from '../storage/manual.ts';
import { asOfToday, replaced } from '../storage/manual-edits.ts';
import { pastAnswersStore } from '../storage/past-answers.ts';
import { isHard, settingsStore } from '../storage/settings.ts';
import { outcomeOf, wrongRows } from '../wordle/position.ts';
import { finalResult, type Jobs } from './client.ts';

export interface BoardHost {
  db: Database;
  jobs: Jobs;
}

/** Held from an edit until History agrees with it, so that two tabs' corrections arrive in order. */
const LOCK = 'manual board';

/** Undefined for a board that is unfinished, or that no answer fits. */
async function gameOn({ db, jobs }: BoardHost, board: ManualState): Promise<GivenGame | undefined> {
  if (!isOver(board)) return undefined;
  const { rows, dateConfirmed } = board;
  const position = { rows, hard: isHard(await db.get(settingsStore), board.hard), date: dateOf(board) };
  const answer = missedAnswer(board);
  const isPossible =
    outcomeOf(rows) === 'won'
      ? wrongRows(rows, rows[rows.length - 1].word).length === 0
      : answer || (await finalResult(jobs, { kind: 'analyse', position })).status === 'lost';
  return isPossible ? { ...position, answer, dateConfirmed } : undefined;
}

export interface EditOptions {
  /** If the edit leaves the game unfinished, it leaves History too. */
  withdraws?: boolean;
  /** The player is looking at the stored board, so the edit is of that one though the day has changed. */
  isOnShow?: boolean;
}

/**
 * Saves an edit of the manual board, and then keeps its game if that is finished. While the board is
 * unfinished or impossible, History has the game as it was last kept.
 */
export function editBoard(
  host: BoardHost,
  edit: (state: ManualState) => ManualState,
  { withdraws, isOnShow }: EditOptions = {},
): Promise<ManualState> {
  const { db } = host;
  return db.local.lock(LOCK, async () => {
    let before = manualStore.fallback;
    const after = await db.update(manualStore, (stored) => {
      before = isOnShow ? stored : asOfToday(stored);
      return { ...edit(before), editedAt: Date.now() };
    });
    const { id } = after;
    const isSameGame = id === before.id;
    if (isSameGame)
      await carryHelp(db, id, { ...before, date: dateOf(before) }, { ...after, date: dateOf(after) });
    const game = after.isUnkept ? undefined : await gameOn(host, after);
    // Undo may bring back a game that the player has since deleted from History.
    const isReturn = !isSameGame && before.undo.length > after.undo.length;
    if (game && !isReturn) await keepGame(db, id, game);
    else if (!game && (after.isUnkept || (withdraws && isSameGame))) await withdrawGame(db, id);
    // What is typed on an emptied board is another game, and must not replace the kept one.
    if (isBlank(after) && (await enteredGames(db)).byId[id])
      return db.update(manualStore, (state) => ({ ...state, id: blankBoard().id }));
    return after;
  });
}

/** Puts a game from History on the manual board, where a correction changes it in place. */
export async function openForCorrection(host: BoardHost, game: FinishedGame): Promise<void> {
  const { id } = blankBoard();
  const { rows, hard, date, answer: missed = null } = game;
  const word = missed ?? rows[rows.length - 1].word;
  const dateConfirmed = (await host.db.get(pastAnswersStore)).some(
    (past) => past.date === date && past.answer === word,
  );
  await reopenGame(host.db, id, game);
  await editBoard(host, (state) => replaced(state, { id, rows, hard, date, dateConfirmed, missed }));
}
