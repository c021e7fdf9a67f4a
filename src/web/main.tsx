import { render } from 'preact';
import './app.css';
import { HostContext } from '../ui/host.ts';
import { App } from './app.tsx';
import { webHost } from './host.ts';
import { keepFieldInView } from './keyboard.ts';

/** The name of the built `worker.ts`, filled in by `scripts/build/web.ts`. */
declare const WORKER_FILE: string;

const worker = new Worker(WORKER_FILE);
const loaded = new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
const host = await webHost(worker);

keepFieldInView();
render(
  <HostContext value={host}>
    <App keepsData={host.keepsData} loaded={loaded} />
  </HostContext>,
  document.body,
);
