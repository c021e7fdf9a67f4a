import { expect, test } from 'vitest';
import { button } from '../../../scripts/browser/panel.ts';
import { checkOpener, goToOpeners } from '../../../scripts/pictures/openers.ts';
import { fillSheet, importOneWordPerColouring, printedPages } from '../harness/paper.ts';
import { useWeb } from './use-web.ts';

const web = useWeb();

test('the sheet of second words prints by itself, on one page', async () => {
  const page = await web().open();
  await page.evaluate('void (self.print = () => { self.printed = true })');
  await button(page, 'Options').click();
  await importOneWordPerColouring(page, 'trace');
  await goToOpeners(page);
  await checkOpener(page, 'trace');
  await button(page, 'Make a sheet of second words').click();
  await button(page, 'Print').click();
  expect(await page.evaluate('self.printed')).toBe(true);
  await fillSheet(page);
  expect(await printedPages(page)).toEqual([1, 1]);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(/^What to play after TRACE/);
});
