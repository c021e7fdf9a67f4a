import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, chooseFromMenu } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { addDays, localDate, puzzleNumber } from '../../../src/wordle/dates.ts';
import { useWeb } from './use-web.ts';

const web = useWeb();

/** WCAG's relative luminance of a computed colour. */
function luminance(colour: string): number {
  const [r, g, b] = colour.match(/\d+/g).map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(one: string, other: string): number {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** The grey, yellow and green tiles of a row that begins with those three. */
const tilesOn = (page: Page) =>
  page.$$eval('.editable-row .tile:nth-child(-n + 3)', (all) =>
    all.map((tile) => ({
      fill: getComputedStyle(tile).backgroundColor,
      letter: getComputedStyle(tile).color,
      isMarked: getComputedStyle(tile, '::after').content !== 'none',
    })),
  );

test.each([
  { colorScheme: 'light', contrast: 'no-preference' },
  { colorScheme: 'dark', contrast: 'no-preference' },
  { colorScheme: 'light', contrast: 'more' },
  { colorScheme: 'dark', contrast: 'more' },
] as const)('tiles differ without their hue, and have marks in high contrast alone: %o', async (device) => {
  const page = await web().open(await web().newDevice(device));
  await enterRows(page, 'crane=xygxx', 1);
  const tiles = await tilesOn(page);
  const isHigh = device.contrast === 'more';
  expect(tiles.map(({ isMarked }) => isMarked)).toEqual([false, isHigh, isHigh]);
  expect(new Set(tiles.map(({ letter }) => letter)).size).toBe(3);
  for (const [i, { fill, letter }] of tiles.entries()) {
    expect(contrast(fill, letter)).toBeGreaterThan(4.5);
    expect(contrast(fill, tiles[(i + 1) % 3].fill)).toBeGreaterThan(1.5);
  }
});

test('a blank board tells of a streak, and only while it stands', async () => {
  const page = await web().open();
  const win = async (daysAgo: number) => {
    await enterRows(page, `Wordle ${puzzleNumber(addDays(localDate(), -daysAgo))} 2/6 crane mound`, 2);
    await chooseFromMenu(page, 'New board');
    await button(page, 'Back to the last board').waitFor();
  };
  await win(3);
  await win(2);
  expect(await page.getByTestId('streak').count()).toBe(0);
  await win(1);
  await page.getByText('3-day streak').waitFor();
});
