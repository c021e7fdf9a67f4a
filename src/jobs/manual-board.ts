// Saves the manual board's edits, and has the game that it kept follow them.
import type { Database } from '../storage/database.ts';
import { enteredGames } from '../storage/entered-games.ts';
import { carryHelp } from '../storage/help.ts';
import { correctGame, type GivenGame, keepGame } from '../storage/kept-games.ts';
import { blankBoard, dateOf, isBlank, isOver, type ManualState, manualStore } from '../storage/manual.ts';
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
  const isPossible =
    outcomeOf(rows) === 'won'
      ? wrongRows(rows, rows[rows.length - 1].word).length === 0
      : (await finalResult(jobs, { kind: 'analyse', position })).status === 'lost';
  return isPossible ? { ...position, dateConfirmed } : undefined;
}

/**
 * Saves an edit of the manual board, and then corrects the game that was kept from it. While the board is
 * unfinished or impossible, History keeps that game as it was, unless the edit `withdraws` it.
 */
export function editBoard(
  host: BoardHost,
  edit: (state: ManualState) => ManualState,
  { withdraws } = { withdraws: false },
): Promise<ManualState> {
  const { db } = host;
  return db.local.lock(LOCK, async () => {
    let before = manualStore.fallback;
    const after = await db.update(manualStore, (state) => {
      before = state;
      return edit(state);
    });
    const { id } = after;
    if (after === before) return after;
    if (id === before.id) {
      await carryHelp(db, id, { ...before, date: dateOf(before) }, { ...after, date: dateOf(after) });
    }
    if (!(await enteredGames(db)).byId[id]) return after;
    // What is typed on an emptied board is another game, and must not replace the kept one.
    if (isBlank(after)) return db.update(manualStore, (state) => ({ ...state, id: blankBoard().id }));
    const game = id === before.id ? await gameOn(host, after) : undefined;
    if (game || withdraws) await correctGame(db, id, game);
    return after;
  });
}

/** Adds the board's game to History, if it is finished and possible. From then on it follows every edit. */
export function keepBoard(host: BoardHost): Promise<void> {
  const { db } = host;
  return db.local.lock(LOCK, async () => {
    const board = await db.get(manualStore);
    const game = await gameOn(host, board);
    if (game) await keepGame(db, board.id, game);
  });
}
