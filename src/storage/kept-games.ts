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
import { dateOf, manualStore } from './manual.ts';
import { addPastAnswers, moveAnswer } from './past-answers.ts';
import { refusedStore } from './word-lists.ts';

type Game = Pick<FinishedGame, 'date' | 'hard' | 'rows' | 'answer'>;

/** A finished game that could have happened. Its answer becomes a past answer only if `dateConfirmed`. */
export type GivenGame = Game & { dateConfirmed: boolean };

function answerOf({ date, rows, answer }: Game): PastAnswer | undefined {
  if (outcomeOf(rows) === 'won') return { date, answer: rows[rows.length - 1].word };
  return answer ? { date, answer } : undefined;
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
        ? {
            ...(setsMode ? inMode(each, game.hard) : each),
            answer: game.answer ?? each.answer,
            help: withAid(each.help, kept?.help),
          }
        : undefined,
    );
  });
  if ((await moveAnswer(db, oldAnswer, answer)) && now.answer) own.add(now.answer);
  return { byId, own: [...own] };
}

/**
 * Keeps a game that the player entered, in place of what was kept under the same id. One that History has
 * from another source stays as it is, and only adds its answer.
 */
export function keepGame(db: Database, id: string, game: GivenGame): Promise<void> {
  return changeEntered(db, async (entered) => {
    const { kept } = entered.byId[id] ?? {};
    if (kept) {
      const aid = aidAfterOpening(game, await db.get(helpNotesStore), id);
      return refile(db, entered, id, game, { ...kept, help: withAid(kept.help, aid) });
    }
    const isKnown = (await db.get(gamesStore)).some((each) => gameKey(each) === gameKey(game));
    return refile(db, entered, id, game, isKnown ? undefined : await justPlayed(db, game, id));
  });
}

/** Takes the game that was kept under this id, and its answer, out of History. Its time and help wait for its return. */
export function withdrawGame(db: Database, id: string): Promise<void> {
  return changeEntered(db, async (entered) =>
    entered.byId[id] ? refile(db, entered, id, undefined, entered.byId[id].kept) : entered,
  );
}

/** Gives a game in History this id, so that it can be corrected as if the player had entered it. */
export function reopenGame(db: Database, id: string, game: FinishedGame): Promise<void> {
  const key = gameKey(game);
  return changeEntered(db, async ({ byId, own }) => {
    const others = Object.entries(byId).filter(([, each]) => each.game !== key);
    const earlier = Object.values(byId).find((each) => each.game === key);
    const reopened = { ...earlier, kept: { playedAt: game.playedAt, help: game.help }, game: key };
    return { byId: { ...Object.fromEntries(others), [id]: reopened }, own: [...own, key] };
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
    // The manual board would otherwise keep its game again at the next edit.
    await db.update(manualStore, (board) =>
      keys.has(gameKey({ ...board, date: dateOf(board) })) ? { ...board, isUnkept: true } : board,
    );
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
      const {
        skill,
        luck,
        par,
        rows,
        sidle = game.grade?.yardstick === YARDSTICK_VERSION ? game.grade.sidle : undefined,
      } = found;
      return { ...game, skill, luck, grade: { yardstick: YARDSTICK_VERSION, par, sidle, rows } };
    }),
  );
}
