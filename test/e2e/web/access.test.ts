import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DESKTOP, PHONE } from '../../../scripts/browser/web-rig.ts';
import { webTour } from '../../../scripts/pictures/web-tour.ts';
import { useWeb } from './use-web.ts';

const web = useWeb();

async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in self'))) await page.evaluate(axe.source);
  // Axe would otherwise fetch the styles again, and note that the policy forbids its own.
  const results: axe.AxeResults = await page.evaluate('axe.run({ preload: false })');
  expect(results.passes.length).toBeGreaterThan(0);
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Whatever is wider than a 320 px phone, too small for a thumb, or a field that would zoom or correct. */
async function unfitForAThumb(page: Page): Promise<string[]> {
  await page.setViewportSize({ width: 320, height: 568 });
  const faults = await page.$$eval('body *', (all) =>
    all.flatMap((each) => {
      const { width, height, right } = (each.closest('label') ?? each).getBoundingClientRect();
      const isTarget = each.matches('button, a, input, select, textarea, summary, [role=option]');
      const isText = each.matches('textarea, input[type=text], input[type=search]');
      // Ten keys share the phone's width, as on its own keyboard.
      const leastWidth = each.matches('.keyboard button') ? 24 : 43.9;
      const found = {
        'sticks out': right > 320.5,
        'is too small': isTarget && (width < leastWidth || height < 43.9),
        zooms: (isText || each.matches('select')) && Number.parseFloat(getComputedStyle(each).fontSize) < 16,
        corrects: isText && each.getAttribute('autocorrect') !== 'off',
      };
      const names = each.checkVisibility() ? Object.keys(found).filter((name) => found[name]) : [];
      return names.map((name) => `${name}: ${each.outerHTML.slice(0, 120)}`);
    }),
  );
  await page.setViewportSize(PHONE.viewport);
  return faults;
}

test.each([
  { name: 'a light phone', device: PHONE },
  { name: 'a dark, high-contrast desktop', device: { ...DESKTOP, colorScheme: 'dark', contrast: 'more' } },
])('axe finds nothing on any screen, and a phone fits a thumb: $name', async ({ device }) => {
  const found: string[] = [];
  await webTour(web(), device, async (name, page) => {
    const faults = [...(await violations(page)), ...(device.hasTouch ? await unfitForAThumb(page) : [])];
    found.push(...faults.map((fault) => `${name} ${fault}`));
  });
  expect(found).toEqual([]);
});
