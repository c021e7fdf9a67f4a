import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, practise } from '../../../scripts/browser/panel.ts';
import { DESKTOP, PHONE } from '../../../scripts/browser/web-rig.ts';
import { everythingStored, reloadOnceSaved, useWeb } from './use-web.ts';

const web = useWeb();

const rowsOn = (page: Page) => page.locator('.practice-board .tiles').allTextContents();
const session = async (page: Page) => (await everythingStored(page)).practice.data.session;

async function start(choice: RegExp, device = PHONE): Promise<Page> {
  const page = await web().open(await web().newDevice(device));
  await button(page, 'Learn').click();
  await button(page, choice).click();
  await page.locator('.keyboard').waitFor();
  return page;
}

async function tap(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.locator(`[data-key=${key}]`).tap();
}

test('a phone plays by taps within one screen, mends a refused word, and loses nothing', async () => {
  const page = await start(/^New game/);
  const keyboard = await page.locator('.keyboard').boundingBox();
  expect(keyboard.y + keyboard.height).toBeLessThanOrEqual((await page.locator('header').boundingBox()).y);
  expect([keyboard.x, keyboard.width]).toEqual([0, 360]);
  for (const key of await page.locator('.keyboard button').all()) {
    const { width, height } = await key.boundingBox();
    expect([width > 35.5, height >= 48]).toEqual([true, true]);
  }
  await tap(page, ...'cranx', 'Enter');
  await page.getByText('CRANX is not in the word list').waitFor();
  await reloadOnceSaved(page);
  await expect.poll(() => rowsOn(page)).toEqual(['cranx', '', '', '', '', '']);
  await tap(page, 'Backspace', 'k', 'Enter');
  await page.getByTestId('verdict').waitFor();
  expect(await page.locator('.keyboard [data-colour]').count()).toBe(5);
  expect(await page.locator('.keyboard').boundingBox()).toEqual(keyboard);
  expect(await page.locator('main :is(input, textarea)').count()).toBe(0);

  const before = await session(page);
  await button(page, 'New game').tap();
  await page.getByText('You left a game unfinished.').waitFor();
  await reloadOnceSaved(page);
  await button(page, 'Undo').tap();
  await expect.poll(() => session(page)).toEqual(before);
});

test.each([
  [4, 'lake'],
  [6, 'planet'],
  [7, 'stained'],
])('a game and traps of %d letters are played, and a quick win is celebrated once', async (letters, word) => {
  const page = await web().open(await web().newDevice({ reducedMotion: 'no-preference' }));
  await button(page, 'Learn').tap();
  await button(page, `${letters} letters`).tap();
  await page.getByRole('button', { name: `${letters} letters`, pressed: true }).waitFor();
  await button(page, /^New game/).tap();
  await tap(page, ...word.slice(0, -1), 'Enter');
  await page.getByText('Not enough letters').waitFor();
  await tap(page, word.at(-1), 'x', 'Enter');
  await page.getByTestId('verdict').waitFor();
  expect(await page.locator('.practice-board .flips .tile').count()).toBe(6 * letters);
  const { hidden, guesses } = await session(page);
  expect([hidden.length, guesses]).toEqual([letters, [word]]);
  if (hidden !== word) await tap(page, ...hidden, 'Enter');
  await page.getByTestId('celebration').waitFor();
  await reloadOnceSaved(page);
  await page.getByText(/^Solved in/).waitFor();
  expect(await page.getByTestId('celebration').count()).toBe(0);

  await button(page, 'End practice').tap();
  await button(page, /^Traps/).tap();
  await page.getByText(/^1 of \d$/).waitFor();
  expect((await rowsOn(page))[0]).toHaveLength(letters);
});

test('keys go to the row, but not those that a field or a button has a use for', async () => {
  const page = await start(/^New game/, DESKTOP);
  await page.keyboard.type('cr');
  await page.keyboard.press('Control+a');
  const whatIf = button(page, 'What if…');
  await whatIf.press('Enter');
  const field = page.getByRole('textbox');
  await field.pressSequentially('moux');
  await field.press('Backspace');
  expect([await field.inputValue(), (await rowsOn(page))[0]]).toEqual(['mou', 'cr']);
  await whatIf.click();
  await practise(page, 'ank');
  await page.getByTestId('verdict').waitFor();
  expect([(await session(page)).guesses, await field.count()]).toEqual([['crank'], 0]);
});

test('a drill ends with a tally, which survives a reload', async () => {
  const page = await start(/^Traps/, DESKTOP);
  await practise(page, 'fuzzy');
  await page.getByTestId('verdict').waitFor();
  const { hidden, starts } = await session(page);
  if (hidden !== 'fuzzy') await practise(page, hidden);
  await page.getByText(/^Solved in/).waitFor();
  for (let next = 2; next <= starts.length; next++) {
    await button(page, 'Next position').click();
    await page.getByText(`${next} of 5`, { exact: true }).waitFor();
  }
  await button(page, 'End the drill').click();
  await page.getByTestId('tally').waitFor();
  await reloadOnceSaved(page);
  await page.getByText('You played 1 of 5 and solved 1.').waitFor();
  await page.getByText(/^Skill \d+ on your first guesses/).waitFor();
  expect(await page.getByTestId('tally').getByRole('listitem').allTextContents()).toEqual([
    expect.stringMatching(/^fuzzySolved in \dSkill \d+$/),
    ...Array(4).fill('Skipped'),
  ]);
  await button(page, 'Done').click();
  await page.getByTestId('practice-choices').waitFor();
});

test('an advanced option lies one tap deeper, and is on show once it is in use', async () => {
  const page = await web().open();
  await button(page, 'Options').tap();
  await page.getByLabel('Strategy', { exact: true }).selectOption('Entropy');
  const everyday = page.getByLabel('Everyday words');
  expect(await everyday.isVisible()).toBe(false);
  await page.getByText('Advanced', { exact: true }).tap();
  await everyday.tap();
  await expect
    .poll(async () => (await everythingStored(page)).settings.data)
    .toMatchObject({ strategy: 'entropy', vocabulary: 'all' });
  await reloadOnceSaved(page);
  await everyday.waitFor();
  expect(await everyday.isChecked()).toBe(false);
});
