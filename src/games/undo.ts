// A desk's steps of Undo, which take back what they did to History too.
import type { Database, Put } from '../storage/database.ts';
import { type FinishedGame, gamesStore } from '../storage/games.ts';
import { fingerprint } from '../storage/help.ts';
import { type Desk, lastStep, type Step } from '../storage/manual.ts';
import { filed } from './filing.ts';
import { revised, rowsKey } from './game.ts';
import { putGames } from './history.ts';

type Games = readonly FinishedGame[];

const UNDO_DEPTH = 100;

/** Stands for what a person or the game's page has said of a game. A grade, or a date that is assumed, is left out. */
function markOf(game: FinishedGame | undefined): string | undefined {
  if (!game) return undefined;
  const { hard, answer, source, whose, notOn, isDateKnown, isStamped, date, seenOn, custom } = game;
  const day = custom ?? (isDateKnown && !(isStamped && date === seenOn) && date);
  return fingerprint([rowsKey(game), hard, answer, source, whose === 'theirs', notOn, day].join());
}

/** The desk moved on by one step, in which History may have gone from `before` to `after`. */
export function stepped(desk: Desk, next: Omit<Desk, 'undo'>, before: Games = [], after = before): Desk {
  const [was, left] = [before, after].map((games) => new Map(games.map((game) => [game.id, game])));
  const games = [...new Set([...was.keys(), ...left.keys()])]
    .filter((id) => !was.has(id) || !left.has(id) || was.get(id)?.changedAt !== left.get(id)?.changedAt)
    .map((id) => ({ id, was: was.get(id), left: markOf(left.get(id)) }));
  const step: Step = { draft: desk.draft, shows: desk.shows, games };
  return { ...next, undo: [...desk.undo, JSON.stringify(step)].slice(-UNDO_DEPTH) };
}

/** The desk before its last step. If anything else has changed that step's games since, they stay as they are. */
export async function undone(db: Database, put: Put, desk: Desk): Promise<Desk> {
  const { draft, shows, games: changes } = lastStep(desk) ?? { ...desk, games: [] };
  const kept = changes.length > 0 ? await db.get(gamesStore) : [];
  const now = new Map(kept.map((game) => [game.id, game]));
  if (changes.length > 0 && changes.every(({ id, left }) => markOf(now.get(id)) === left)) {
    const others = kept.filter((game) => !changes.some(({ id }) => id === game.id));
    // A game that comes back is a later version than the one undone, or an export of that would replace it.
    const back = changes.flatMap(({ id, was }) =>
      was ? revised({ ...was, changedAt: now.get(id)?.changedAt }, {}) : [],
    );
    await putGames(db, put, filed(others, back).games);
  }
  return { draft, shows, undo: desk.undo.slice(0, -1) };
}
