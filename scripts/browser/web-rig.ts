import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from 'playwright-core';
import { findChromium } from './find.ts';
import { BOARD_ROWS } from './panel.ts';
import { WebServer } from './web-server.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

/** Chromium with no extension and DNS blocked, and the built web app in a sub-folder of a static host. */
export class WebRig {
  /** Console errors, which include breaches of the content security policy, and uncaught exceptions. */
  readonly errors: string[] = [];
  /** Requests for anything outside the app's folder. */
  readonly strays: string[] = [];

  private constructor(
    readonly browser: Browser,
    readonly server: WebServer,
  ) {}

  /** `args` are more flags for Chromium. */
  static async launch(args: readonly string[] = []): Promise<WebRig> {
    const browser = await chromium.launch({
      executablePath: await findChromium(),
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...args],
    });
    return new WebRig(browser, await new WebServer('/some/folder/').listen());
  }

  /** A device that has never seen the app: a phone with reduced motion, unless the options say otherwise. */
  async newDevice(options: BrowserContextOptions = {}): Promise<BrowserContext> {
    const device = await this.browser.newContext({ ...PHONE, reducedMotion: 'reduce', ...options });
    device.setDefaultTimeout(60_000);
    device.on('weberror', (error) => this.errors.push(String(error.error().stack)));
    device.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    device.on('request', (request) => {
      if (!request.url().startsWith(this.server.url)) this.strays.push(request.url());
    });
    return device;
  }

  /** The app in a new tab. `address` may be a whole link, or just its query or fragment. */
  async open(device?: BrowserContext, address = ''): Promise<Page> {
    const page = await (device ?? (await this.newDevice())).newPage();
    await page.goto(new URL(address, this.server.url).href);
    await page.locator('main').waitFor();
    return page;
  }

  async closeDevices(): Promise<void> {
    for (const device of this.browser.contexts()) await device.close();
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.close();
  }
}

/** Types a row or a whole game into the manual board, and waits for the advice for so many rows. */
export async function enterRows(page: Page, text: string, rows: number): Promise<void> {
  await page.getByTestId('row-input').fill(text);
  await page.getByTestId('row-input').press('Enter');
  await page
    .locator(BOARD_ROWS)
    .nth(rows - 1)
    .waitFor();
  await page.locator('[data-testid=coach][data-status], [data-testid=scorecard]').first().waitFor();
}

/** What a first visit fetches until it shows the board and its count, each file compressed with gzip. */
export async function firstScreenBytes(rig: WebRig): Promise<number> {
  const { server } = rig;
  const before = server.requests.length;
  const device = await rig.newDevice({ serviceWorkers: 'block' });
  await (await rig.open(device)).locator('[data-testid=count][data-count]').waitFor();
  const paths = new Set(server.requests.slice(before));
  await device.close();
  let bytes = 0;
  for (const path of paths) {
    const file = join(server.root, path.slice(new URL(server.url).pathname.length) || 'index.html');
    bytes += gzipSync(readFileSync(file)).length;
  }
  return bytes;
}
