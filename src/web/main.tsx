import { render } from 'preact';
import { installOffline } from './offline.tsx';
import './app.css';
import { jobClient } from '../jobs/client.ts';
import { Database } from '../storage/database.ts';
import { gamesStore } from '../storage/games.ts';
import { STORES } from '../storage/stores.ts';
import { type Host, HostContext } from '../ui/host.ts';
import { go } from '../ui/navigation.ts';
import { App } from './app.tsx';
import { indexedDbArea, memoryArea, refusesIndexedDb } from './areas.ts';
import { followCalendar } from './calendar.ts';
import { JobWorker } from './job-worker.ts';
import { keepFieldInView } from './keyboard.ts';
import { followBrowser } from './place.ts';
import { takeSharedPictures } from './share-target.ts';

/** The names of the built `worker.ts` and `picture-worker.ts`, filled in by `scripts/build/web.ts`. */
declare const WORKER_FILE: string;
declare const PICTURE_WORKER_FILE: string;

/** The service worker fetches every table, which must not slow the first screen. */
const HEAD_START_MS = 1000;

const worker = new JobWorker(() => new Worker(WORKER_FILE));
const sharedPictures = takeSharedPictures();

// Where the browser refuses storage the stores go with the page, which sends the worker a copy of them.
const keepsData = !(await refusesIndexedDb());
const db = new Database(keepsData ? indexedDbArea() : memoryArea(), memoryArea(), STORES);
if (!keepsData) {
  worker.store({});
  db.local.onChanged((changes) => {
    worker.store(Object.fromEntries(Object.entries(changes).map(([key, { newValue }]) => [key, newValue])));
  }, new AbortController().signal);
}

const host: Host = {
  db,
  jobs: jobClient(() => worker.connect(), db),
  isWebApp: true,
  pictureWorker: PICTURE_WORKER_FILE,
  sharedPictures,
  openOptions: () => go('options'),
  webAddress: new URL('.', location.href).href,
};

followBrowser();
keepFieldInView();
document.addEventListener('visibilitychange', () => document.hidden || worker.watch());
// Persistence keeps the browser from evicting the data. Firefox asks the player, so it waits for a game to lose.
const unasked = new AbortController();
function askToPersist(games: readonly unknown[]): void {
  if (games.length === 0) return;
  unasked.abort();
  navigator.storage?.persist?.().catch(() => {});
}
if (keepsData) db.watch(gamesStore, askToPersist, unasked.signal);
// The calendar waits for the worker, which is the last thing that the first screen downloads.
void worker.loaded.then(() => followCalendar(db));
// Without a service worker, as over plain HTTP, the app still works online and claims no more.
void worker.loaded.then(() => setTimeout(() => installOffline().catch(() => {}), HEAD_START_MS));
render(
  <HostContext value={host}>
    <App keepsData={keepsData} />
  </HostContext>,
  document.body,
);
