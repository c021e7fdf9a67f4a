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
  stdin: {
    contents: "export { readBoard } from './read-board.ts'; export { checkPictureFile } from './file.ts';",
    resolveDir: 'src/picture',
  },
  bundle: true,
  minify: true,
  globalName: 'reader',
  write: false,
}).outputFiles;

// Scripts are text rather than functions, to which the TypeScript loader would add helpers that the page lacks.

/** A worker that holds the words, as the app's does, and has never run the reader. */
const WORKER = `
  const levels = new Map(${JSON.stringify(ACCEPTED_WORDS.map((word) => [word, familiarity(word)]))});
  const words = { accepted: [...levels.keys()], familiarity: (word) => levels.get(word) };
  onmessage = async ({ data: { bytes, readerUrl } }) => {
    const start = performance.now();
    importScripts(readerUrl);
    const { type, width, height } = reader.checkPictureFile(bytes, 'the picture');
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    context.drawImage(await createImageBitmap(new Blob([bytes], { type })), 0, 0);
    const pixels = context.getImageData(0, 0, width, height);
    const decoded = performance.now();
    const { rows } = reader.readBoard(pixels, words);
    postMessage({ rows, total: performance.now() - start, reading: performance.now() - decoded });
  };
  postMessage('ready');`;

const READ = `new Promise((resolve) => {
  worker.onmessage = ({ data }) => { worker.terminate(); resolve(data); };
  worker.postMessage({ bytes, readerUrl });
})`;

interface Timing {
  rows: Row[];
  /** In milliseconds, from the file's bytes to its rows. */
  total: number;
  /** The part of that after decoding. */
  reading: number;
}

const browser = await launchCamera();

async function timed(page: Page, scene: Scene, scale: number): Promise<Timing> {
  const whole = { ...scene, screen: { ...PHONE, scale }, margin: undefined, quality: undefined };
  const file = (await pictureOf(browser, whole)).toString('base64');
  await page.evaluate(`new Promise((resolve) => {
    const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
    self.bytes = Uint8Array.from(atob('${file}'), (byte) => byte.charCodeAt(0));
    self.readerUrl = urlOf(${JSON.stringify(reader)});
    self.worker = new Worker(urlOf(${JSON.stringify(WORKER)}));
    worker.onmessage = () => resolve();
  })`);
  const timing = await whileSlowed(browser, SLOWDOWN, () => page.evaluate<Timing>(READ));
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
    const { total, reading } = await timed(page, scene, PHONE.scale);
    totals.push(total);
    console.log(
      `  ${scene.moment.padEnd(9)} ${total.toFixed(0)} ms, ${reading.toFixed(0)} of them after decoding`,
    );
  }
  console.log(`  median    ${percentile(totals, 0.5).toFixed(0)} ms`);
  const larger = await timed(page, scenes[0], PHONE.scale * Math.sqrt(10));
  console.log(`Ten times the pixels take ${(larger.total / totals[0]).toFixed(1)} times as long.`);
} finally {
  await browser.close();
}
