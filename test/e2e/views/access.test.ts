import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { bestSuggestion, button } from '../../../scripts/browser/panel.ts';
import { tour } from '../../../scripts/pictures/tour.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

/** Some thirty screens, with their searches, on a machine that may be busy. */
const TOUR_MS = 600_000;

async function violations(view: Page, scope: string): Promise<string[]> {
  if (!(await view.evaluate('"axe" in self'))) {
    await view.evaluate(axe.source);
    // The game's body has no height and hides its overflow, from which axe concludes that the overlay is unseen.
    if (scope === 'sidle-overlay') await view.addStyleTag({ content: 'body { min-height: 100vh }' });
  }
  const results: axe.AxeResults = await view.evaluate(`axe.run(${JSON.stringify(scope)})`);
  expect(results.passes.length).toBeGreaterThan(0);
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Whatever sticks out of the window, or out of its own box. */
async function overflowAt(view: Page, width: number): Promise<string[]> {
  await view.setViewportSize({ width, height: 700 });
  return view.$$eval('body *', (all) =>
    all
      .filter((each) => {
        const box = each.getBoundingClientRect();
        const spills = each.matches('button, td, th, li, p') && each.scrollWidth > each.clientWidth + 1;
        return box.width > 0 && (spills || box.right > document.documentElement.clientWidth + 0.5);
      })
      .map((each) => each.outerHTML.slice(0, 120)),
  );
}

/** What overflows at 320 px, and in the panel also at 200% zoom, which halves the width in CSS pixels. */
async function overflowWhenNarrow(view: Page): Promise<string[]> {
  const size = await view.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  const found: string[] = [];
  for (const width of view.url().includes('sidepanel') ? [160, 320] : [320]) {
    for (const html of await overflowAt(view, width)) found.push(`at ${width}: ${html}`);
  }
  await view.setViewportSize(size);
  return found;
}

test.each([
  { name: 'light', dark: false },
  { name: 'dark', dark: true },
])(
  'axe finds no violation on any screen, and the light ones fit 320 px: $name',
  async ({ dark }) => {
    const found: string[] = [];
    await tour(rig(), { dark }, async (name, view) => {
      // A tile in mid-turn has no colour to judge.
      await view.emulateMedia({ reducedMotion: 'reduce' });
      const overlay = name.startsWith('overlay');
      await view.locator(`${overlay ? 'aside' : 'html'}[data-theme=${dark ? 'dark' : 'light'}]`).waitFor();
      for (const fault of await violations(view, overlay ? 'sidle-overlay' : 'html'))
        found.push(`${name} ${fault}`);
      // The theme changes no sizes, so one tour measures them.
      if (!dark && !/^(overlay|popup)/.test(name))
        for (const fault of await overflowWhenNarrow(view)) found.push(`${name} ${fault}`);
      expect(rig().errors).toEqual([]);
    });
    expect(found).toEqual([]);
  },
  TOUR_MS,
);

test('the header of a 320 px panel is one line, even in wide letters', async () => {
  const panel = await rig().openPanel(await rig().openGame());
  await panel.setViewportSize({ width: 320, height: 700 });
  await panel.addStyleTag({ content: 'header * { font-family: monospace; letter-spacing: 1px }' });
  const [header, tabs] = await panel.$$eval('.panel > header, nav', (all) =>
    all.map((each) => each.clientHeight),
  );
  expect(header).toBe(tabs);
});

test.each([false, true])(
  "the game's high-contrast tiles are followed, and readable (dark: %s)",
  async (dark) => {
    const game = await rig().openGame({ answer: 'shine', rows: ['snare'], highContrast: true, dark });
    const panel = await rig().openPanel(game);
    await bestSuggestion(panel, 1);
    const fill = (colour: string) =>
      panel
        .locator(`[data-colour=${colour}]`)
        .first()
        .evaluate((tile) => getComputedStyle(tile).backgroundColor);
    expect([await fill('g'), await fill('y')]).toEqual(['rgb(200, 80, 15)', 'rgb(133, 192, 249)']);
    expect(await violations(panel, 'html')).toEqual([]);
  },
);

test('nothing moves for a player who asks for reduced motion', async () => {
  const panel = await rig().openPanel(await rig().openGame());
  const duration = () =>
    button(panel, 'What if…').evaluate((each) => getComputedStyle(each).transitionDuration);
  await panel.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await duration()).not.toBe('0s');
  await panel.emulateMedia({ reducedMotion: 'reduce' });
  expect(await duration()).toBe('0s');
});

test('a game is won from the panel by keyboard alone', async () => {
  const game = await rig().openGame({ answer: 'abbey' });
  const panel = await rig().openPanel(game);
  const focused = (selector: string) => panel.evaluate((it) => document.activeElement?.matches(it), selector);
  for (let rows = 0; (await game.rows()).at(-1)?.colours !== 'ggggg'; rows++) {
    await panel.locator(`[data-rows="${rows}"]`).waitFor();
    await panel.locator('[data-final=true], [data-testid=reveal]').waitFor();
    // After the first row the focus stays in the advice, so the way is short.
    for (let tabs = 0; !(await focused('[data-word], [data-testid=reveal]')); tabs++) {
      expect(tabs).toBeLessThan(rows === 0 ? 8 : 3);
      await panel.keyboard.press('Tab');
    }
    if (await focused('[data-testid=reveal]')) {
      await panel.keyboard.press('Enter');
      await expect.poll(() => focused('[data-testid=confirm]')).toBe(true);
      await panel.keyboard.press('Enter');
      await expect.poll(() => focused('[data-word]')).toBe(true);
    }
    await panel.keyboard.press('Enter');
    await expect.poll(() => focused('.ready')).toBe(true);
    await panel.keyboard.press('Enter');
    await game.waitForRows(rows + 1);
  }
  await panel.getByText(/^Solved in/).waitFor();
});

test("these checks do find a planted fault, inside the overlay's shadow root too", async () => {
  const game = await rig().openGame();
  await game.count();
  await game.overlay.getByTestId('reveal').evaluate((each) => each.style.setProperty('color', '#ddd'));
  expect(await violations(game.page, 'sidle-overlay')).toEqual([expect.stringMatching(/^color-contrast/)]);
  const panel = await rig().openPanel(game);
  await button(panel, 'What if…').evaluate((each) => each.style.setProperty('min-width', '400px'));
  expect(await overflowAt(panel, 320)).toContainEqual(expect.stringContaining('400px'));
});
