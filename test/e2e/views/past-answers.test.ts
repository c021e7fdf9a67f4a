import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { bestSuggestion, button, upload } from '../../../scripts/browser/panel.ts';
import { CURATED_WORDS } from '../../../src/solver/words/lists.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

async function paste(options: Page, text: string): Promise<void> {
  await options.bringToFront();
  await options.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await options.getByLabel('Paste past answers').press('ControlOrMeta+v');
}

test("a pasted page of 1,900 answers changes the open board's advice, and undoing brings it back", async () => {
  // The rows leave BOUND, HOUND, MOUND, POUND and WOUND, and the page has all of them but the answer.
  const played = ['bound', 'hound', 'pound', 'wound'];
  const others = CURATED_WORDS.filter((word) => !word.endsWith('ound')).slice(0, 1896);
  const lines = [...others, ...played].map(
    (word, i) => `Wordle #${i.toLocaleString('en')}\t${word.toUpperCase()}`,
  );
  const game = await rig().openGame({ date: '2026-09-30', answer: 'mound', rows: ['frost', 'found'] });
  const panel = await rig().openPanel(game);
  const advice = async () => (await bestSuggestion(panel, 2)).textContent();
  const before = await advice();
  expect(before).not.toMatch(/^\W*mound/i);

  const options = await rig().openOptions();
  await options.getByText('Advanced', { exact: true }).click();
  await paste(options, ['All past answers', 'Share', ...lines.reverse(), 'Advertisement'].join('\n'));
  await options.getByText('3 lines skipped').waitFor();
  expect(await options.content()).not.toMatch(/hound|aback/i);
  await button(options, 'Import 1,900 answers').click();
  await game.page.bringToFront();
  await expect.poll(advice, { timeout: 30_000 }).toMatch(/^\W*mound/i);

  await options.bringToFront();
  await button(options, 'Undo the last import').click();
  await game.page.bringToFront();
  await expect.poll(advice, { timeout: 30_000 }).toBe(before);
});

test('the wrong file of 10 MB is refused', async () => {
  const options = await rig().openOptions();
  await options.getByText('Advanced', { exact: true }).click();
  await upload(
    options,
    'Import a file',
    'novel.txt',
    'It was the best of times, it was the worst.\n'.repeat(220_000),
  );
  await options.locator('.error').getByText('novel.txt has no past answers').waitFor();
});
