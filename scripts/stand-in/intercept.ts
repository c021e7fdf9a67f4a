import type { BrowserContext } from 'playwright-core';
import { ORIGIN, type StandIn } from './site.ts';

/** Serves the stand-in under the game's URL, so that the build that ships runs on it unchanged. */
export async function intercept(context: BrowserContext, site: StandIn): Promise<void> {
  await context.route(`${ORIGIN}/**`, async (route) => {
    const request = route.request();
    const reply = await site.respond(new URL(request.url()), request.method(), request.headers());
    const sent = reply === 'offline' ? route.abort('internetdisconnected') : route.fulfill(reply);
    // The tab may have closed while a scripted reply was held back.
    await sent.catch(() => undefined);
  });
}
