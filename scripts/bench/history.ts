// How long History keeps a player waiting in the built web app, and what its store costs in Node. Build first.

import type { Locator, Page } from 'playwright-core';
import { gamesToJson } from '../../src/games/export.ts';
import { saveGrades } from '../../src/games/history.ts';
import { type FinishedGame, gamesStore } from '../../src/storage/games.ts';
import { versionOf } from '../../src/storage/store.ts';
import { whole } from '../../src/wording/numbers.ts';
import { positionKey } from '../../src/wordle/position.ts';
import { button, openMenu, upload } from '../browser/panel.ts';
import { WebRig } from '../browser/web-rig.ts';
import { variedHistory } from './kept-games.ts';
import { percentile } from './scalar.ts';
import { textDatabase } from './text-database.ts';

const SIZES = [2000, 20_000];
const RUNS = 5;

/** Milliseconds for each run of each task. */
class Times extends Map<string, number[]> {
  add(task: string, time: number): void {
    this.set(task, [...(this.get(task) ?? []), time]);
  }

  median(task: string): number {
    return percentile(this.get(task) ?? [], 0.5);
  }
}

async function timeStore(games: FinishedGame[], times: Times): Promise<void> {
  const text = JSON.stringify({ version: versionOf(gamesStore), data: games });
  const texts = new Map([['games', text]]);
  const db = textDatabase(texts);
  await db.get(gamesStore);
  for (let run = 0; run < RUNS; run++) {
    const grade = { skill: run, luck: 50, par: 3.5, rows: games[0].rows.map(() => ({ cost: 0 })) };
    const tasks = {
      '`JSON.parse` of the store, in Node': () => JSON.parse(text),
      'Read and check the store, in Node': () => textDatabase(texts).get(gamesStore),
      'Save a batch of grades, in Node': () => saveGrades(db, new Map([[positionKey(games[0]), grade]])),
    };
    for (const [task, work] of Object.entries(tasks)) {
      const start = performance.now();
      await work();
      times.add(task, performance.now() - start);
    }
  }
}

/** Times the next click, up to the end of the first frame in which the page has `selector`. */
const stopwatch = (selector: string): string => `self.wait = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('The page did not answer the click within a minute')), 60000);
  addEventListener('click', ({ timeStamp }) => {
    const look = () => document.querySelector(${JSON.stringify(selector)})
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { capture: true, once: true });
}); null`;

/** Each is a task, the button that starts it, and what the page has once it is done. */
const PRESSES: [string, (page: Page) => Locator, string][] = [
  ['Open History', (page) => button(page, 'History'), '[data-testid=calendar]'],
  [
    'Turn a month',
    (page) => button(page, 'Earlier month'),
    '[aria-label="Later month"][aria-disabled=false]',
  ],
  ['Choose a filter', (page) => button(page, 'Unaided'), '[data-testid=counted]:not(:empty)'],
  [
    'List 50 games',
    (page) => page.locator('[data-testid=games] + button'),
    '[data-testid=games] > :nth-child(50)',
  ],
  [
    'Open a day, before its review is worked out',
    (page) => page.locator('button.day').first(),
    '[data-testid=scorecard]',
  ],
];

async function timeScreen(page: Page, games: FinishedGame[], times: Times): Promise<void> {
  await button(page, 'History').click();
  await upload(page, 'Import games', 'games.json', gamesToJson(games));
  await page.getByText(`Added ${whole(games.length)} new games`).waitFor();
  await openMenu(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export games').click()]);
  if (await download.failure()) throw new Error(`The export of ${games.length} games failed`);
  const device = page.context();
  await page.close();
  for (let run = 0; run < RUNS; run++) {
    console.error(`${whole(games.length)} games: run ${run + 1} of ${RUNS}`);
    const tab = await rig.open(device);
    await tab.getByTestId('row-input').waitFor();
    for (const [task, find, done] of PRESSES) {
      await tab.evaluate(stopwatch(done));
      await find(tab).click();
      times.add(task, await tab.evaluate<number>('self.wait'));
    }
    await tab.close();
  }
}

const rig = await WebRig.launch();
try {
  const columns: Times[] = [];
  for (const size of SIZES) {
    const [games, times] = [variedHistory(size), new Times()];
    await timeStore(games, times);
    await timeScreen(await rig.open(await rig.newDevice({ serviceWorkers: 'block' })), games, times);
    await rig.closeDevices();
    columns.push(times);
  }
  const tasks = [...columns[0].keys()];
  console.log(`| | ${SIZES.map((size) => `${size} games, ms | Ratio`).join(' | ')} |`);
  console.log(`|---|${'--:|--:|'.repeat(SIZES.length)}`);
  for (const task of tasks) {
    const cells = columns.flatMap((times) => [
      times.median(task).toFixed(0),
      (times.median(task) / times.median(tasks[0])).toFixed(1),
    ]);
    console.log(`| ${task} | ${cells.join(' | ')} |`);
  }
} finally {
  await rig.close();
}
