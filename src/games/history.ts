// Every write to History. Each is one change of the stores, so a reload finds all of it or none.
import type { Grade } from '../coach/review/types.ts';
import type { Database, Put } from '../storage/database.ts';
import {
  deletedGamesStore,
  type FinishedGame,
  gameKey,
  gamesStore,
  newGameId,
  type PageGame,
  totalsStore,
  YARDSTICK_VERSION,
} from '../storage/games.ts';
import { fingerprint, helpByRow, helpHad, helpNotesStore } from '../storage/help.ts';
import { blankDraft, manualStore } from '../storage/manual.ts';
import { pastAnswersStore } from '../storage/past-answers.ts';
import { practiceStore } from '../storage/practice.ts';
import { refusedStoreFor } from '../storage/word-lists.ts';
import type { PastAnswer } from '../wordle/dates.ts';
import { positionKey } from '../wordle/position.ts';
import { filed, mended, recrowded } from './filing.ts';
import { rowsKey, startsWith, withPuzzle } from './game.ts';

type Games = readonly FinishedGame[];

/** Puts the games and the past answers in a change, with the games' assumed dates mended. Gives the games as put. */
export async function putGames(
  db: Database,
  put: Put,
  games: Games,
  given?: readonly PastAnswer[],
): Promise<Games> {
  const stored = await db.get(pastAnswersStore);
  const answers = given ?? stored;
  const next = mended(answers === stored ? games : recrowded(games, answers), answers);
  put(gamesStore, next);
  put(pastAnswersStore, answers);
  return next;
}

/** Notes games that the player has deleted or corrected, so that their page does not add them again. */
export async function putDeleted(db: Database, put: Put, games: Games): Promise<void> {
  const known = await db.get(deletedGamesStore);
  const more = games.map((game) => fingerprint(gameKey(game)));
  if (more.length > 0) put(deletedGamesStore, [...new Set([...known, ...more])]);
}

/** The player's own game, first seen just now. */
export function newGame(game: Omit<FinishedGame, 'id' | 'whose'> & Partial<FinishedGame>): FinishedGame {
  return withPuzzle({ id: newGameId(), whose: 'mine', changedAt: new Date().toISOString(), ...game });
}

/** Puts a game that has just been finished in a change. Gives the games as put, and the id of that one among them. */
export async function putFinished(db: Database, put: Put, game: FinishedGame): Promise<[Games, string]> {
  const { games, ids } = filed(await db.get(gamesStore), [game]);
  return [await putGames(db, put, games), ids[0]];
}

/** Keeps a game that the game's own page shows finished, unless the player has deleted it. Safe to repeat. */
export function keepPageGame(db: Database, { code, ...shown }: PageGame): Promise<void> {
  const { custom, rows } = shown;
  return db.change(async (put) => {
    // The game has accepted these words, even if it once refused them.
    const refused = await db.get(refusedStoreFor(custom));
    const stillRefused = refused.filter((word) => !rows.some((row) => row.word === word));
    if (stillRefused.length < refused.length) put(refusedStoreFor(custom), stillRefused);

    if ((await db.get(deletedGamesStore)).includes(fingerprint(gameKey(shown)))) return;
    const help = helpHad(helpByRow({ ...shown, code }, await db.get(helpNotesStore)), rows.length);
    const playedAt = new Date().toISOString();
    await putFinished(db, put, newGame({ ...shown, isDateKnown: true, source: 'page', playedAt, help }));
  });
}

/** A finished game as the player's account has it. */
export type AccountGame = PageGame & Pick<FinishedGame, 'answer'> & { date: string };

/** Puts an account's games in a change, but for those that the player has deleted and days that an account has given. */
export async function putAccountGames(db: Database, put: Put, found: readonly AccountGame[]): Promise<void> {
  const games = await db.get(gamesStore);
  const deleted = new Set(await db.get(deletedGamesStore));
  const given = new Set(games.flatMap(({ source, date }) => (source === 'account' ? date : [])));
  const arrivals = found
    .filter((game) => !given.has(game.date))
    .filter((game) => ![gameKey(game), rowsKey(game)].some((key) => deleted.has(fingerprint(key))))
    .map((game) => newGame({ ...game, isDateKnown: true, source: 'account' }));
  if (arrivals.length > 0) await putGames(db, put, filed(games, arrivals).games);
}

export interface Tally {
  /** The games that are new, as they now stand. */
  added: FinishedGame[];
  /** How many kept games were brought up to date. */
  updated: number;
}

/** Puts many more games in a change, deleted ones too, with the past answers. See `filed` for `areRivals`. */
export async function putArrivals(
  db: Database,
  put: Put,
  arrivals: Games,
  answers: readonly PastAnswer[],
  areRivals = false,
): Promise<Tally> {
  const kept = await db.get(gamesStore);
  const before = new Map(kept.map(({ id, changedAt }) => [id, changedAt]));
  const after = await putGames(db, put, filed(kept, arrivals, areRivals).games, answers);
  return {
    added: after.filter(({ id }) => !before.has(id)),
    updated: after.filter(({ id, changedAt }) => before.has(id) && before.get(id) !== changedAt).length,
  };
}

/** Adds many games, all or none. `arrivals` may depend on what is kept. */
export function addGames(
  db: Database,
  arrivals: (kept: Games, answers: readonly PastAnswer[]) => Games,
  areRivals = false,
): Promise<Tally> {
  return db.change(async (put) => {
    const answers = await db.get(pastAnswersStore);
    return putArrivals(db, put, arrivals(await db.get(gamesStore), answers), answers, areRivals);
  });
}

/** Deletes games for good. Undo and practice hold games' words too, so they forget them. */
export function deleteGames(db: Database, ids: readonly string[]): Promise<void> {
  return db.change(async (put) => {
    const [games, manual] = await Promise.all([db.get(gamesStore), db.get(manualStore)]);
    const isGone = Set.prototype.has.bind(new Set(ids));
    const gone = games.filter(({ id }) => isGone(id));
    const left = games.filter(({ id }) => !isGone(id));
    await putGames(db, put, left);
    await putDeleted(db, put, gone);
    const { draft, shows } = manual.board;
    const isStart = draft.rows.length > 0 && gone.some(({ rows }) => startsWith(rows, draft.rows));
    put(manualStore, {
      ...manual,
      board: {
        draft: isStart && left.length === 0 ? blankDraft() : draft,
        shows: isGone(shows) ? undefined : shows,
        undo: [],
      },
      corrections: manual.corrections.filter((desk) => !isGone(desk.shows)),
    });
    if (left.length > 0) return;
    put(practiceStore, { ...practiceStore.fallback, hard: (await db.get(practiceStore)).hard });
    put(totalsStore, null);
  });
}

/** Gives grades, by `positionKey`, to those of their games that are still kept as they were graded. */
export function saveGrades(db: Database, grades: ReadonlyMap<string, Grade>): Promise<void> {
  return db.change(async (put) => {
    const kept = await db.get(gamesStore);
    const games = kept.map((game) => {
      const found = grades.get(positionKey(game));
      if (!found) return game;
      const { skill, luck, ...grade } = found;
      const sidle = game.grade?.yardstick === YARDSTICK_VERSION ? game.grade.sidle : undefined;
      const graded = { ...game, skill, luck, grade: { yardstick: YARDSTICK_VERSION, sidle, ...grade } };
      return JSON.stringify(graded) === JSON.stringify(game) ? game : graded;
    });
    if (games.some((game, i) => game !== kept[i])) await putGames(db, put, games);
  });
}
