import { jobClient } from '../jobs/client.ts';
import { Database } from '../storage/database.ts';
import { STORES } from '../storage/stores.ts';
import type { Host } from '../ui/host.ts';
import { go } from '../ui/navigation.ts';
import { indexedDbArea, memoryArea, refusesIndexedDb } from './areas.ts';
import type { JobWorker } from './job-worker.ts';
import { followBrowser } from './place.ts';
import { takeSharedPictures } from './share-target.ts';

/** The name of the built `picture-worker.ts`, filled in by `scripts/build/web.ts`. */
declare const PICTURE_WORKER_FILE: string;

export interface WebHost extends Host {
  /** False where the browser refuses storage, so that everything goes with the page. */
  keepsData: boolean;
}

/** The web app's host, whose jobs run in `worker`. */
export async function webHost(worker: JobWorker): Promise<WebHost> {
  const sharedPictures = takeSharedPictures();
  const keepsData = !(await refusesIndexedDb());
  const db = new Database(keepsData ? indexedDbArea() : memoryArea(), memoryArea(), STORES);
  if (!keepsData) {
    worker.store({});
    db.local.onChanged((changes) => {
      worker.store(Object.fromEntries(Object.entries(changes).map(([key, { newValue }]) => [key, newValue])));
    }, new AbortController().signal);
  }

  followBrowser();
  return {
    db,
    jobs: jobClient(() => worker.connect(), db),
    isWebApp: true,
    pictureWorker: PICTURE_WORKER_FILE,
    sharedPictures,
    openOptions: () => go('options'),
    webAddress: new URL('.', location.href).href,
    keepsData,
  };
}
