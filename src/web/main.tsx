import { render } from 'preact';
import './app.css';
import { isInstalled } from '../ui/device.ts';
import { HostContext } from '../ui/host.ts';
import { App } from './app.tsx';
import { webHost } from './host.ts';
import { JobWorker } from './job-worker.ts';
import { keepFieldInView } from './keyboard.ts';

/** The name of the built `worker.ts`, filled in by `scripts/build/web.ts`. */
declare const WORKER_FILE: string;

const worker = new JobWorker(() => new Worker(WORKER_FILE));
const host = await webHost(worker);

keepFieldInView();
document.addEventListener('visibilitychange', () => document.hidden || worker.watch());
// An installed app is granted this without a question. It keeps the browser from evicting the data.
if (isInstalled()) navigator.storage?.persist?.().catch(() => {});
render(
  <HostContext value={host}>
    <App keepsData={host.keepsData} loaded={worker.loaded} />
  </HostContext>,
  document.body,
);
