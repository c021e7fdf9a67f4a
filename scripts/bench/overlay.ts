// What Sidle adds to the work of a game's tab while an advertisement changes at every frame. Build first.

import { Command } from 'commander';
import type { Page } from 'playwright-core';
import { Rig } from '../browser/rig.ts';

const FRAMES = 300;
const ROUNDS = 5;

const flags = new Command('bench:overlay')
  .option('--extension <folder>', "another unpacked build, to compare with; default: this project's")
  .parse()
  .opts();

/** Processor time of the page's main thread for each frame, in microseconds. */
async function timeFrames(rig: Rig, page: Page): Promise<number> {
  await page.bringToFront();
  const session = await rig.context.newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN;
  };
  const before = await spent();
  await page.evaluate(`(async () => {
    for (let i = 0; i < ${FRAMES}; i++) await new Promise(requestAnimationFrame);
  })()`);
  return (((await spent()) - before) * 1e6) / FRAMES;
}

/** The stand-in serves the same game under the address of another of the site's games, where Sidle does not run. */
async function timeGame(rig: Rig, withSidle: boolean): Promise<number> {
  const path = withSidle ? undefined : '/games/bonus/wordle';
  const game = await rig.openGame({ path, answer: 'light', rows: ['crane'], ad: 'slot', livelyAd: true });
  if (withSidle) await game.reveal();
  const time = await timeFrames(rig, game.page);
  await game.page.close();
  return time;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const rig = await Rig.launch(flags);
try {
  const [alone, beside]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    alone.push(await timeGame(rig, false));
    beside.push(await timeGame(rig, true));
  }
  const [page, both] = [median(alone), median(beside)];
  console.log(`Main-thread processor time for each frame, the median of ${ROUNDS} runs of ${FRAMES} frames:`);
  console.log(`The page alone: ${page.toFixed(0)} µs`);
  console.log(`With Sidle: ${both.toFixed(0)} µs, or ${(both / page).toFixed(2)} times as much`);
} finally {
  await rig.close();
}
