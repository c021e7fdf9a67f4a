import { expect, test } from 'vitest';
import { button, chooseFromMenu, enter, practise } from '../../../scripts/browser/panel.ts';
import { rowsOf } from '../../games/player.ts';
import { drawn } from '../../picture/draw.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

/** Puts text in the focused field through the clipboard, as a player does. */
async function paste(panel, text: string): Promise<void> {
  await panel.getByTestId('row-input').focus();
  await panel.evaluate((copied) => {
    const copy = (event) => {
      event.clipboardData.setData('text/plain', copied);
      event.preventDefault();
    };
    addEventListener('copy', copy, { once: true });
  }, text);
  await panel.keyboard.press('ControlOrMeta+C');
  await panel.keyboard.press('ControlOrMeta+V');
}

const kept = async (panel) => (await panel.evaluate('chrome.storage.local.get("games")')).games.data;

test('four pasted words give a review, and a share text brings its date and hard mode', async () => {
  const panel = await rig().openPage('sidepanel.html');
  await button(panel, 'Manual').click();
  await paste(panel, 'stare\ncloud\nstudy\ndumpy');
  await button(panel, 'Yes, I won').click();
  await panel.getByTestId('review').getByTestId('score-row').nth(3).waitFor();
  const first = { hard: false, rows: rowsOf('stare cloud study dumpy') };
  expect(await kept(panel)).toMatchObject([first]);

  await paste(panel, 'Wordle 1,234 3/6*\r\n\r\n⬜⬜🟦🟦🟦\r\n🟦🟧🟦🟧⬜\r\n🟧🟧🟧🟧🟧');
  await panel.getByTestId('needs-words').waitFor();
  await enter(panel, 'Word for row 1', 'crane names maven');
  await panel.getByTestId('keep-game').getByText('4 Nov 2024').waitFor();

  await chooseFromMenu(panel, 'Correct the words or the date');
  await button(panel, 'Change the word in row 1').click();
  await enter(panel, 'Change the word in row 1', 'brane');
  await panel.getByLabel('Puzzle date').fill('2024-01-02');
  await button(panel, 'Save the correction').click();
  await panel.getByTestId('keep-game').getByText('2 Jan 2024').waitFor();
  expect(await kept(panel)).toMatchObject([
    first,
    { date: '2024-01-02', hard: true, rows: rowsOf('brane names maven') },
  ]);
});

test("a review's row is tried again beside a live game, and touches nothing else", async () => {
  const rows = ['stare', 'bound', 'found', 'hound', 'mound'];
  const game = await rig().openGame({ date: '2025-03-14', answer: 'mound', rows });
  let panel = await rig().openPanel(game);
  await button(panel, 'Open all').click();
  const stored = () => panel.evaluate('chrome.storage.local.get(["games", "pastAnswers", "helpNotes"])');
  await expect.poll(async () => (await stored()).games?.data[0].grade).toBeDefined();
  const before = await stored();

  await button(panel.getByTestId('review-row').nth(2), 'Try row 3 again').click();
  await panel.getByTestId('next-hint').click();
  await practise(panel, 'whelp');
  expect(await panel.getByTestId('comparison').textContent()).toMatch(/^Better than your FOUND/);
  await panel.close();

  panel = await rig().openPanel(game);
  await button(panel, 'Learn').click();
  const { practice } = await panel.evaluate('chrome.storage.local.get("practice")');
  expect(practice.data.session.hidden).toMatch(/^[^b]ound$/);
  await practise(panel, practice.data.session.hidden);
  await panel.getByText('Solved in 4.').waitFor();

  await button(panel, 'End practice').click();
  await button(panel, /^Traps/).click();
  await panel.getByText('1 of 5').waitFor();
  await panel.getByTestId('next-hint').click();
  await panel.getByTestId('trap').waitFor();
  expect(await stored()).toEqual(before);
  expect((await game.rows()).map(({ word }) => word)).toEqual(rows);
});

test('the panel reads a screenshot too', async () => {
  const panel = await rig().openPage('sidepanel.html');
  await button(panel, 'Manual').click();
  const buffer = await drawn('crane=xxxgg shine=ggggg').toBuffer();
  await panel
    .getByTestId('picture-input')
    .setInputFiles({ name: 'board.png', mimeType: 'image/png', buffer });
  await panel.getByTestId('review').waitFor();
  expect(await kept(panel)).toMatchObject([{ rows: rowsOf('crane shine') }]);
});
