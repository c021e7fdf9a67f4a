import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { GAME_PATH, type StandIn } from './site.ts';

export interface Loopback {
  port: number;
  origin: string;
  /** The daily game. */
  url: string;
  close(): void;
}

/** Serves the stand-in over HTTP on a free port, for a browser whose requests we cannot intercept. */
export async function serveOnLoopback(site: StandIn): Promise<Loopback> {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? '/', 'http://127.0.0.1');
    const reply = await site.respond(url, request.method ?? 'GET', request.headers);
    if (reply === 'offline') response.destroy();
    else response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    origin: `http://127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}${GAME_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}
