import { expect, test } from 'vitest';
import { bestSuggestion, button } from '../../../scripts/browser/panel.ts';
import { checkOpener, goToOpeners } from '../../../scripts/pictures/openers.ts';
import { fillSheet, importOneWordPerColouring, printedPages } from '../harness/paper.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

test('a word is looked up and a pair worked out, and the pair then opens the game', async () => {
  const game = await rig().openGame({ answer: 'mound' });
  const panel = await rig().openPanel(game);
  const guesses = async () =>
    Number(await panel.getByTestId('opener-verdict').locator('td').first().textContent());
  await goToOpeners(panel);
  await checkOpener(panel, 'crane');
  const alone = await guesses();
  await checkOpener(panel, 'crane+spilt');
  expect((await guesses()) - alone).toBeGreaterThan(0.1);
  await button(panel, 'Make it my opener').click();
  await panel.getByText(/^Sidle will open with CRANE, then SPILT/).waitFor();

  await button(panel, 'Game').click();
  expect(await (await bestSuggestion(panel, 0)).getAttribute('data-word')).toBe('crane');
  await game.play('crane');
  expect(await (await bestSuggestion(panel, 1)).getAttribute('data-word')).toBe('spilt');
});

test('the side panel prints the sheet from a tab, on one page however many rows it has', async () => {
  await rig().context.addInitScript(
    'self.print = () => { self.printed = document.querySelectorAll(".replies li").length }',
  );
  await importOneWordPerColouring(await rig().openOptions(), 'trace');
  const panel = await rig().openPanel(await rig().openGame({ dark: true }));
  await goToOpeners(panel);
  await checkOpener(panel, 'trace');
  await button(panel, 'Make a sheet of second words').click();
  const tab = await rig().viewOpenedBy('opener-sheet.html', () => button(panel, 'Print').click());
  await expect.poll(() => tab.evaluate('self.printed'), { timeout: 60_000 }).toBeGreaterThan(150);
  await fillSheet(tab);
  expect(await printedPages(tab)).toEqual([1, 1]);
});
