import type { Page } from 'playwright-core';
import { inject } from 'vitest';
import { Rig } from '../../../scripts/browser/rig.ts';
import { stored } from '../harness/inspect.ts';
import { id, PHONE, phoneBuild, rowsCounted, tap, tapInOverlay, textOf, winByTouch } from './phone.ts';

const extension = phoneBuild('chrome-mv3');
let rig: Rig;

beforeAll(async () => {
  rig = await Rig.launch({ extension, args: inject('chromiumFlags'), phone: PHONE });
});
beforeEach(() => rig.reset());
afterEach(() => expect(rig.errors).toEqual([]));
afterAll(() => rig?.close());

const panels = () => rig.context.pages().filter((page) => page.url().endsWith('/sidepanel.html'));
const isInFront = (page: Page) => page.evaluate('chrome.tabs.getCurrent().then((tab) => tab.active)');

test('the first run and the options work, and name no shortcut', async () => {
  const welcome = await rig.openPage('welcome.html');
  expect(await welcome.evaluate('[chrome.commands, chrome.windows, chrome.sidePanel]')).toEqual(
    Array(3).fill(undefined),
  );
  await welcome.getByTestId('start').waitFor();
  const options = await rig.openOptions();
  await options.getByRole('switch', { name: 'Curated mode' }).tap();
  await expect.poll(() => stored(rig, 'settings')).toMatchObject({ pool: 'curated' });
  for (const page of [welcome, options])
    expect(await page.locator('body').textContent()).not.toMatch(/Shortcuts|Alt\+/);
});

test('a whole game is won by touch, kept, and reviewed in a tab', async () => {
  const game = await rig.openGame({ answer: 'mound', date: '2024-05-04' });
  const words = await winByTouch(game.page, 'crane', 'mound');
  await tap(game.page, 'dialog[open] [aria-label=Close]');
  await expect.poll(() => rowsCounted(game.page)).toBe(String(words.length));
  const review = await rig.viewOpenedBy('review.html', () => tapInOverlay(game.page, 'see-review'));
  await review.getByTestId('scorecard').waitFor();
  await expect.poll(() => stored(rig, 'games')).toHaveLength(1);
});

test('the panel is one tab, which follows the last game, and returns to it to type', async () => {
  await rig.showSuggestionsInPanel();
  const first = await rig.openGame({ answer: 'mound', date: '2024-05-05', rows: ['crane'] });
  const panel = await rig.viewOpenedBy('sidepanel.html', () => tapInOverlay(first.page, 'open-panel'));
  await expect.poll(() => rowsCounted(panel)).toBe('1');
  await tap(panel, 'button', 'Back to the game');
  await expect.poll(() => isInFront(panel)).toBe(false);
  await first.play('split');
  await expect.poll(() => rowsCounted(panel)).toBe('2');

  const second = await rig.openGame({ answer: 'abbey', date: '2024-05-06' });
  await expect.poll(() => rowsCounted(panel)).toBe('0');
  await tapInOverlay(second.page, 'open-panel');
  await expect.poll(() => isInFront(panel)).toBe(true);
  expect(panels()).toHaveLength(1);
  await tap(panel, '[data-final=true] [data-word]');
  await expect.poll(() => second.typed()).toHaveLength(5);
  expect([await isInFront(panel), await first.typed()]).toEqual([false, '']);

  await second.page.close();
  await expect.poll(() => textOf(panel, id('no-game'))).toContain('Open the game');
});
