// Screenshots of the stand-in as players take them, for the tests and the benchmark of the screenshot reader.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import sharp from 'sharp';
import { ACCEPTED_WORDS, CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { MAX_ROWS, type Row, rowFor, wordsThatFit } from '../../src/wordle/position.ts';
import { boldFontFile, FONTS, type FontName } from '../data/letters/fonts.ts';
import { intercept } from '../stand-in/intercept.ts';
import { GAME_URL, StandIn } from '../stand-in/site.ts';
import { findChromium } from './find.ts';
import { GameTab } from './game-tab.ts';

export const MOMENTS = ['playing', 'typing', 'won', 'message', 'dimmed', 'bouncing', 'lost'] as const;

export interface Scene {
  moment: (typeof MOMENTS)[number];
  answer: string;
  rows: Row[];
  /** The window in CSS pixels, and the screen's pixels to each. */
  screen: { width: number; height: number; scale: number };
  dark: boolean;
  highContrast: boolean;
  font: FontName;
  hasAd: boolean;
  /** Crops to the board and so many CSS pixels around it. Below zero, the crop goes through the tiles. */
  margin?: number;
  /** The JPEG's quality. Without it, the picture is a PNG. */
  quality?: number;
}

const SCREENS = [
  { width: 360, height: 640, scale: 2 },
  { width: 375, height: 560, scale: 2 },
  { width: 390, height: 664, scale: 3 },
  { width: 412, height: 780, scale: 2.625 },
  { width: 430, height: 932, scale: 3 },
  { width: 820, height: 1100, scale: 1 },
  { width: 1366, height: 660, scale: 1 },
  { width: 1536, height: 730, scale: 1.25 },
];

/** Any 28 seeds in a row give every moment in every theme. */
export function sceneFor(seed: number): Scene {
  let draws = 0;
  const random = (): number =>
    createHash('sha1').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const moment = MOMENTS[seed % MOMENTS.length];
  const answer = pick(CURATED_WORDS);
  const misses = moment === 'lost' ? MAX_ROWS : pick([1, 2, 3, 4, 5]);
  const rows: Row[] = [];
  while (rows.length < misses) {
    const fitting = wordsThatFit(CURATED_WORDS, rows).filter((word) => word !== answer);
    const word = pick(fitting.length > 0 ? fitting : ACCEPTED_WORDS);
    if (word !== answer) rows.push(rowFor(word, answer));
  }
  if (!['playing', 'typing', 'lost'].includes(moment)) rows.push(rowFor(answer, answer));
  return {
    moment,
    answer,
    rows,
    screen: pick(SCREENS),
    dark: seed % 2 === 1,
    highContrast: seed % 4 >= 2,
    font: pick(FONTS),
    hasAd: random() < 0.2,
    margin: moment === 'lost' ? undefined : pick([undefined, undefined, 40, 8, 0, -5]),
    quality: pick([undefined, undefined, 90, 70, 45]),
  };
}

/** A script that holds the page at the scene's moment. It is text, as the TypeScript loader adds to functions. */
function pose({ moment, rows, answer }: Scene): string {
  const message = (text: string): string =>
    `document.querySelector('[id*=gameToaster]').innerHTML = '<div class="Toast-module_toast__">${text}</div>'`;
  const scripts: Partial<Record<Scene['moment'], string>> = {
    message: message(['Magnificent', 'Impressive', 'Splendid', 'Great', 'Phew'][rows.length - 2]),
    lost: message(answer.toUpperCase()),
    dimmed: `document.body.insertAdjacentHTML('beforeend', '<div class="Modal-module_modalOverlay__"></div>')`,
    bouncing: `[...document.querySelector('[aria-label="Row ${rows.length}"]').children].forEach((tile, i) => {
      tile.style.translate = '0 ' + [2, -12, 4, -24, -8][(i + ${rows.length}) % 5] + 'px';
    })`,
  };
  return scripts[moment] ?? '';
}

function fontSheet(font: FontName): string {
  const url = `data:font/woff;base64,${readFileSync(boldFontFile(font)).toString('base64')}`;
  return `@font-face { font-family: Tiles; font-weight: 700; src: url(${url}) } body { font-family: Tiles }`;
}

/** Starts Chromium with DNS blocked. */
export async function launchCamera(): Promise<Browser> {
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND'];
  return chromium.launch({ executablePath: await findChromium(), args });
}

/** The bytes of the scene's PNG or JPEG file. */
export async function pictureOf(browser: Browser, scene: Scene): Promise<Buffer> {
  const { screen, dark, highContrast, margin, quality } = scene;
  const site = new StandIn();
  site.answer = scene.answer;
  const ad = scene.hasAd && screen.height > 900 ? 'slot' : 'none';
  site.page = { ...site.page, speed: 1000, dark, highContrast, ad };
  const context = await browser.newContext({ viewport: screen, deviceScaleFactor: screen.scale });
  try {
    await intercept(context, site);
    const page = await context.newPage();
    await page.goto(GAME_URL);
    await page.addStyleTag({ content: `${fontSheet(scene.font)} dialog { display: none !important }` });
    const tab = new GameTab(page);
    await tab.start();
    await tab.play(...scene.rows.map(({ word }) => word));
    if (scene.moment === 'typing') await page.keyboard.type(scene.answer);
    await page.evaluate(pose(scene));
    await page.evaluate('document.fonts.ready');
    const board = await page.locator('[class*=_board__]').boundingBox();
    // The board's box has 10 pixels of padding around its tiles.
    const out = (margin ?? 0) - 10;
    const clip =
      board && margin !== undefined
        ? { x: board.x - out, y: board.y - out, width: board.width + 2 * out, height: board.height + 2 * out }
        : undefined;
    const png = await page.screenshot({ clip, animations: 'disabled' });
    return quality ? await sharp(png).jpeg({ quality }).toBuffer() : png;
  } finally {
    await context.close();
  }
}
