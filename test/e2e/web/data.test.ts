import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { button, chooseFromMenu, upload } from '../../../scripts/browser/panel.ts';
import { Rig } from '../../../scripts/browser/rig.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { sampleExport } from '../../../scripts/sample-games.ts';
import { addDays } from '../../../src/wordle/dates.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { boardOf, everythingStored, useWeb } from './use-web.ts';

const web = useWeb();

const gameOf = (date, ...words) => ({ date, hard: false, rows: words.map((w) => rowFor(w, words.at(-1))) });
const listed = (page: Page) => page.getByTestId('games').getByRole('listitem').count();

async function exportGames(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), chooseFromMenu(page, 'Export games')]);
  return readFileSync(await download.path(), 'utf8');
}

test("the extension's export of a game played there imports, and the web app's goes back", async () => {
  const extension = await Rig.launch();
  onTestFinished(() => extension.close());
  await extension.openGame({ date: '2025-03-14', answer: 'shine', rows: ['crate', 'shine'] });
  const panel = await extension.openPage('sidepanel.html');
  await button(panel, 'History').click();

  const page = await web().open();
  await enterRows(page, 'crane=xxxgx mound=ggggg', 2);
  await page.getByText('Kept in History.').waitFor();
  await button(page, 'History').tap();
  await upload(page, 'Import games', 'sidle-games.json', await exportGames(panel));
  await expect.poll(() => listed(page)).toBe(2);
  expect(await page.getByTestId('games').textContent()).toContain('14 Mar 2025');

  await upload(panel, 'Import games', 'sidle-games.json', await exportGames(page));
  await panel.getByText('Added 1 new game of the 2').waitFor();
  expect(extension.errors).toEqual([]);
});

test('two tabs that write at once lose nothing, and each shows what the other did', async () => {
  const device = await web().newDevice();
  const tabs = [await web().open(device), await web().open(device)];
  await enterRows(tabs[0], 'crane=xxxgx', 1);
  await expect.poll(() => boardOf(tabs[1])).toEqual(['crane']);

  for (const tab of tabs) await button(tab, 'History').tap();
  const files = [0, 1].map((tab) =>
    Array.from({ length: 6 }, (_, i) => sampleExport([gameOf(addDays('2024-01-01', 2 * i + tab), 'otter')])),
  );
  const importAll = (input: HTMLInputElement, texts: string[]) => {
    self.start = new BroadcastChannel('start');
    self.start.onmessage = () => {
      for (const text of texts) {
        const chosen = new DataTransfer();
        chosen.items.add(new File([text], 'games.json'));
        input.files = chosen.files;
        input.dispatchEvent(new Event('change'));
      }
    };
  };
  for (const [i, tab] of tabs.entries())
    await tab.getByLabel('Import games: file').evaluate(importAll, files[i]);
  await tabs[0].evaluate("new BroadcastChannel('start').postMessage('')");
  await expect.poll(async () => (await everythingStored(tabs[0])).games?.data).toHaveLength(12);
});

test('where storage is refused, a notice says so and the board and options still work', async () => {
  const device = await web().newDevice();
  await device.addInitScript(() => {
    for (const name of ['indexedDB', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  const page = await web().open(device);
  expect(await page.getByTestId('notice').textContent()).toContain('will not let Sidle store anything');
  await enterRows(page, 'crane=xxxgx', 1);
  const count = () => page.getByTestId('count').getAttribute('data-count').then(Number);
  const ofAllWords = await count();
  await button(page, 'Options').tap();
  await page.getByLabel('Curated mode').tap();
  await button(page, 'Today').tap();
  await expect.poll(count).toBeLessThan(ofAllWords);
});

test('full storage gets a notice, and what was saved stays', async () => {
  // IndexedDB remembers how much room it had, so the quota is cut before the app first opens it.
  const device = await web().newDevice();
  const session = await device.newCDPSession(await device.newPage());
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(web().server.url).origin,
    quotaSize: 1,
  });
  const page = await web().open(device);
  await page.getByTestId('row-input').fill('crane');
  await page.keyboard.press('Enter');
  await page.getByTestId('notice').getByText('its storage is full').waitFor();
  await expect.poll(() => boardOf(page)).toEqual([]);
  expect(await page.getByTestId('row-input').inputValue()).toBe('crane');
});
