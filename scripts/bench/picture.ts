// How long a screenshot takes to give its rows in a slowed browser's worker, and how that grows with its pixels.

import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import { ACCEPTED_WORDS, familiarity } from '../../src/solver/words/lists.ts';
import type { Row } from '../../src/wordle/position.ts';
import { launchCamera, MOMENTS, pictureOf, type Scene, sceneFor } from '../browser/game-pictures.ts';
import { percentile } from './scalar.ts';
import { whileSlowed } from './web/slow-down.ts';

const SLOWDOWN = 4;
const PHONE = { width: 430, height: 932, scale: 3 };

const [{ text: reader }] = buildSync({
  entryPoints: ['src/web/picture-worker.ts'],
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;

const WORDS = JSON.stringify({ words: ACCEPTED_WORDS.join(' '), levels: ACCEPTED_WORDS.map(familiarity) });

// Scripts are text rather than functions, to which the TypeScript loader would add helpers that the page lacks.

/** Hands the worker a file, and times its answer. */
const read = (file: string): string => `new Promise((resolve) => {
  const start = performance.now();
  worker.onmessage = ({ data }) => resolve({ rows: data.reading?.rows, total: performance.now() - start });
  worker.postMessage(${file});
})`;

interface Timing {
  rows: Row[];
  /** In milliseconds, from the file to its rows. */
  total: number;
}

const browser = await launchCamera();

async function timed(page: Page, scene: Scene, scale: number): Promise<Timing> {
  const whole = { ...scene, screen: { ...PHONE, scale }, margin: undefined, quality: undefined };
  const file = (await pictureOf(browser, whole)).toString('base64');
  // The app starts the worker and gives it the words while the player chooses a file. It has read no picture.
  await page.evaluate(`self.worker?.terminate();
    self.picture = new File([Uint8Array.from(atob('${file}'), (byte) => byte.charCodeAt(0))], 'picture.png');
    self.worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(reader)}], { type: 'text/javascript' })));
    worker.postMessage(${WORDS});
    ${read("new File([], 'empty')")}`);
  const timing = await whileSlowed(browser, SLOWDOWN, () => page.evaluate<Timing>(read('picture')));
  if (!isDeepStrictEqual(timing.rows, scene.rows)) throw new Error(`A board was misread: ${scene.moment}`);
  return timing;
}

try {
  const page = await browser.newPage();
  const scenes = MOMENTS.map((_, seed) => sceneFor(seed));
  const totals: number[] = [];
  console.log(`The reader is ${(gzipSync(reader).length / 1000).toFixed(1)} kB compressed.`);
  console.log(`A 1290x2796 PNG in a new worker, slowed ${SLOWDOWN} times:`);
  for (const scene of scenes) {
    const { total } = await timed(page, scene, PHONE.scale);
    totals.push(total);
    console.log(`  ${scene.moment.padEnd(9)} ${total.toFixed(0)} ms`);
  }
  console.log(`  median    ${percentile(totals, 0.5).toFixed(0)} ms`);
  const larger = await timed(page, scenes[0], PHONE.scale * Math.sqrt(10));
  console.log(`Ten times the pixels take ${(larger.total / totals[0]).toFixed(1)} times as long.`);
} finally {
  await browser.close();
}
