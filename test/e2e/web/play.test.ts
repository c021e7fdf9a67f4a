import { expect, test } from 'vitest';
import {
  button,
  chooseFromMenu,
  coachAt,
  enter,
  openMenu,
  setPuzzle,
} from '../../../scripts/browser/panel.ts';
import { enterRows, firstScreenBytes } from '../../../scripts/browser/web-rig.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { boardOf, currentTab, reloadOnceSaved, useWeb } from './use-web.ts';

const web = useWeb();

test('the first screen, with its count and its typeface, takes at most 240 kB compressed', async () => {
  const bytes = await firstScreenBytes(web());
  // The word lists alone weigh this much, so less would mean that the worker went uncounted.
  expect(bytes).toBeGreaterThan(80_000);
  expect(bytes).toBeLessThanOrEqual(240_000);
});

test('a game is won by hints and taps alone, and no word shows unasked', async () => {
  const page = await web().open();
  const answer = 'mound';
  for (let row = 0, word = ''; word !== answer; row++) {
    const coach = await coachAt(page, row);
    await coach.getByTestId('reveal').waitFor();
    expect(await page.locator('[data-word], [data-testid=best-guess], [role=option]').count()).toBe(0);
    if (row === 1) {
      await coach.getByTestId('next-hint').tap();
      await coach.getByTestId('fact').or(coach.getByTestId('crossword')).waitFor();
    }
    await coach.getByTestId('reveal').tap();
    const best = coach.locator('[data-final=true] [data-word]').first();
    await best.or(coach.getByTestId('confirm')).waitFor();
    if (await coach.getByTestId('confirm').isVisible()) await coach.getByTestId('confirm').tap();
    word = await best.getAttribute('data-word');
    await best.tap();
    const tiles = page.locator('.editable-row').nth(row).locator('.tile');
    const { colours } = rowFor(word, answer);
    if (word === answer) await button(page, 'This was the answer').tap();
    for (const [place, colour] of word === answer ? [] : [...colours].entries()) {
      while ((await tiles.nth(place).getAttribute('data-colour')) !== colour) await tiles.nth(place).tap();
    }
    if (word !== answer)
      await page.locator(`[data-testid=coach][data-status][data-position$="${word}=${colours}"]`).waitFor();
  }
  await page.getByTestId('review').waitFor();
  expect((await boardOf(page)).at(-1)).toBe(answer);
});

test('the first screen is a board, whose tiles take the letters and the colours', async () => {
  const page = await web().open();
  await page.getByTestId('reveal').waitFor();
  const [last, bar] = [
    await button(page, 'What if…').boundingBox(),
    await page.locator('header').boundingBox(),
  ];
  expect(await page.locator('.tile').count()).toBe(30);
  expect(last.y + last.height / 2).toBeLessThan(bar.y);
  expect(await page.locator('.primary').allTextContents()).toEqual(['Read a screenshot']);
  expect(
    await page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status)),
  ).toEqual(['loaded']);

  await page.locator('.tile').nth(12).tap();
  await page.keyboard.type('sta');
  await expect.poll(() => page.locator('.next-row').textContent()).toBe('sta');
  await page.getByRole('heading', { name: 'Today' }).tap();
  await page.keyboard.type('re');
  await button(page, 'Add').tap();
  await button(page, /^Row 1, 2nd letter/).tap();
  await page.locator('[data-position*="stare=xyxxx"]').waitFor();

  // What is more than a word is shown as text.
  const opacity = () => page.getByTestId('row-input').evaluate((each) => getComputedStyle(each).opacity);
  expect(await opacity()).toBe('0');
  await page.getByTestId('row-input').fill('cloud mound');
  await expect.poll(opacity).toBe('1');
});

test('the menu closes at Escape, at a press elsewhere and once an item has acted', async () => {
  const page = await web().open();
  await enterRows(page, 'crane=xxxgx', 1);
  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => page.getByRole('heading', { name: 'Today' }).tap(),
    () => button(page, 'New board').tap(),
  ]) {
    await (await openMenu(page)).getByLabel('Hard mode').tap();
    expect(await page.getByLabel('Hard mode').isVisible()).toBe(true);
    await leave();
    await page.getByLabel('Hard mode').waitFor({ state: 'hidden' });
  }
});

test('tiles flip and the count runs down, unless motion is reduced', async () => {
  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    const page = await web().open(await web().newDevice({ reducedMotion }));
    await coachAt(page, 0);
    await page.evaluate(`self.moved = new Set();
      addEventListener('animationstart', ({ animationName }) => moved.add(animationName));
      new MutationObserver(() => {
        const figure = document.querySelector('[data-figure]');
        if (figure && getComputedStyle(figure, '::before').content !== 'none') moved.add('count');
      }).observe(document.body, { subtree: true, attributeFilter: ['data-figure'] });`);
    await enterRows(page, 'crane=xxxgx', 1);
    await coachAt(page, 1);
    await page.locator('[data-figure]').waitFor({ state: 'detached' });
    const moved = expect.poll(() => page.evaluate('[...moved]'));
    await moved.toEqual(reducedMotion === 'reduce' ? [] : expect.arrayContaining(['flip', 'count']));
  }
});

