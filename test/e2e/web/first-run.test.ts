import { expect, test } from 'vitest';
import { button } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { useWeb } from './use-web.ts';

const web = useWeb();

test('the first run asks below the field, and keeps "afterwards" through a reload', async () => {
  const page = await web().open();
  const question = page.getByTestId('help-question');
  const field = await page.getByTestId('row-input').boundingBox();
  expect(field.y + field.height).toBeLessThan(Math.min(640, (await question.boundingBox()).y));
  await button(question, 'Coach me afterwards').click();
  await question.waitFor({ state: 'detached' });
  await page.reload();
  await page.getByTestId('row-input').waitFor();
  expect(await question.count()).toBe(0);
  await enterRows(page, 'crane=xxxxx', 1);
  await page.getByText('No hints unless you ask.').waitFor();
  expect(await page.getByTestId('count').count()).toBe(0);
  await button(page, 'Count the words').click();
  await page.getByTestId('count').waitFor();
});

test('no word shows until suggestions are chosen', async () => {
  const page = await web().open();
  await page.getByTestId('reveal').waitFor();
  expect(await page.getByTestId('best-guess').count()).toBe(0);
  await button(page, 'Show me suggestions').click();
  await page.getByTestId('best-guess').waitFor();
});
