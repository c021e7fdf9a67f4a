import { fileURLToPath } from 'node:url';
import { type BrowserContext, chromium } from 'playwright-core';

export const BUILT_EXTENSION = fileURLToPath(new URL('../../.output/chrome-mv3', import.meta.url));

export interface LaunchOptions {
  /** The folder of an unpacked extension. Default: Sidle's build. */
  extension?: string;
  headed?: boolean;
  window?: { width: number; height: number };
  /** Every tab is a touch screen of this size. */
  phone?: { width: number; height: number };
  timezone?: string;
  /** Device pixels to the CSS pixel, for sharp screenshots. */
  scale?: number;
  /** More flags for Chromium. */
  args?: readonly string[];
}

export interface Launched {
  context: BrowserContext;
  /** `chrome-extension://<id>` */
  origin: string;
}

/** Starts Chromium with a temporary profile and DNS blocked, and fails unless the extension's worker starts too. */
export async function launchChromium(executablePath: string, options: LaunchOptions = {}): Promise<Launched> {
  const { extension = BUILT_EXTENSION, window = { width: 1280, height: 900 }, scale } = options;
  // Chromium announces a side panel or popup as "other", which Playwright would leave alone.
  process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';
  const context = await chromium.launchPersistentContext('', {
    executablePath,
    headless: !options.headed,
    // Without a fixed viewport the page narrows when the side panel opens, as it does for a player.
    viewport: options.phone ?? null,
    hasTouch: options.phone !== undefined,
    colorScheme: null,
    timezoneId: options.timezone,
    ignoreDefaultArgs: ['--disable-extensions', '--disable-back-forward-cache'],
    args: [
      `--load-extension=${extension}`,
      `--window-size=${window.width},${window.height}`,
      ...(scale ? [`--force-device-scale-factor=${scale}`] : []),
      '--host-resolver-rules=MAP * ~NOTFOUND',
      ...(options.args ?? []),
    ],
  });
  const isOurs = (worker: { url(): string }): boolean => worker.url().endsWith('/background.js');
  try {
    const worker =
      context.serviceWorkers().find(isOurs) ?? (await context.waitForEvent('serviceworker', isOurs));
    return { context, origin: `chrome-extension://${new URL(worker.url()).host}` };
  } catch (cause) {
    await context.close();
    throw new Error(`${executablePath} did not start the extension in ${extension}`, { cause });
  }
}
