import { setImmediate } from 'node:timers';
import { Ports } from '../../src/web/ports.ts';

/** A `connect` for a job client, which reaches the server as the web app's page reaches its worker. */
export function connectTo(server) {
  const page = new Ports((message) => setImmediate(() => worker.receive(structuredClone(message))));
  const worker = new Ports((message) => setImmediate(() => page.receive(structuredClone(message))));
  let id = 0;
  return () => {
    server.serve(worker.open(++id));
    return page.open(id);
  };
}
