import fc from 'fast-check';
import type { GameTab } from '../../scripts/browser/game-tab.ts';
import { command, stored } from './harness/inspect.ts';
import { drawn, faultsOn, sweep } from './harness/on-top.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

/** Sizes at which the real game leaves little room, or none. */
const TIGHT = [
  [320, 568],
  [320, 640],
  [360, 640],
  [375, 667],
  [412, 780],
  [600, 760],
  [667, 375],
  [683, 650],
  [1366, 650],
];

function seededSizes(seed: number, numRuns: number) {
  const size = fc.tuple(fc.integer({ min: 320, max: 1100 }), fc.integer({ min: 568, max: 950 }));
  return fc.sample(fc.noBias(size), { seed, numRuns });
}

const boxOf = (game: GameTab) => drawn(game.page).then(() => game.overlay.locator('aside').boundingBox());

it('is in sight and covers nothing at any size: with the count, with every hint, and collapsed', async () => {
  const game = await rig().openGame({ answer: 'light', rows: ['crane'] });
  await game.count();
  expect(await sweep(game.page, [...seededSizes(1, 30), ...TIGHT])).toEqual([]);
  const hint = game.overlay.getByTestId('next-hint');
  for (let seed = 2; await hint.isVisible(); seed++) {
    await hint.click();
    expect(await sweep(game.page, [...seededSizes(seed, 5), ...TIGHT.slice(4)])).toEqual([]);
  }
  await game.reveal();
  expect(await faultsOn(game.page)).toEqual([]);
  await game.overlay.getByRole('button', { name: 'Type it' }).waitFor();
  await game.overlay.getByTestId('collapse').click();
  expect(await sweep(game.page, [...seededSizes(9, 10), ...TIGHT])).toEqual([]);
});

it('finds room for a very long clue, or folds to the badge, and never cuts it off', async () => {
  const game = await rig().openGame({ answer: 'mound', rows: ['crane'] });
  await game.overlay.getByTestId('next-hint').click();
  const clue = game.overlay.getByTestId('fact');
  const shapes = [];
  for (const [width, height] of [
    [600, 760],
    [683, 650],
  ]) {
    await game.page.setViewportSize({ width, height });
    await clue.evaluate((text) => {
      text.firstChild.nodeValue = 'a large natural stream of water, '.repeat(4);
    });
    expect(await faultsOn(game.page)).toEqual([]);
    shapes.push(await game.overlay.getAttribute('data-shape'));
  }
  expect(await sweep(game.page, [[412, 710]])).toEqual([]);
  expect([...shapes, await game.overlay.getAttribute('data-shape')]).toEqual(['bar', 'card', 'badge']);
});

it('opens from the badge with every hint whole, and closes at the next key', async () => {
  const game = await rig().openGame({
    answer: 'light',
    rows: ['crane'],
    viewport: { width: 320, height: 568 },
  });
  expect(await game.count()).toBeGreaterThan(1);
  await game.overlay.getByTestId('badge').click();
  const hint = game.overlay.getByTestId('next-hint');
  do {
    await ((await hint.isVisible()) ? hint.click() : game.reveal());
    expect((await faultsOn(game.page)).filter((fault) => !fault.endsWith('letter, empty'))).toEqual([]);
  } while (!(await game.overlay.getByTestId('best-guess').isVisible()));
  await game.page.locator('[data-key=q]').click();
  expect([await game.typed(), await faultsOn(game.page)]).toEqual(['q', []]);
});

it('leaves five played rows readable when it opens from the badge', async () => {
  const rows = ['fight', 'light', 'might', 'night', 'right'];
  const game = await rig().openGame({ answer: 'wight', rows, viewport: { width: 360, height: 640 } });
  await game.count();
  await game.overlay.getByTestId('badge').click();
  await game.overlay.getByTestId('next-hint').click();
  await game.overlay.getByTestId('fact').waitFor();
  expect((await faultsOn(game.page)).filter((fault) => /letter,|cuts off|outside/.test(fault))).toEqual([]);
});

it('lies under the game’s toasts, menu, dropdown and dialogs, and stays put for result buttons', async () => {
  const game = await rig().openGame({
    answer: 'wight',
    edition: '2026',
    viewport: { width: 900, height: 650 },
  });
  const { page } = game;
  await game.play('fight', 'light', 'might', 'night', 'right');
  await game.count();
  const before = await boxOf(game);
  await game.play('sight');
  await game.closeDialog();
  await page.getByText('See results').waitFor();
  expect(await boxOf(game)).toMatchObject({ x: before.x, y: before.y, width: before.width });
  expect(await sweep(page, TIGHT), 'with the answer’s toast').toEqual([]);
  for (const name of ['Help', 'Menu']) {
    await page.getByRole('button', { name }).click();
    expect(await sweep(page, TIGHT, false), name).toEqual([]);
  }
});

