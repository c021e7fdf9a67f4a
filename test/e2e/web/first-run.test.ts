import { expect, test } from 'vitest';
import { button } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { reloadOnceSaved, useWeb } from './use-web.ts';

const web = useWeb();

test('the first row brings the question into sight, and "afterwards" is kept through a reload', async () => {
  const page = await web().open();
  await enterRows(page, 'mound=xxxxx', 1);
  const question = page.getByTestId('help-question');
  const { y, height } = await question.boundingBox();
  expect(y + height).toBeLessThan((await page.locator('header').boundingBox()).y);
  await button(question, 'Coach me afterwards').click();
  await question.waitFor({ state: 'detached' });
  await reloadOnceSaved(page);
  await page.getByTestId('row-input').waitFor();
  expect(await question.count()).toBe(0);
  await enterRows(page, 'trail=xxxxx', 2);
  await page.getByText('No hints unless you ask.').waitFor();
  expect(await page.getByTestId('count').count()).toBe(0);
  await button(page, 'Count the words').click();
  await page.getByTestId('count').waitFor();
});

test('no word shows until suggestions are chosen', async () => {
  const page = await web().open();
  await enterRows(page, 'crane=xxxxx', 1);
  await page.getByTestId('reveal').waitFor();
  expect(await page.getByTestId('best-guess').count()).toBe(0);
  await button(page, 'Show me suggestions').click();
  await page.getByTestId('best-guess').waitFor();
});
