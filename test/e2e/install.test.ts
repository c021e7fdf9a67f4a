import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import axe from 'axe-core';
import jsQR from 'jsqr';
import JSZip from 'jszip';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { freshChromium, loadUnpacked } from '../../scripts/browser/extensions-page.ts';
import { GameTab } from '../../scripts/browser/game-tab.ts';
import { DESKTOP, PHONE } from '../../scripts/browser/web-rig.ts';
import { intercept } from '../../scripts/stand-in/intercept.ts';
import { StandIn } from '../../scripts/stand-in/site.ts';
import { ROOT, shell, useScratch } from '../package/shell.ts';
import { useWeb } from './web/use-web.ts';

const web = useWeb();
const scratch = useScratch();

const CHROME =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Safari/537.36';
const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/26.0 Mobile/15E148 Safari/604.1';
const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Mobile Safari/537.36';

const script = (name: string, ...args: string[]) =>
  shell(ROOT, process.execPath, '--import', 'tsx', `scripts/build/${name}.ts`, ...args);
const mainButton = (page: Page) => page.locator('.primary:visible');

test("the install page alone leads from the release's zip to a working extension", async () => {
  await script('zip', scratch);
  const context = await freshChromium();
  onTestFinished(() => context.close());
  const guide = await context.newPage();
  await guide.goto(`${web().server.url}install/`);
  const steps = guide.locator('li:visible');
  const named = (step: number, tag: string) => steps.nth(step).locator(`${tag}:visible`).first().innerText();
  expect(await steps.count()).toBe(4);

  const [download] = await Promise.all([guide.waitForEvent('download'), mainButton(guide).click()]);
  const zip = readFileSync(await download.path());
  expect(zip.equals(readFileSync(join(scratch, `sidle-${version}-chrome.zip`)))).toBe(true);
  const folder = join(scratch, 'sidle-chrome');
  for (const file of Object.values((await JSZip.loadAsync(zip)).files)) {
    mkdirSync(dirname(join(folder, file.name)), { recursive: true });
    writeFileSync(join(folder, file.name), await file.async('nodebuffer'));
  }

  // Each address and label is read from the page, so the test fails if the browser no longer has it.
  const extensions = await context.newPage();
  await extensions.goto(await named(1, 'code'));
  await extensions.getByLabel(await named(1, 'b')).click();
  await extensions.getByRole('button', { name: await named(2, 'b') }).waitFor();
  const welcome = await loadUnpacked(context, folder);

  await intercept(context, Object.assign(new StandIn(), { answer: 'mound' }));
  const start = welcome.getByRole('button', { name: await named(3, 'b'), exact: true });
  const [opened] = await Promise.all([context.waitForEvent('page'), start.click()]);
  const game = new GameTab(opened);
  await game.start();
  await game.play('crane', 'bound');
  expect(await game.count(2)).toBeGreaterThan(0);
  expect(await game.reveal()).toMatch(/^[a-z]{5}$/i);
});

test.each([
  ['Chrome', { ...DESKTOP, userAgent: CHROME }, 'Download for Chrome'],
  [
    'Edge, dark',
    { ...DESKTOP, userAgent: `${CHROME} Edg/150.0.0.0`, colorScheme: 'dark' },
    'Download for Edge',
  ],
  ['Firefox', { ...DESKTOP, userAgent: FIREFOX }, 'Download for Firefox'],
  ['Firefox, with a signed build', { ...DESKTOP, userAgent: FIREFOX }, 'Add to Firefox'],
  ['an iPhone', { ...PHONE, userAgent: IPHONE }, 'Open the web app'],
  ['Chrome on Android, dark', { ...PHONE, userAgent: ANDROID, colorScheme: 'dark' }, 'Open the web app'],
])('%s gets one button, whole pictures and nothing for axe', async (name, device, label) => {
  const page = await (await web().newDevice(device)).newPage();
  const isSigned = name.includes('signed');
  await page.route('**/*.xpi', (route) => (isSigned ? route.fulfill() : route.fallback()));
  await page.goto(`${web().server.url}install/`);
  await expect.poll(() => mainButton(page).allInnerTexts()).toEqual([label]);
  const target = await mainButton(page).evaluate((link) => link.href);
  if (!isSigned) expect((await fetch(target)).ok).toBe(true);
  for (const picture of await page.locator('img:visible').all()) {
    await picture.scrollIntoViewIfNeeded();
    await picture.evaluate((image) => image.decode());
  }
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    device.viewport.width,
  );
  await page.evaluate(axe.source);
  expect((await page.evaluate('axe.run({ preload: false })')).violations).toEqual([]);
  // The browser logs the page's question for a signed build, where there is none.
  if (/Firefox$|Phone|Android/.test(name))
    expect(web().errors.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('the QR code is of the address at which the site is published', async () => {
  const site = 'https://someone.example/their-fork/';
  const device = await web().browser.newContext(DESKTOP);
  await device.route(`${site}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(site, web().server.url) }),
    }),
  );
  const page = await device.newPage();
  await page.goto(`${site}install/index.html?from=a-friend`);
  const picture = await page.getByAltText('QR code').screenshot();
  const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(site);
});

test('the web app fetches nothing of the install page, and its service worker leaves the page alone', async () => {
  const before = web().server.requests.length;
  const app = await web().open();
  await expect.poll(() => app.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
  expect(
    web()
      .server.requests.slice(before)
      .filter((path) => path.includes('/install/')),
  ).toEqual([]);
  const response = await app.goto(`${web().server.url}install/`);
  expect([response.fromServiceWorker(), await app.title()]).toEqual([false, 'Get Sidle']);
});

test("a release's notes have its changelog entry and name its files, and a wrong tag has none", async () => {
  const notes = await script('release-notes', `v${version}`, 'https://someone.example/their-fork');
  const entry = readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8')
    .split(`## ${version}\n`)[1]
    .split('\n## ')[0];
  expect(notes.trimEnd().endsWith(entry.trim())).toBe(true);
  expect(notes).toContain('(https://someone.example/their-fork/install/)');
  expect(notes).toContain(`sidle-${version}-chrome.zip`);
  await expect(script('release-notes', 'v0.0.1')).rejects.toThrow(`package.json has version ${version}`);
});
