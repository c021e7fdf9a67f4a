import { jobClient } from '../jobs/client.ts';
import type { Port } from '../jobs/protocol.ts';
import { Database } from '../storage/database.ts';
import { STORES } from '../storage/stores.ts';
import type { Host } from '../ui/host.ts';
import { PLACE } from '../ui/navigation.ts';
import { indexedDbArea, memoryArea } from './areas.ts';
import { restoreViewState } from './place.ts';
import { jobPort, type ToWorker } from './ports.ts';
import { takeSharedPictures } from './share-target.ts';

/** The name of the built `picture-worker.ts`, filled in by `scripts/build/web.ts`. */
declare const PICTURE_WORKER_FILE: string;

export interface WebHost extends Host {
  /** False where the browser refuses storage, so that everything goes with the page. */
  keepsData: boolean;
}

/** The web app's host, whose jobs run in `worker`. */
export async function webHost(worker: Worker): Promise<WebHost> {
  const sharedPictures = takeSharedPictures();
  const lost = new AbortController();
  worker.addEventListener('error', () => lost.abort());
  const send = (message: ToWorker, ...ports: MessagePort[]): void => worker.postMessage(message, ports);

  function connect(): Port | undefined {
    if (lost.signal.aborted) return undefined;
    const { port1, port2 } = new MessageChannel();
    send({ kind: 'job' }, port2);
    return jobPort(port1, lost.signal);
  }

  const lasting = await indexedDbArea();
  const db = new Database(lasting ?? memoryArea(), memoryArea(), STORES);
  if (!lasting) {
    db.local.onChanged((changes) => {
      const items = Object.entries(changes).map(([key, { newValue }]) => [key, newValue]);
      send({ kind: 'stored', items: Object.fromEntries(items) });
    }, lost.signal);
  }

  const viewState = restoreViewState();
  return {
    db,
    jobs: jobClient(connect, db),
    hasWholePage: true,
    pictureWorker: PICTURE_WORKER_FILE,
    sharedPictures,
    showsSetting: 'appShows',
    viewState,
    openOptions: () => viewState.set(PLACE, { screen: 'options' }),
    webAddress: new URL('.', location.href).href,
    keepsData: lasting !== undefined,
  };
}
