// Answers every request from a copy of one whole build, so that the app works with no network.

import { clientsClaim } from 'workbox-core';
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { receiveShare } from './share-target.ts';

/** Every file of the build with a hash of its content, filled in by `scripts/build/web.ts`. */
declare const BUILD_FILES: PrecacheEntry[];

declare const self: {
  skipWaiting(): Promise<void>;
  registration: { scope: string };
  clients: { matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<{ url: string }[]> };
};

// Nothing that is shared with the app reaches the server: neither the post, nor the query that it leads to.
registerRoute(
  ({ sameOrigin }) => sameOrigin,
  ({ event, request }) => receiveShare({ request, waitUntil: (work) => event.waitUntil(work) }),
  'POST',
);
precacheAndRoute(BUILD_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

/**
 * A new build waits until every tab of the old one is closed. A tab may ask for it sooner, and is told
 * whether it may have it: any other tab would be left without the files of its own build.
 */
addEventListener('message', async ({ ports: [reply] }) => {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (isAlone) await self.skipWaiting();
  reply.postMessage(isAlone);
});
