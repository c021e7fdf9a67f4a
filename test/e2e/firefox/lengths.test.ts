import type { Page } from 'puppeteer-core';
import { CREATE_PATH, ORIGIN } from '../../../scripts/stand-in/site.ts';
import { useFirefox } from './firefox.ts';
import { playerOn } from './game.ts';

const firefox = useFirefox();
let page: Page;
const { overlayText, rowsCounted, played, play, reveal, openReview } = playerOn(() => page);

// The first-run screen opens by itself, and would take the first game's place in front.
beforeAll(async () => {
  const paths = async () =>
    Promise.all((await firefox.browser.pages()).map((each) => each.evaluate(() => location.pathname)));
  await vi.waitFor(async () => expect(await paths()).toContain('/welcome.html'), 60_000);
});

afterEach(() => page?.close());

test.each([
  ['four', 'lamp'],
  ['five', 'mound'],
  ['six', 'garden'],
  ['seven', 'kitchen'],
])('wins a friend’s puzzle of %s letters by the overlay’s hints, and reviews it', async (code, answer) => {
  firefox.site.page.speed = 20;
  page = await firefox.browser.newPage();
  page.setDefaultTimeout(100_000);
  await page.goto(`${ORIGIN}${CREATE_PATH}/${code}`);
  await page.locator('[data-testid=Play]').click();
  for (let row = 0; row < 6 && !(await played()).includes(answer); row++) {
    await expect.poll(rowsCounted).toBe(row);
    await play(await reveal());
  }
  expect((await played()).at(-1)).toBe(answer);
  await page.locator('dialog[open] button[aria-label=Close]').click();
  await expect.poll(() => overlayText('scores')).toMatch(/^Skill \d+/);
  const review = await openReview();
  const text = () => review.evaluate(() => document.querySelector('[data-testid=review]')?.textContent);
  await expect.poll(text).toMatch(new RegExp(answer, 'i'));
  await review.close();
});