it('lies under an advertisement’s dialog, even one that no z-index can raise above it', async () => {
  const game = await rig().openGame({ ad: 'dialog' });
  await game.count();
  expect(await sweep(game.page, TIGHT.slice(5), false)).toEqual([]);
  for (const style of ['opacity: 0.99', 'z-index: 7']) {
    await game.page.locator('[class*=_moment__]').evaluate((all, to) => all.setAttribute('style', to), style);
    expect(await faultsOn(game.page, false), style).toEqual([]);
  }
  await game.page.getByText('Continue to the game').click();
  expect(await faultsOn(game.page)).toEqual([]);
});

it('keeps clear of an advertisement’s slot and an error banner, as the page scrolls too', async () => {
  const game = await rig().openGame({ ad: 'slot', errorBanner: true });
  await game.count();
  expect(await sweep(game.page, TIGHT.slice(0, 6))).toEqual([]);
  for (const y of [120, 300]) {
    await game.page.evaluate((to) => scrollTo(0, to), y);
    expect(await faultsOn(game.page)).toEqual([]);
  }
});

it('stays in sight beside a raised header, a pinned banner and a game that comes after it in the page', async () => {
  const game = await rig().openGame({ viewport: { width: 1100, height: 700 } });
  await game.count();
  await game.page.evaluate(() => {
    document.querySelector('header').style.cssText = 'position: relative; z-index: 9; background: #eee';
    const pinned = 'position: fixed; z-index: 9; inset: 70px 0 0 auto; width: 200px; background: #eee';
    const root = document.querySelector('[class*=App-module_root]');
    root.insertAdjacentHTML('beforebegin', `<div style="${pinned}"></div>`);
    document.body.append(root);
  });
  expect(await faultsOn(game.page)).toEqual([]);
  expect(
    await sweep(game.page, [
      [1000, 650],
      [683, 650],
    ]),
  ).toEqual([]);
});

it('knows the second dark theme, and the game behind "Admire Puzzle"', async () => {
  const game = await rig().openGame({ answer: 'light', rows: ['light'], edition: '2026', dark: true });
  await game.reload();
  await game.overlay.locator('[data-theme=dark] [data-status=won]').waitFor();
});

it('takes the focus off the Settings button as it types, so that Enter submits', async () => {
  const game = await rig().openGame({ answer: 'abide' });
  await game.page.getByRole('button', { name: 'Settings' }).click();
  await game.closeDialog();
  const word = await game.reveal();
  await game.overlay.getByRole('button', { name: 'Type it' }).click();
  await expect.poll(() => game.typed()).toBe(word);
  await game.page.keyboard.press('Enter');
  expect(await game.page.locator('dialog').count()).toBe(0);
  await game.waitForRows(1);
});

it('stays collapsed after a reload, until the shortcut asks for a hint', async () => {
  const game = await rig().openGame({ answer: 'abide', rows: ['speed'] });
  await game.overlay.getByTestId('collapse').click();
  await expect.poll(() => stored(rig(), 'settings')).toMatchObject({ overlayCollapsed: true });
  await game.reload();
  await game.overlay.locator('[aria-expanded=false]').waitFor();
  expect(await game.overlay.getByTestId('count').count()).toBe(0);
  await command(rig(), game, { type: 'next-hint' });
  expect(await game.count()).toBeGreaterThan(1);
});

it('leaves Enter to the game after a click', async () => {
  const game = await rig().openGame({ answer: 'abide' });
  await game.page.keyboard.type('spe');
  await game.reveal();
  await game.page.keyboard.type('ed');
  await game.page.keyboard.press('Enter');
  await game.waitForRows(1);
  expect(await game.rows()).toEqual([{ word: 'speed', colours: 'xxyxy' }]);
});

it('keeps the Enter that presses its button from the game, and hands letters back', async () => {
  const game = await rig().openGame({ answer: 'abide' });
  await game.page.keyboard.type('speed');
  await game.overlay.getByTestId('reveal').press('Enter');
  await game.overlay.getByTestId('best-guess').waitFor();
  await game.page.keyboard.press('Backspace');
  expect(await game.typed()).toBe('spee');
  await game.page.keyboard.type('l');
  await game.page.keyboard.press('Enter');
  await game.waitForRows(1);
  expect((await game.rows())[0].word).toBe('speel');
});
