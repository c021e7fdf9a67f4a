import { readFileSync } from 'node:fs';
import { inside } from '../../../scripts/browser/inside.ts';
import { Rig } from '../../../scripts/browser/rig.ts';
import { sending } from '../harness/inspect.ts';

const manifestFor = (browser) =>
  JSON.parse(readFileSync(new URL(`../../../.output/${browser}-mv3/manifest.json`, import.meta.url), 'utf8'));

test.each([
  ['chrome', ['storage', 'sidePanel']],
  ['firefox', ['storage']],
  ['safari', ['storage']],
])("the %s build asks for %j and the game's pages, and nothing more", (browser, permissions) => {
  const manifest = manifestFor(browser);
  expect(manifest.permissions).toEqual(permissions);
  expect(manifest.content_scripts.flatMap(({ matches }) => matches)).toEqual([
    'https://www.nytimes.com/games/create/wordle*',
    'https://www.nytimes.com/games/wordle*',
  ]);
  const wider = /host_permissions|optional_|externally_connectable|web_accessible_resources/;
  expect(Object.keys(manifest).filter((key) => wider.test(key))).toEqual([]);
});

describe('a new installation', () => {
  let rig: Rig;
  beforeAll(async () => {
    rig = await Rig.launch();
  });
  afterAll(() => rig?.close());

  const welcomePages = () => rig.context.pages().filter((page) => page.url().endsWith('/welcome.html'));

  /** A headless browser has no way to press an extension's shortcut, so its event is raised in the worker. */
  const press = (command) =>
    rig.context.serviceWorkers()[0].evaluate(async (name) => {
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      chrome.commands.onCommand.dispatch(name, tab);
    }, command);

  test('the browser has given it both shortcuts', async () => {
    const page = await rig.extensionPage();
    const { res } = await page.evaluate<{ res: unknown }>(sending({ type: 'get-shortcuts' }));
    expect(res).toEqual({ panel: expect.stringMatching(/K$/), nextHint: expect.stringMatching(/J$/) });
  });

  test('the shortcut for the next hint reaches the tab in front, and no other', async () => {
    await inside(rig, 'changeSettings', { overlayShows: 'nothing' });
    // Two tabs at one position share its hints, so the one behind has another puzzle.
    const [behind, front] = [await rig.openGame(), await rig.openGame({ date: '2024-03-05' })];
    await front.overlay.getByTestId('reveal').waitFor();
    expect(await front.overlay.getByTestId('count').count()).toBe(0);
    await press('next-hint');
    expect(await front.count()).toBe(rig.site.words.length);
    expect(await behind.overlay.getByTestId('count').count()).toBe(0);
  });

  test('the shortcut passes the game by while the panel has a board of its own', async () => {
    await inside(rig, 'changeSettings', { overlayShows: 'nothing' });
    const game = await rig.openGame({ date: '2024-03-06' });
    await game.overlay.getByTestId('reveal').waitFor();
    const panel = await rig.openPanel(game);
    const locks = () =>
      panel.evaluate(
        async () => (await navigator.locks.query()).held.filter(({ name }) => /^hints/.test(name)).length,
      );
    await panel.getByRole('button', { name: 'Manual', exact: true }).click();
    await expect.poll(locks).toBe(1);
    const worker = rig.context.serviceWorkers()[0];
    await worker.evaluate(() => {
      const { sendMessage } = chrome.tabs;
      self.passed = 0;
      chrome.tabs.sendMessage = (...args) => {
        if (args[1].type === 'next-hint') self.passed++;
        return sendMessage(...args);
      };
    });
    await press('next-hint');
    await panel.getByRole('button', { name: 'Game', exact: true }).click();
    await expect.poll(locks).toBe(0);
    await press('next-hint');
    await game.count();
    expect(await worker.evaluate('self.passed')).toBe(1);
    await panel.close();
  });

  test("the overlay's button opens the panel, even when the worker was asleep", async () => {
    const game = await rig.openGame();
    await game.overlay.getByTestId('reveal').waitFor();
    await rig.stopWorker();
    const panel = await rig.viewOpenedBy('sidepanel.html', () =>
      game.overlay.getByTestId('open-panel').click(),
    );
    await expect.poll(() => panel.getByTestId('count').getAttribute('data-rows')).toBe('0');
  });

  test('the welcome page has opened once, and not again with the worker', async () => {
    await rig.stopWorker();
    await inside(rig, 'changeSettings', {});
    await expect.poll(welcomePages).toHaveLength(1);
  });
});
