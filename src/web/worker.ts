// The Web Worker that runs a page's jobs, so that no search ever holds up typing.
import { fetchData } from '../jobs/data-files.ts';
import { yieldToMessages } from '../jobs/runner.ts';
import { JobServer } from '../jobs/server.ts';
import { type Area, Database } from '../storage/database.ts';
import { STORES } from '../storage/stores.ts';
import { indexedDbArea, memoryArea } from './areas.ts';
import { type FromWorker, Ports, type ToWorker } from './ports.ts';

const send = (message: FromWorker): void => postMessage(message);
const ports = new Ports(send);
let server: JobServer | undefined;

function serverOver(area: Area): JobServer {
  const load = fetchData((path) => new URL(path, location.href));
  return new JobServer(new Database(area, memoryArea(), STORES), yieldToMessages, load);
}

async function handle(message: ToWorker): Promise<void> {
  if (message.kind === 'ping') return send(message);
  // Only the page decides to do without IndexedDB, or a failure here would leave the jobs with defaults.
  server ??= serverOver(message.kind === 'stored' ? memoryArea() : indexedDbArea());
  if (message.kind === 'stored') await server.db.local.set(message.items);
  else if (message.kind === 'open') server.serve(ports.open(message.id));
  else ports.receive(message);
}

// Messages are handled in turn, so a job sees all that was stored before it was asked for.
let handled = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  handled = handled.then(() => handle(data)).catch(reportError);
});

send({ kind: 'ping' });
