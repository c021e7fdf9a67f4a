import type { BrowserContext, Page } from 'playwright-core';
import { settingsStore } from '../../src/storage/settings.ts';
import { versionOf } from '../../src/storage/store.ts';
import { intercept } from '../stand-in/intercept.ts';
import { DEFAULT_PAGE_OPTIONS, type PageOptions } from '../stand-in/options.ts';
import { CREATE_PATH, GAME_PATH, ORIGIN, StandIn } from '../stand-in/site.ts';
import { findChromium } from './find.ts';
import { GameTab } from './game-tab.ts';
import { type LaunchOptions, launchChromium } from './launch.ts';

export interface GameOptions extends Partial<PageOptions> {
  answer?: string;
  /** Opens the archive game of this date instead of the daily one. */
  date?: string;
  /** Opens a friend's puzzle with this code, whose answer may have four to seven letters. */
  code?: string;
  /** Any other path on the site. */
  path?: string;
  /** Played at once. */
  rows?: string[];
  /** False stays on the welcome screen. */
  start?: boolean;
  viewport?: { width: number; height: number };
  /** Runs on the new tab before the game loads. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** Extension APIs, for code that is evaluated in one of Sidle's pages. */
declare const chrome: {
  windows: { getCurrent(): Promise<{ id: number }> };
  sidePanel: { open(options: { windowId: number }): Promise<void> };
  action: { openPopup(): Promise<void> };
};

/** Chromium with the built extension, DNS blocked and the stand-in under the game's URL. */
export class Rig {
  /** Console errors and uncaught exceptions from every page, content script and the worker. */
  readonly errors: string[] = [];
  readonly site = new StandIn();
  private control?: Page;

  private constructor(
    readonly context: BrowserContext,
    readonly origin: string,
  ) {
    context.on('weberror', (error) => this.errors.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
  }

  static async launch(options: LaunchOptions = {}): Promise<Rig> {
    const { context, origin } = await launchChromium(await findChromium(), options);
    context.setDefaultTimeout(60_000);
    const rig = new Rig(context, origin);
    await intercept(context, rig.site);
    // The first-run page comes to the front when it opens, so it must be there before any game.
    await rig.viewOpenedBy('welcome.html', async () => undefined);
    return rig;
  }

  /** A new game in a new tab, twenty times as fast as the real one unless `speed` says otherwise. */
  async openGame(options: GameOptions = {}): Promise<GameTab> {
    const { answer, date, code, path, rows = [], start = true, viewport, prepare, ...page } = options;
    this.site.page = { ...DEFAULT_PAGE_OPTIONS, speed: 20, ...page };
    if (answer && code) this.site.friends.set(code, answer);
    else if (answer && date) this.site.answers.set(date, answer);
    else if (answer) this.site.answer = answer;
    const tab = new GameTab(await this.context.newPage());
    const session = await this.context.newCDPSession(tab.page);
    await session.send('Storage.clearDataForOrigin', { origin: ORIGIN, storageTypes: 'local_storage' });
    await session.detach();
    if (viewport) await tab.page.setViewportSize(viewport);
    await prepare?.(tab.page);
    const puzzlePath = code ? `${CREATE_PATH}/${code}` : date ? `/games/wordle/${date}` : GAME_PATH;
    await tab.page.goto(ORIGIN + (path ?? puzzlePath));
    if (start) await tab.start();
    await tab.play(...rows);
    return tab;
  }

  /** One of the extension's own pages, such as `welcome.html`, in a new tab. */
  async openPage(file: string): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(`${this.origin}/${file}`);
    return page;
  }

  openOptions(): Promise<Page> {
    return this.openPage('options.html');
  }

  /** The real side panel, with `beside` as the active tab. Close it with `panel.close()`. */
  async openPanel(beside: GameTab | Page): Promise<Page> {
    const control = await this.controlBehind(beside);
    return this.viewOpenedBy('sidepanel.html', () =>
      control.evaluate(async () =>
        chrome.sidePanel.open({ windowId: (await chrome.windows.getCurrent()).id }),
      ),
    );
  }

  /** The real toolbar popup, over `beside`. It closes when another tab comes to the front. */
  async openPopup(beside: GameTab | Page): Promise<Page> {
    const control = await this.controlBehind(beside);
    return this.viewOpenedBy('popup.html', () => control.evaluate(() => chrome.action.openPopup()));
  }

  /** The view, such as `sidepanel.html`, that an action opens. */
  async viewOpenedBy(file: string, action: () => Promise<unknown>): Promise<Page> {
    await action();
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
      const view = this.context.pages().find((page) => page.url().startsWith(`${this.origin}/${file}`));
      if (view) return view.waitForLoadState().then(() => view);
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    throw new Error(`${file} did not open`);
  }

  /** A background tab of the extension's origin that runs none of its code: evaluate `chrome.*` calls here. */
  async extensionPage(): Promise<Page> {
    if (!this.control || this.control.isClosed()) this.control = await this.openPage('manifest.json');
    return this.control;
  }

  /** Starts the settings afresh, with a panel that shows its suggestions unasked. The worker is not woken. */
  async showSuggestionsInPanel(): Promise<void> {
    const settings = { version: versionOf(settingsStore), data: { panelShows: 'candidates' } };
    await (await this.extensionPage()).evaluate(`chrome.storage.local.set(${JSON.stringify({ settings })})`);
  }

  /** Stops the service worker, as the browser may at any moment. */
  async stopWorker(): Promise<void> {
    const session = await this.context.newCDPSession(this.context.pages()[0]);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await session.detach();
  }

  /** Between tests: closes every tab and view, and forgets what the extension and the stand-in stored. */
  async reset(): Promise<void> {
    const control = await this.extensionPage();
    for (const page of this.context.pages().slice(1)) if (page !== control) await page.close();
    // Or it might yet store what a closed tab sent it.
    await this.stopWorker();
    await control.evaluate('Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()])');
    Object.assign(this.site, new StandIn());
    this.errors.length = 0;
  }

  close(): Promise<void> {
    return this.context.close();
  }

  private async controlBehind(beside: GameTab | Page): Promise<Page> {
    const control = await this.extensionPage();
    await (beside instanceof GameTab ? beside.page : beside).bringToFront();
    return control;
  }
}
