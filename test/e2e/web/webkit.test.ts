import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchCamera, pictureOf, sceneFor } from '../../../scripts/browser/game-pictures.ts';
import { BOARD_ROWS } from '../../../scripts/browser/panel.ts';
import { WebServer } from '../../../scripts/browser/web-server.ts';
import { WebKit } from '../../../scripts/browser/webkit.ts';

const ENTER = '\uE007';
const id = (name: string) => `[data-testid=${name}]`;

async function screenshotFile(scene) {
  const folder = mkdtempSync(join(tmpdir(), 'sidle-picture-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const camera = await launchCamera();
  const path = join(folder, 'game.png');
  writeFileSync(
    path,
    await pictureOf(camera, { ...scene, quality: undefined }).finally(() => camera.close()),
  );
  return path;
}

test('in WebKit it hints, reviews a screenshot, keeps it in History, and reloads offline', async () => {
  const server = await new WebServer('/sidle/').listen();
  onTestFinished(() => server.close());
  const page = await WebKit.launch(server.url);
  onTestFinished(() => page.close());
  const textsOf = (selector: string) =>
    page.evaluate(`[...document.querySelectorAll('${selector}')].map((each) => each.textContent)`);
  const board = () => textsOf(`:is(${BOARD_ROWS}) .tiles`);
  const [boardTab, historyTab] = [1, 3].map((place) => `header nav button:nth-child(${place})`);
  const suggestion = '[data-final=true] [data-word]';

  await page.goto(server.url);
  expect(await page.evaluate('navigator.vendor')).toBe('Apple Computer, Inc.');
  await page.type(id('row-input'), `crane=xxxgx${ENTER}`);
  await page.find(`${id('count')}[data-rows="1"]`);
  await page.click(id('next-hint'));
  await page.find(id('fact'));
  await page.click(id('reveal'));
  await page.find(suggestion);
  await expect.poll(() => page.evaluate('navigator.locks.query()')).toEqual({ held: [], pending: [] });
  await page.reload();
  await page.find(suggestion);
  expect(await board()).toEqual(['crane']);

  const scene = sceneFor(2);
  await page.type(id('picture-input'), await screenshotFile(scene));
  await page.find(id('lesson'));
  expect(await board()).toEqual(scene.rows.map(({ word }) => word));
  await page.click(historyTab);
  const kept = [expect.stringContaining(`Won in ${scene.rows.length}`)];
  await expect.poll(() => textsOf(`${id('games')} li`)).toEqual(kept);

  await expect.poll(() => textsOf(id('offline'))).toEqual(['Ready to work offline.']);
  server.reachable = false;
  await page.reload();
  await expect.poll(() => textsOf(`${id('games')} li`)).toEqual(kept);
  await page.click(boardTab);
  await page.find(id('lesson'));
  await page.type(id('row-input'), `slate=xxxxx${ENTER}`);
  await page.click(id('reveal'));
  await page.find(suggestion);
  expect([await board(), await textsOf(id('notice'))]).toEqual([['slate'], []]);
});
