import { render } from 'preact';
import { installOffline } from './offline.tsx';
import './app.css';
import { isInstalled } from '../ui/device.ts';
import { HostContext } from '../ui/host.ts';
import { App } from './app.tsx';
import { webHost } from './host.ts';
import { JobWorker } from './job-worker.ts';
import { keepFieldInView } from './keyboard.ts';

/** The name of the built `worker.ts`, filled in by `scripts/build/web.ts`. */
declare const WORKER_FILE: string;

/** The service worker fetches every table, which must not slow the first screen. */
const HEAD_START_MS = 1000;

const worker = new JobWorker(() => new Worker(WORKER_FILE));
const host = await webHost(worker);

keepFieldInView();
document.addEventListener('visibilitychange', () => document.hidden || worker.watch());
// An installed app is granted this without a question. It keeps the browser from evicting the data.
if (isInstalled()) navigator.storage?.persist?.().catch(() => {});
// Without a service worker, as over plain HTTP, the app still works online and claims no more.
void worker.loaded.then(() => setTimeout(() => installOffline().catch(() => {}), HEAD_START_MS));
render(
  <HostContext value={host}>
    <App keepsData={host.keepsData} />
  </HostContext>,
  document.body,
);
