// A game's tab starts each sync and makes its requests, which the worker chooses.
import { settingsStore } from '../../storage/settings.ts';
import { localDate } from '../../wordle/dates.ts';
import { request, tell } from '../ask-worker.ts';
import { isExtensionAlive } from '../browser.ts';
import { db } from '../database.ts';
import { answer, type Reply } from '../messages.ts';
import { isSyncOn, syncStore } from './record.ts';

async function getFromSite(path: string, signal: AbortSignal): Promise<Reply<'site-get'>> {
  // The account's reply holds its id, so the browser must not keep a copy.
  const reply = await fetch(location.origin + path, { signal, cache: 'no-store' });
  return { status: reply.status, body: await reply.text(), retryAfter: reply.headers.get('retry-after') };
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** The worker replies when the sync has ended, and is asked again if the browser stops it before then. */
export async function askForSync(signal: AbortSignal): Promise<void> {
  const pauseMs = await request({ type: 'sync' }).catch(() => 0);
  if (signal.aborted) return;
  clearTimeout(retry);
  if (pauseMs > 0) retry = setTimeout(askForSync, pauseMs, signal);
}

/** Call once for each open puzzle, and end the signal when the tab leaves it. */
export async function syncInTab(puzzle: string, signal: AbortSignal): Promise<void> {
  if (!isExtensionAlive()) return;
  answer(
    {
      'which-puzzle': () => ({ puzzle, today: localDate() }),
      'site-get': ({ path, dates }) => {
        // The site gives today's answer if asked, so the tab checks the dates itself too.
        if (dates.some((date) => date >= localDate() || date === puzzle))
          throw new Error('That puzzle is open.');
        return getFromSite(path, signal).catch(() => null);
      },
    },
    signal,
  );
  signal.addEventListener('abort', () => clearTimeout(retry));
  await tell({ type: 'puzzle-opened', date: puzzle });

  let last: string | undefined;
  async function askIfWanted(): Promise<void> {
    const [settings, { presses }] = await Promise.all([db.get(settingsStore), db.get(syncStore)]);
    const wish = [settings.sync, settings.syncGames, presses].join();
    if (wish !== last && isSyncOn(settings) && !signal.aborted) void askForSync(signal);
    last = wish;
  }
  db.onChange([settingsStore, syncStore], () => askIfWanted().catch(() => {}), signal);
}
