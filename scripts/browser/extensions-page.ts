import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { findChromium } from './find.ts';

/** Chromium as a player has it: a new profile with no extension, and none loaded by a flag. Only loopback answers. */
export async function freshChromium(deviceScaleFactor = 1): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext('', {
    executablePath: await findChromium(),
    deviceScaleFactor,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--enable-unsafe-extension-debugging'],
  });
  context.setDefaultTimeout(60_000);
  return context;
}

/**
 * Loads a folder as "Load unpacked" does, and gives the welcome that Sidle then opens. That button opens the system's
 * own dialog, which Playwright cannot work.
 */
export async function loadUnpacked(context: BrowserContext, path: string): Promise<Page> {
  const session = await context.browser()?.newBrowserCDPSession();
  const [welcome] = await Promise.all([
    context.waitForEvent('page'),
    session?.send('Extensions.loadUnpacked', { path }),
  ]);
  return welcome;
}
