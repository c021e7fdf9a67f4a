// Every change to History. A game that the player entered has an id, under which it is corrected in place.
import type { Grade } from '../coach/review/types.ts';
import type { PastAnswer } from '../wordle/dates.ts';
import { outcomeOf, positionKey } from '../wordle/position.ts';
import type { Database } from './database.ts';
import {
  answerKey,
  changeEntered,
  disowned,
  type EnteredGame,
  type EnteredGames,
  keysIn,
} from './entered-games.ts';
import {
  deletedGamesStore,
  type FinishedGame,
  gameKey,
  gamesStore,
  mergeGames,
  YARDSTICK_VERSION,
} from './games.ts';
import { aidAfterOpening, fingerprint, helpHad, helpNotesStore, withAid } from './help.ts';
import { addPastAnswers, moveAnswer } from './past-answers.ts';
import { refusedStore } from './word-lists.ts';

type Game = Pick<FinishedGame, 'date' | 'hard' | 'rows'>;

/** A finished game that could have happened. Its answer becomes a past answer only if `dateConfirmed`. */
export type GivenGame = Game & { dateConfirmed: boolean };

function answerOf({ date, rows }: Game): PastAnswer | undefined {
  return outcomeOf(rows) === 'won' ? { date, answer: rows[rows.length - 1].word } : undefined;
}

async function justPlayed(db: Database, game: Game, id?: string): Promise<EnteredGame['kept']> {
  return { playedAt: new Date().toISOString(), help: helpHad(game, await db.get(helpNotesStore), id) };
}

/** Changes some of the games, and writes nothing if they stay the same. */
function revised(
  games: readonly FinishedGame[],
  revise: (game: FinishedGame) => FinishedGame | undefined,
): readonly FinishedGame[] {
  const next = games.map((game) => {
    const changed = revise(game);
    return changed && JSON.stringify(changed) !== JSON.stringify(game) ? changed : game;
  });
  return next.every((game, i) => game === games[i]) ? games : next;
}

/** A grade holds for one mode only. */
function inMode(game: FinishedGame, hard: boolean): FinishedGame {
  const { skill: _, luck: __, grade: ___, ...ungraded } = game;
  return game.hard === hard ? game : { ...ungraded, hard };
}

/** Makes History and the past answers hold `game` in place of what its id had put there. */
async function refile(
  db: Database,
  entered: EnteredGames,
  id: string,
  game: GivenGame | undefined,
  kept: EnteredGame['kept'],
): Promise<EnteredGames> {
  const answer = game?.dateConfirmed ? answerOf(game) : undefined;
  const was: EnteredGame = entered.byId[id] ?? {};
  const now = { kept, game: kept && game && gameKey(game), answer: answer && answerKey(answer) };
  const byId = { ...entered.byId, [id]: now };
  const [own, wanted] = [new Set(entered.own), keysIn(byId)];
  const [oldGame, oldAnswer] = [was.game, was.answer].map((key) =>
    key && own.has(key) && !wanted.has(key) ? key : undefined,
  );

  await db.update(gamesStore, (known) => {
    const games = oldGame ? known.filter((each) => gameKey(each) !== oldGame) : known;
    if (!game || !now.game) return games;
    const merged = mergeGames(games, [{ date: game.date, hard: game.hard, rows: game.rows, ...kept }]);
    if (merged !== games) own.add(now.game);
    const setsMode = now.game === was.game && own.has(now.game);
    return revised(merged, (each) =>
      gameKey(each) === now.game
        ? { ...(setsMode ? inMode(each, game.hard) : each), help: withAid(each.help, kept?.help) }
        : undefined,
    );
  });
  if ((await moveAnswer(db, oldAnswer, answer)) && now.answer) own.add(now.answer);
  return { byId, own: [...own] };
}

/** Keeps a game that the player entered. One that History has already takes only its mode and adds its answer. */
export function keepGame(db: Database, id: string, game: GivenGame): Promise<void> {
  return changeEntered(db, async (entered) => {
    const isSame = (each: FinishedGame): boolean => gameKey(each) === gameKey(game);
    const games = await db.update(gamesStore, (known) =>
      revised(known, (each) => (isSame(each) ? inMode(each, game.hard) : undefined)),
    );
    const kept = entered.byId[id]?.kept ?? (games.some(isSame) ? undefined : await justPlayed(db, game, id));
    return refile(db, entered, id, game, kept);
  });
}

/**
 * Changes the game that was kept under this id, if any. With no `game` it leaves History, and its time and
 * help wait for the next correction.
 */
export function correctGame(db: Database, id: string, game: GivenGame | undefined): Promise<void> {
  return changeEntered(db, async (entered) => {
    if (!entered.byId[id]) return entered;
    const { kept } = entered.byId[id];
    const aid = game && aidAfterOpening(game, await db.get(helpNotesStore), id);
    return refile(db, entered, id, game, kept && { ...kept, help: withAid(kept.help, aid) });
  });
}

/** Keeps a game that the game's own page shows finished, unless the player has deleted it. Safe to repeat. */
export async function keepPageGame(db: Database, { date, hard, rows }: Game): Promise<void> {
  const game = { date, hard, rows };
  const answer = answerOf(game);
  const played = rows.map(({ word }) => word);
  await Promise.all([
    changeEntered(db, async (entered) => {
      const isDeleted = (await db.get(deletedGamesStore)).includes(fingerprint(gameKey(game)));
      if (!isDeleted) await addGames(db, [{ ...game, ...(await justPlayed(db, game)) }]);
      return disowned(entered, [gameKey(game)]);
    }),
    answer && addPastAnswers(db, [answer]),
    // The game has accepted these words, even if it once refused them.
    db.update(refusedStore, (refused) =>
      played.some((word) => refused.includes(word))
        ? refused.filter((word) => !played.includes(word))
        : refused,
    ),
  ]);
}

/** For an import: all or nothing, and deleted games too. Resolves to how many were new. */
export async function addGames(db: Database, games: readonly FinishedGame[]): Promise<number> {
  let added = 0;
  await db.update(gamesStore, (known) => {
    const merged = mergeGames(known, games);
    added = merged.length - known.length;
    return merged;
  });
  return added;
}

/** Their answers stay among the past answers. */
export async function deleteGames(db: Database, games: readonly Game[]): Promise<void> {
  const keys = new Set(games.map(gameKey));
  await changeEntered(db, async ({ byId, own }) => {
    // The games go first, which makes room for their fingerprints in a storage that is full.
    await db.update(gamesStore, (known) => known.filter((each) => !keys.has(gameKey(each))));
    await db.update(deletedGamesStore, (known) => [...new Set([...known, ...[...keys].map(fingerprint)])]);
    const left = Object.entries(byId).map(([id, each]) => [
      id,
      keys.has(each.game ?? '') ? { answer: each.answer } : each,
    ]);
    return { byId: Object.fromEntries(left), own };
  });
}

/** Gives grades, by `positionKey`, to those of their games that are still kept as they were graded. */
export async function saveGrades(db: Database, grades: ReadonlyMap<string, Grade>): Promise<void> {
  await db.update(gamesStore, (known) =>
    revised(known, (game) => {
      const found = grades.get(positionKey(game));
      if (!found) return undefined;
      const { skill, luck, par, rows } = found;
      return { ...game, skill, luck, grade: { yardstick: YARDSTICK_VERSION, par, rows } };
    }),
  );
}
