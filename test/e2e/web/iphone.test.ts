// Chromium made to answer as an iPhone does. The engine itself is tried in `webkit.test.ts`.
import { devices } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, chooseFromMenu, openMenu } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { everythingStored, reloadOnceSaved, useWeb } from './use-web.ts';

const web = useWeb();

const GAME = 'slate=xxxxx bound=xgggg found=xgggg hound=xgggg pound=xgggg mound=ggggg';

async function iPhone(script = '') {
  const device = await web().newDevice({ userAgent: devices['iPhone 13'].userAgent });
  await device.addInitScript(`
    if (navigator.storage) navigator.storage.persist = async () => (self.askedToKeep = true);
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => { self.shared = [file.name, await file.text()] };
    ${script}`);
  return device;
}

async function finishGame(page) {
  await enterRows(page, GAME, 6);
  await page.getByTestId('lesson').waitFor();
  await page.getByText('Kept in History.').waitFor();
}

/** Where something stands on the page, however far that is scrolled. */
const topOf = (locator) => locator.first().evaluate((each) => each.getBoundingClientRect().top + scrollY);

test('a tab asks to keep its data and warns of the seven days once there is a game to lose, and exports by the share sheet', async () => {
  const page = await web().open(await iPhone());
  const warning = page.getByTestId('seven-days');
  await enterRows(page, 'crane=xxxgx', 1);
  expect([await warning.count(), await page.evaluate('self.askedToKeep')]).toEqual([0, undefined]);
  await chooseFromMenu(page, 'New board');
  await finishGame(page);
  expect(await topOf(warning)).toBeGreaterThan(await topOf(page.getByTestId('lesson')));
  await button(page, 'History').tap();
  await button(await openMenu(page), 'Export games').tap();
  await expect
    .poll(() => page.evaluate('self.shared'))
    .toEqual(['sidle-games.json', expect.stringContaining('mound')]);
  await button(warning, 'Got it').tap();
  await warning.waitFor({ state: 'detached' });
  await expect.poll(() => page.evaluate('self.askedToKeep')).toBe(true);
});

test('the installed app asks to keep its data, and gives no such warning', async () => {
  const page = await web().open(await iPhone('navigator.standalone = true'));
  await finishGame(page);
  expect([await page.evaluate('self.askedToKeep'), await page.getByTestId('seven-days').count()]).toEqual([
    true,
    0,
  ]);
});

test('in Lockdown Mode, which has no WebAssembly or service worker, it names the cause', async () => {
  const device = await iPhone('delete Navigator.prototype.serviceWorker');
  await device.route(/\/worker-.*\.js$/, async (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `delete self.WebAssembly;${await (await route.fetch()).text()}`,
    }),
  );
  const page = await web().open(device);
  await page.getByTestId('row-input').fill('crane=xxxgx');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('Lockdown Mode').waitFor();
});

test('notices move neither the picture button, the field nor the scorecard', async () => {
  const page = await web().open();
  const places = async () => {
    await reloadOnceSaved(page);
    const blank = [
      await topOf(button(page, 'Read a screenshot')),
      await topOf(page.getByTestId('row-input')),
    ];
    await finishGame(page);
    const scorecard = await topOf(page.getByTestId('score-row'));
    await chooseFromMenu(page, 'New board');
    await expect.poll(async () => (await everythingStored(page)).manual.data.board.shows).toBeUndefined();
    return [...blank, scorecard];
  };
  const without = await places();
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('sidle').onsuccess = ({ target }) => {
      const writing = target.result.transaction('stores', 'readwrite');
      for (const key of ['games', 'settings']) writing.objectStore('stores').put('damaged', key);
      writing.oncomplete = resolve;
    };
  })`);
  expect(await places()).toEqual(without);
  expect(await page.getByTestId('notice').count()).toBe(2);
});
