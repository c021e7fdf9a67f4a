// Regenerates the pictures of the install page, from real browsers and the built product. Run `npm run build` first.
import type { Locator } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import sharp from 'sharp';
import { freshChromium, loadUnpacked } from '../browser/extensions-page.ts';
import { findFirefox } from '../browser/find.ts';
import { BUILT_EXTENSION } from '../browser/launch.ts';
import { Rig } from '../browser/rig.ts';
import { enterRows, WebRig } from '../browser/web-rig.ts';

const SCALE = 2;
/** The ring around what the visitor is to press. */
const RING = 'outline: 3px solid #e8590c; outline-offset: 4px; border-radius: 20px';

/** Keeps the top of a screenshot, at the size that `site/install/index.html` gives the picture. */
async function save(name: string, png: Uint8Array, width: number, height: number): Promise<void> {
  const path = `site/install/${name}.webp`;
  await sharp(png)
    .resize(width * SCALE, height * SCALE, { position: 'top' })
    .webp()
    .toFile(path);
  console.log(path);
}

const mark = (target: Locator, style = RING): Promise<void> =>
  target.evaluate((element, css) => element.setAttribute('style', css), style);

async function chromiumSteps(): Promise<void> {
  const context = await freshChromium(SCALE);
  try {
    const page = await context.newPage();
    await page.setViewportSize({ width: 640, height: 480 });
    await page.goto('chrome://extensions');
    const toggle = page.getByLabel('Developer mode');
    await toggle.click();
    await mark(toggle);
    await save('developer-mode', await page.screenshot({ animations: 'disabled' }), 640, 130);
    await mark(toggle, '');
    const welcome = await loadUnpacked(context, BUILT_EXTENSION);
    await welcome.setViewportSize({ width: 900, height: 900 });
    await mark(welcome.getByTestId('start'));
    await save('welcome', await welcome.screenshot({ animations: 'disabled' }), 640, 640);
    await page.bringToFront();
    await mark(page.getByRole('button', { name: 'Load unpacked' }));
    await save('load-unpacked', await page.screenshot({ animations: 'disabled' }), 640, 350);
  } finally {
    await context.close();
  }
}

async function firefoxStep(): Promise<void> {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await findFirefox(),
    timeout: 100_000,
    defaultViewport: { width: 960, height: 330, deviceScaleFactor: SCALE },
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  try {
    const page = await firefox.newPage();
    // Firefox tells a driver of no navigation to one of its own pages, so this one only seems to time out.
    await page.goto('about:debugging#/runtime/this-firefox', { timeout: 15_000 }).catch(() => undefined);
    await save('firefox', await page.screenshot(), 640, 220);
  } finally {
    await firefox.close();
  }
}

async function game(): Promise<void> {
  const rig = await Rig.launch({ scale: SCALE });
  try {
    const viewport = { width: 960, height: 660 };
    const tab = await rig.openGame({
      answer: 'mound',
      date: '2026-03-01',
      rows: ['crane', 'stunk'],
      viewport,
      // The count would otherwise be caught as it runs down.
      prepare: (page) => page.emulateMedia({ reducedMotion: 'reduce' }),
    });
    await tab.count(2);
    await save('game', await tab.page.screenshot({ animations: 'disabled' }), 640, 440);
  } finally {
    await rig.close();
  }
}

async function phone(): Promise<void> {
  const rig = await WebRig.launch();
  try {
    const page = await rig.open(await rig.newDevice({ deviceScaleFactor: SCALE }));
    await enterRows(page, 'crane=xxxgx stunk=xxggx', 2);
    await page.getByTestId('row-input').blur();
    await save('phone', await page.screenshot({ animations: 'disabled' }), 360, 640);
  } finally {
    await rig.close();
  }
}

for (const take of [chromiumSteps, firefoxStep, game, phone]) await take();
