// How long a player of the web app waits, on a slowed processor, and what its first screen weighs. Build first.

import { Command } from 'commander';
import type { Page } from 'playwright-core';
import { addDays, localDate } from '../../src/wordle/dates.ts';
import { rowFor, rowToString } from '../../src/wordle/position.ts';
import { button, chooseFromMenu, setPuzzle } from '../browser/panel.ts';
import { firstScreenBytes, WebRig } from '../browser/web-rig.ts';
import { variedGames } from './extension/games.ts';
import { percentile, scalarBaseline } from './scalar.ts';
import { whileSlowed } from './web/slow-down.ts';

const flags = new Command('bench:web')
  .option('--positions <count>', 'how many positions to time', '100')
  .option('--slowdown <times>', 'how many times slower the processor is', '4')
  .parse()
  .opts();

const count = Number(flags.positions);
const slowdown = Number(flags.slowdown);
if (!Number.isInteger(count) || count < 1) throw new Error('--positions takes a whole number above zero');
if (!(slowdown >= 1)) throw new Error('--slowdown takes a number from 1 up');

// Scripts are text rather than functions, to which the TypeScript loader would add helpers that the page lacks.

/** Times the next Enter, until the page holds a suggestion for so many rows, and until that is final. */
const stopwatch = (rows: number): string => `self.latency = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('No final hint for row ${rows} within a minute')), 60000);
  let pressed, first;
  addEventListener('keydown', (event) => { pressed = event.timeStamp; }, { capture: true, once: true });
  const observer = new MutationObserver(() => {
    const coach = document.querySelector('[data-testid=coach]:has([data-rows="${rows}"])');
    if (!coach?.querySelector('[data-word], [data-testid=reveal]')) return;
    first ??= performance.now() - pressed;
    if (coach.querySelector('[data-word]') && !coach.querySelector('[data-final=true] [data-word]')) return;
    observer.disconnect();
    resolve({ first, final: performance.now() - pressed });
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
}); null`;

/** Times each letter, from its key to the end of the next frame. */
const KEY_TIMER = `self.keys = []; addEventListener('keydown', ({ key, timeStamp }) => {
  if (key.length === 1) requestAnimationFrame(() => setTimeout(() => keys.push(performance.now() - timeStamp)));
}, true)`;

/** Fixed work for the app's worker, whose time shows how much it is really slowed. */
const CALIBRATION = `(() => {
  const start = performance.now();
  for (let i = 0, x = 1; i < 1e8; i++) if ((x = Math.imul(x, 48271) + i) === 0.5) break;
  return performance.now() - start;
})()`;

const calibrate = async (page: Page): Promise<number> => {
  const [worker] = page.workers();
  return Math.min(await worker.evaluate<number>(CALIBRATION), await worker.evaluate<number>(CALIBRATION));
};

async function timeGames(page: Page): Promise<{ first: number; final: number }[]> {
  const field = page.getByTestId('row-input');
  const times = [];
  for (const { words, answer, hard } of variedGames(count, addDays(localDate(), -count), {})) {
    await setPuzzle(page, { hard });
    await page
      .locator(`[data-position$=" ${hard ? 'hard' : 'normal'}"] [data-final=true]`)
      .first()
      .waitFor();
    for (const [i, word] of words.entries()) {
      await field.fill(rowToString(rowFor(word, answer)));
      await page.evaluate(stopwatch(i + 1));
      await page.keyboard.press('Enter');
      // The next word is typed while the search runs.
      await page.locator('.editable-row').nth(i).waitFor();
      await page.keyboard.type('abc', { delay: 100 });
      times.push(await page.evaluate<{ first: number; final: number }>('self.latency'));
    }
    await chooseFromMenu(page, 'New board');
    await page.locator('[data-rows="0"]').waitFor();
  }
  return times;
}

const rig = await WebRig.launch();
try {
  const { nsPerPair } = scalarBaseline();
  const bytes = await firstScreenBytes(rig);
  const page = await rig.open();
  await page.getByText('Ready to work offline').waitFor({ state: 'attached' });
  await button(page, 'Options').click();
  await page.getByRole('button', { name: /^Show me suggestions/ }).click();
  await button(page, 'Today').click();
  await page.locator('[data-final=true] [data-word]').first().waitFor();
  await page.evaluate(KEY_TIMER);
  const usual = await calibrate(page);
  const [slowed, times] = await whileSlowed(rig.browser, slowdown, async () => {
    return [await calibrate(page), await timeGames(page)] as const;
  });

  const line = (label: string, values: number[]): string => {
    const [median, p95, most] = [0.5, 0.95, 1].map((share) => percentile(values, share));
    const cells = [median, p95, most].map((ms) => ms.toFixed(0));
    return `| ${label} | ${cells.join(' | ')} | ${(p95 / (nsPerPair * slowdown)).toFixed(1)} |`;
  };
  const firsts = times.map(({ first }) => first);
  const finals = times.map(({ final }) => final);
  console.log(
    [
      `${count} positions. The worker ran ${(slowed / usual).toFixed(1)} times slower than usual.`,
      `Scalar baseline, not slowed: ${nsPerPair.toFixed(1)} ns a pair.\n`,
      '| | Median ms | p95 ms | Most ms | p95 in millions of slowed scalar pairs |',
      '|---|--:|--:|--:|--:|',
      line('From Enter to the first hint', firsts),
      line('From Enter to the final hint', finals),
      line('From a key to its frame, during a search', await page.evaluate<number[]>('keys')),
      `\nThe first screen takes ${(bytes / 1000).toFixed(1)} kB with gzip.`,
    ].join('\n'),
  );
} finally {
  await rig.close();
}
