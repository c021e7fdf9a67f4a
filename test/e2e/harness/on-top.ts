import type { Page } from 'playwright-core';

/**
 * What is wrong with the overlay's place, by what the browser has on top at each point of it. It runs in
 * the page, and uses nothing of Sidle's. `inSight` is false while the game has something open over it.
 */
export function findFaults(inSight: boolean): string[] {
  const GAME = `[data-testid=tile], [data-key], header button, [class*=Toast-module_toast__], dialog, [role=dialog],
    [role=menu], #nav-modal, [class*=Error-module_], [class*=_result__], [data-testid=creative],
    #stats-dialog :is(h2, span, button, [class*=_graphBar__])`;
  const host = document.querySelector('sidle-overlay');
  const aside = host.shadowRoot.querySelector('aside');
  const { left, top, right, bottom, width, height } = aside.getBoundingClientRect();
  const faults = new Set<string>();
  let [points, ours] = [0, 0];
  const [columns, rows] = [Math.ceil(width / 14), Math.ceil(height / 14)];
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row <= rows; row++, points++) {
      const [x, y] = [left + 1 + ((width - 2) * column) / columns, top + 1 + ((height - 2) * row) / rows];
      const [first, ...under] = document.elementsFromPoint(x || 0, y || 0);
      if (first !== host) continue;
      ours += 1;
      // The statistics' sheet hides what is beneath it, and its margin is free.
      const sheet = under.findIndex((element) => element.matches('#stats-dialog > div'));
      const covered = under
        .slice(0, sheet < 0 ? undefined : sheet)
        .find((element) => element.matches(GAME) && element.checkVisibility({ checkOpacity: true }));
      if (covered) faults.add(`covers ${covered.ariaLabel ?? covered.className}`);
    }
  }
  if (inSight) {
    if (ours < points * 0.9 || width < 18 || height < 24)
      faults.add(`out of sight: ${ours} of ${points} points`);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.add('outside the window');
    for (const part of [aside, ...aside.querySelectorAll('p, button')]) {
      const box = part.getBoundingClientRect();
      const spills = box.left < left || box.right > right + 1 || box.top < top || box.bottom > bottom + 1;
      const scrolls = part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth + 1;
      if (box.width > 0 && (spills || scrolls)) faults.add(`cuts off ${part.textContent.slice(0, 30)}`);
    }
  }
  return [...faults];
}

export function drawn(page: Page): Promise<unknown> {
  return page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

export async function faultsOn(page: Page, inSight = true): Promise<string[]> {
  await drawn(page);
  return page.evaluate(findFaults, inSight);
}

/** Resizes the page to each size, and lists the faults with theirs. */
export async function sweep(page: Page, sizes: number[][], inSight = true): Promise<string[]> {
  // Toasts let clicks through, which would hide them from the test too.
  await page.addStyleTag({ content: '[class*=Toast-module_toast__] { pointer-events: auto }' });
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    faults.push(...(await faultsOn(page, inSight)).map((fault) => `${width}x${height}: ${fault}`));
  }
  return faults;
}
