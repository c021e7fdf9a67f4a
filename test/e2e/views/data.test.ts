import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, openMenu, upload } from '../../../scripts/browser/panel.ts';
import { stored } from '../harness/inspect.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

const MARKUP = '<img src=x onerror=alert(1)>';

async function downloaded(view: Page, trigger: Locator): Promise<string> {
  const [download] = await Promise.all([view.waitForEvent('download'), trigger.click()]);
  return readFile(await download.path(), 'utf8');
}

test('a finished game is reviewed, copied without spoilers, kept, exported, deleted and imported', async () => {
  const game = await rig().openGame({ answer: 'shine', rows: ['crate', 'solve', 'shine'] });
  const panel = await rig().openPanel(game);
  const review = panel.getByTestId('review');
  await button(review, 'Open all').click();
  expect(await review.getByTestId('review-row').allTextContents()).toEqual(
    [/CRATE was an? \w+ guess/, /SOLVE tested V.*Better: /, /SHINE won the game/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  await button(panel, 'Share').click();
  await panel.getByText(/^Copied/).waitFor();

  // The manual board would read a paste as a game, so it goes into a field of the test's own.
  await panel.evaluate('document.body.append(document.createElement("textarea"))');
  await panel.locator('body > textarea').press('ControlOrMeta+v');
  const summary = await panel.locator('body > textarea').inputValue();
  expect(summary).toMatch(/skill/i);
  expect(summary).not.toMatch(/crate|solve|shine/i);

  await button(panel, 'History').click();
  await panel
    .getByTestId('calendar')
    .getByRole('button', { name: /: Won in 3$/ })
    .waitFor();
  await panel.getByText('The average of 1 graded game.').waitFor();
  const file = await downloaded(panel, button(await openMenu(panel), 'Export games'));
  await button(await openMenu(panel), 'Delete all').click();
  await button(panel, 'Delete all games').click();
  await panel.getByTestId('no-games').waitFor();
  await upload(panel, 'Import games', 'games.json', file.replace('"crate"', JSON.stringify(MARKUP)));
  await panel.locator('.error').getByText('games.json is damaged: game 1').waitFor();
  await upload(panel, 'Import games', `${MARKUP}.json`, file);
  await panel.getByText(`${MARKUP}.json`).waitFor();
  await panel
    .getByTestId('calendar')
    .getByRole('button', { name: /: Won in 3$/ })
    .waitFor();
  expect(await panel.locator('img').count()).toBe(0);
});

test('past answers go in and out as CSV; markup and formulas stay text, and a cancelled import changes nothing', async () => {
  const options = await rig().openOptions();
  await options.getByText('Advanced', { exact: true }).click();
  await upload(
    options,
    'Import a file',
    'past.csv',
    `date,answer,note\n2024-03-05,MOUND,=1+1\n2024-03-06,abbey,${MARKUP}\n`,
  );
  await button(options, 'Import 2 answers').click();
  await options.getByText('Added 2 past answers').waitFor();
  for (const cell of ['=1+1', '<b>x</b>']) {
    await upload(options, 'Import a file', 'bad.csv', `date,answer\n2024-03-07,crane\n2024-03-08,${cell}\n`);
    await button(options, 'Show skipped lines').click();
    await options.locator('.skipped').getByText(cell.replace(/[a-z]/g, '•')).first().waitFor();
    expect(await options.locator('img, b').count()).toBe(0);
    await button(options, 'Cancel').click();
  }
  expect(await options.content()).not.toMatch(/mound|abbey/i);
  await button(options, 'Export CSV').click();
  await options.getByText('spoils archive games').waitFor();
  expect(await downloaded(options, button(options, 'Export anyway'))).toBe(
    'number,date,answer\n990,2024-03-05,mound\n991,2024-03-06,abbey\n',
  );
});

test('an imported word list is used at once, and a bad one is refused as text', async () => {
  const game = await rig().openGame({ answer: 'mound' });
  const options = await rig().openOptions();
  await options.getByText('Advanced', { exact: true }).click();
  await upload(options, 'Import a word list', 'list.txt', 'mound\nbound\n<b>x</b>\nfound\n');
  await options.locator('.error').getByText('<b>x</b>').waitFor();
  expect(await stored(rig(), 'importedList')).toBeUndefined();
  await upload(options, 'Import a word list', `${MARKUP}.txt`, 'mound\nbound\nfound\n');
  await options.getByText(`Using 3 words from ${MARKUP}.txt.`).waitFor();
  expect(await options.locator('img, b').count()).toBe(0);
  await expect.poll(() => game.count()).toBe(3);
});