test('a pasted game is reviewed, and kept in History', async () => {
  const device = await web().newDevice({ permissions: ['clipboard-read', 'clipboard-write'] });
  const page = await web().open(device);
  const text = 'Wordle 1,364 4/6\n\n⬛⬛⬛⬛⬛ STARE\n⬛🟩🟩🟩🟩 BOUND\n⬛🟩🟩🟩🟩 FOUND\n🟩🟩🟩🟩🟩 MOUND';
  await page.getByTestId('row-input').tap();
  await page.evaluate((each) => navigator.clipboard.writeText(each), text);
  await page.keyboard.press('ControlOrMeta+V');
  await page.getByTestId('review').waitFor();
  expect(await boardOf(page)).toEqual(['stare', 'bound', 'found', 'mound']);
  // The keyboard has made way for the review.
  expect(await page.locator('textarea:focus').count()).toBe(0);
  expect(await page.getByTestId('lesson').textContent()).toMatch(/row \d/);
  await page.getByText('Kept in History.').waitFor();
  await button(page, 'History').tap();
  await expect.poll(() => page.getByTestId('games').textContent()).toMatch(/14 Mar 2025.*Won in 4/);
});

test('a second game for today is asked about in sight, through a reload, and replaces nothing unasked', async () => {
  const page = await web().open();
  await enterRows(page, 'crane=xxxgx hound=xgggg mound=ggggg', 3);
  await page.getByText('Kept in History.').waitFor();
  await enterRows(page, 'crate=xxxxx wound=xgggg mound=ggggg', 3);
  await page.getByTestId('game-question').waitFor();
  await reloadOnceSaved(page);
  const { y, height } = await page.getByTestId('game-question').boundingBox();
  expect(y + height).toBeLessThan((await page.locator('header').boundingBox()).y);
  await button(page, 'Someone else’s').tap();
  await button(page, 'History').tap();
  await expect.poll(() => page.getByTestId('record').textContent()).toContain('played1');
  expect(await page.getByTestId('games').getByRole('listitem').count()).toBe(2);
});

test('Back and reload keep the screen, the hints, what-if and the scroll', async () => {
  const page = await web().open();
  await enterRows(page, 'crane=xxxgx', 1);
  await page.getByTestId('next-hint').tap();
  await button(page, 'What if…').tap();
  await enter(page, 'What if I play…', 'moist');
  await page.getByTestId('split').waitFor();
  await page.evaluate(() => scrollTo(0, 300));
  await button(page, 'History').tap();
  await button(page, 'Options').tap();
  await reloadOnceSaved(page);
  await button(page, /^Hint when I ask/).waitFor();
  await page.goBack();
  await expect.poll(() => currentTab(page)).toBe('History');
  await page.goBack();
  for (const step of [async () => {}, () => page.reload()]) {
    await step();
    await page.getByTestId('split').waitFor();
    await page.getByTestId('fact').waitFor();
    expect(await page.getByLabel('What if I play…').inputValue()).toBe('moist');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
  }
  expect(page.url()).toBe(web().server.url);
});

test('a reload while the screen is still filling in keeps the scroll that it was heading for', async () => {
  const page = await web().open();
  const grow = (height) => page.evaluate(`document.body.style.minHeight = '${height}px'`);
  await page.evaluate(() => history.replaceState({ ...history.state, scrolled: 3000 }, ''));
  await page.reload();
  await grow(2000);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  // A timer of the page's own ends after the one that notes a resting scroll, however busy the machine.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 300))));
  await reloadOnceSaved(page);
  await grow(5000);
  await expect.poll(() => page.evaluate(() => scrollY), { timeout: 20_000 }).toBe(3000);
});

test('the row being entered stays above the keyboard, in a field that neither corrects nor zooms', async () => {
  const page = await web().open();
  const field = page.getByTestId('row-input');
  await field.tap();
  // Android's keyboard takes its height from the page.
  await page.setViewportSize({ width: 320, height: 260 });
  for (const [i, word] of ['crane', 'moist', 'fudgy', 'whelp', 'blank'].entries()) {
    await page.keyboard.type(`${word}\n`);
    const row = page.locator('.editable-row').nth(i);
    await row.waitFor();
    const cut = async () => {
      const [above, below] = [await row.boundingBox(), await field.boundingBox()];
      return { cutAbove: Math.max(0, -above.y), cutBelow: Math.max(0, below.y + below.height - 260) };
    };
    await expect.poll(cut, { timeout: 20_000 }).toEqual({ cutAbove: 0, cutBelow: 0 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const traits = await field.evaluate((each) => ({
    focused: each === document.activeElement,
    size: Number.parseFloat(getComputedStyle(each).fontSize),
    corrects: ['autocorrect', 'autocapitalize', 'spellcheck'].map((name) => each.getAttribute(name)),
  }));
  expect(traits).toEqual({ focused: true, size: 16, corrects: ['off', 'off', 'false'] });
});

test('a cleared board holds still, so that the next press lands', async () => {
  const page = await web().open();
  await enterRows(page, 'crane=xxxgx', 1);
  await chooseFromMenu(page, 'New board');
  await coachAt(page, 0);
  await setPuzzle(page, { hard: true });
  await page.locator('[data-position$=" hard"]').waitFor();
});

test('the options set the look and the help, and name nothing of the extension', async () => {
  const page = await web().open(await web().newDevice({ colorScheme: 'dark', contrast: 'more' }));
  await page.locator('html[data-theme=dark][data-contrast=high]').waitFor();
  await button(page, 'Options').tap();
  await page.getByLabel('Colours', { exact: true }).selectOption('Light');
  await page.getByLabel('High contrast').selectOption('Off');
  await page.locator('html[data-theme=light][data-contrast=normal]').waitFor();
  expect(await page.locator('main').textContent()).not.toMatch(
    /overlay|popup|panel|sync|click|shortcut|follow the game|open the game/i,
  );
  await button(page, /^Show me suggestions/).click();
  await button(page, 'Today').tap();
  await page.locator('[data-word]').first().waitFor();
});
