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

const WORDS = JSON.stringify({
  length: 5,
  words: ACCEPTED_WORDS.join(' '),
  levels: ACCEPTED_WORDS.map(familiarity),
});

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

async function timed(page: Page, scene: Scene, scale: number, hasTime: boolean): Promise<Timing> {
  const whole = { ...scene, screen: { ...PHONE, scale }, margin: undefined, quality: undefined };
  const file = (await pictureOf(browser, whole)).toString('base64');
  // The empty file's answer shows that the worker has loaded and has its words.
  await page.evaluate(`self.worker?.terminate();
    self.picture = new File([Uint8Array.from(atob('${file}'), (byte) => byte.charCodeAt(0))], 'picture.png');
    self.worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(reader)}], { type: 'text/javascript' })));
    worker.postMessage({ ...${WORDS}, hasTime: ${hasTime} });
    ${read("new File([], 'empty')")}`);
  const timing = await whileSlowed(browser, SLOWDOWN, () => page.evaluate<Timing>(read('picture')));
  if (!isDeepStrictEqual(timing.rows, scene.rows)) throw new Error(`A board was misread: ${scene.moment}`);
  return timing;
}

try {
  const page = await browser.newPage();
  const scenes = MOMENTS.map((_, seed) => sceneFor(seed));
  const totals: Record<'chosen' | 'pasted', number[]> = { chosen: [], pasted: [] };
  const line = (name: string, chosen: number, pasted: number): void =>
    console.log(`| ${name} | ${chosen.toFixed(0)} | ${pasted.toFixed(0)} |`);
  console.log(`The reader is ${(gzipSync(reader).length / 1000).toFixed(1)} kB compressed.`);
  console.log(`A 1290x2796 PNG in a new worker, slowed ${SLOWDOWN} times:\n`);
  console.log('| Board | Chosen with the button, ms | Pasted or shared, ms |\n|---|--:|--:|');
  for (const [i, scene] of scenes.entries()) {
    totals.chosen.push((await timed(page, scene, PHONE.scale, true)).total);
    totals.pasted.push((await timed(page, scene, PHONE.scale, false)).total);
    line(scene.moment, totals.chosen[i], totals.pasted[i]);
  }
  line('median', percentile(totals.chosen, 0.5), percentile(totals.pasted, 0.5));
  const larger = await timed(page, scenes[0], PHONE.scale * Math.sqrt(10), false);
  console.log(`Ten times the pixels take ${(larger.total / totals.pasted[0]).toFixed(1)} times as long.`);
} finally {
  await browser.close();
}
