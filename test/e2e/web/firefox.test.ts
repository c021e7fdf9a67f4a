import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { WebServer } from '../../../scripts/browser/web-server.ts';
import { gameToFragment } from '../../../src/formats/link.ts';
import { rowFor } from '../../../src/wordle/position.ts';

test('in Firefox it gives hints, reloads offline, reviews the game and opens a link beside it', async () => {
  const server = await new WebServer('/sidle/').listen();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.SIDLE_FIREFOX,
    timeout: 100_000,
    defaultViewport: { width: 360, height: 640 },
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.trr.mode': 5 },
  });
  onTestFinished(() => browser.close().finally(() => server.close()));
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const textOf = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent).join(' '));
  const press = (selector) => page.$eval(selector, (each) => each.click());
  async function enter(text: string, shows: string) {
    await (await page.waitForSelector('[data-testid=row-input]')).type(`${text}\n`);
    await page.waitForSelector(shows);
  }

  await page.goto(server.url);
  await enter('crane=xxxgx', '[data-testid=count][data-rows="1"]');
  await press('[data-testid=reveal]');
  await page.waitForSelector('[data-final=true] [data-word]');
  await expect.poll(() => textOf('[data-testid=offline]')).toBe('Ready to work offline.');

  await expect.poll(() => page.evaluate('navigator.locks.query()')).toEqual({ held: [], pending: [] });
  server.reachable = false;
  await page.reload();
  await page.waitForSelector('[data-final=true] [data-word]');
  const date = (await page.$eval('[data-testid=coach]', (each) => each.dataset.position)).slice(0, 10);
  await enter('mound=ggggg', '[data-testid=review]');

  const rows = ['split', 'found', 'mound'].map((word) => rowFor(word, 'mound'));
  await page.goto(`${server.url}#${gameToFragment({ date, hard: false, rows })}`);
  await expect.poll(() => textOf('.side h3')).toBe('Your friend 3 You 2');
  expect(errors).toEqual([]);
});
