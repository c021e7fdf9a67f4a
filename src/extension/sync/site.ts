// The worker's way to the game's site: through one game's tab, and only for what may be asked at that moment.
import { type Get, pacedGet } from '../../archive/get.ts';
import { settingsStore } from '../../storage/settings.ts';
import { db } from '../database.ts';
import { send } from '../messages.ts';
import { GAME_URL } from '../nyt/addresses.ts';
import { openGames } from './open-games.ts';
import { syncStore, type Trouble } from './record.ts';

const { origin } = new URL(GAME_URL);
/** The browser stops a worker that is idle for 30 s, so a longer pause ends the sync, and the tab waits it out. */
const LONGEST_WAIT_MS = 20_000;
const SLOW_TAB_MS = 3000;

/** Ends a sync. With no trouble it was only interrupted, and whatever interrupted it starts the next. */
export class Halt extends Error {
  constructor(
    readonly trouble?: Trouble,
    readonly pauseMs = 0,
  ) {
    super(trouble);
  }
}

/** The earliest of the tabs' todays, and whether a day is that, later, or open in a tab. */
export async function limits(): Promise<{ today: string; isBarred(date: string): boolean }> {
  const games = await openGames();
  const [today] = games.flatMap((game) => game.today ?? []).sort();
  // A busy page may have been too slow to reply, and nothing else would start the sync again.
  if (!today) throw new Halt(undefined, SLOW_TAB_MS);
  return { today, isBarred: (date) => date >= today || games.some(({ puzzle }) => puzzle === date) };
}

/** Gives the `Get` for a request that names these days. */
export type Site = (dates: string[]) => Get;

/** Each try is checked afresh: in a pause the player may press Stop, change a switch or open a puzzle. */
export function siteThrough(tabId: number, consent: { sync: string; syncGames: string }): Site {
  const life = new AbortController();
  let named: string[] = [];
  async function inTab(url: string): Promise<Response> {
    const [{ sync, syncGames }, { isStopped }] = await Promise.all([
      db.get(settingsStore),
      db.get(syncStore),
    ]);
    const isWanted = !isStopped && sync === consent.sync && syncGames === consent.syncGames;
    if (!isWanted || named.some((await limits()).isBarred)) throw new Halt();
    const reply = await send({ type: 'site-get', path: url.slice(origin.length), dates: named }, tabId).catch(
      () => {
        throw new Halt();
      },
    );
    if (!reply) throw new TypeError('Failed to fetch');
    const { status, body, retryAfter } = reply;
    const pauseMs = Number(retryAfter) * 1000 || Date.parse(retryAfter ?? '') - Date.now();
    if ((status === 429 || status >= 500) && pauseMs > LONGEST_WAIT_MS) throw new Halt('busy', pauseMs);
    return new Response(body || null, {
      status,
      headers: pauseMs > 0 ? { 'retry-after': `${retryAfter}` } : {},
    });
  }
  const get = pacedGet(origin, life.signal, undefined, (request) =>
    inTab((request as Request).url).catch((error) => {
      if (error instanceof Halt) life.abort(error);
      throw error;
    }),
  );
  return (dates) => {
    named = dates;
    return get;
  };
}
