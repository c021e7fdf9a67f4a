import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, chooseFromMenu, upload } from '../../../scripts/browser/panel.ts';
import { sampleGames } from '../../../scripts/pictures/tour-review.ts';
import { sampleExport } from '../../../scripts/sample-games.ts';
import { YARDSTICK_VERSION } from '../../../src/storage/games.ts';
import { addDays } from '../../../src/wordle/dates.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { command, setSettings, stored } from '../harness/inspect.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

const isInView = (part: Locator) =>
  part.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight + 1;
  });

test('a review teaches, has the score of History under any options, and a deleted game stays deleted', async () => {
  await setSettings(rig(), { pool: 'curated', strategy: 'entropy' });
  const game = await rig().openGame({ answer: 'mound', date: '2024-03-05' });
  for (const [i, word] of ['trace', 'bound', 'found', 'hound', 'mound'].entries()) {
    await game.count(i);
    await game.play(word);
  }
  await expect.poll(() => stored(rig(), 'games')).toMatchObject([{ skill: expect.any(Number) }]);
  await setSettings(rig(), { pool: 'all', strategy: 'best' });
  const panel = await rig().openPanel(game);
  await panel
    .getByTestId('review-row')
    .getByText(/FOUND left you in a trap/)
    .waitFor();
  await panel
    .getByTestId('scorecard')
    .getByRole('heading', { name: /^Sidle \d/ })
    .waitFor();
  await button(panel, 'Open all').click();
  await panel.getByTestId('words-left').nth(1).locator('summary').click();
  await panel.getByTestId('words-left').nth(1).getByRole('button', { name: 'wound' }).waitFor();
  const skill = await panel.getByTestId('review').locator('dd').first().textContent();

  await button(panel, 'History').click();
  await panel.getByTestId('games').getByText(`skill ${skill},`).waitFor();
  await button(panel, 'Review 5 Mar 2024').click();
  await chooseFromMenu(panel, 'Delete this game');
  await button(panel, 'Delete it').click();
  await panel.getByTestId('no-games').waitFor();
  // A played word stops being a refused one in the same write that would bring the game back.
  await panel.evaluate('chrome.storage.local.set({ refused: { version: 1, data: ["mound"] } })');
  await game.reload();
  await expect.poll(() => stored(rig(), 'refused')).toEqual([]);
  expect(await stored(rig(), 'games')).toEqual([]);
});

test('each game is kept with the help that the overlay or auto-play gave, in the order played', async () => {
  const unaided = await rig().openGame({ answer: 'trace', date: '2024-03-07' });
  await unaided.count(0);
  await unaided.play('trace');
  await expect.poll(() => stored(rig(), 'games')).toHaveLength(1);
  const shown = await rig().openGame({ answer: 'trace', date: '2024-03-06' });
  await shown.reveal();
  await shown.play('trace');
  await expect.poll(() => stored(rig(), 'games')).toHaveLength(2);
  const auto = await rig().openGame({ answer: 'mound', date: '2024-03-05' });
  await auto.count(0);
  await command(rig(), auto, { type: 'start-auto-play' });
  await expect
    .poll(() => stored(rig(), 'games'))
    .toMatchObject([
      { date: '2024-03-07', help: 'count' },
      { date: '2024-03-06', help: 'words' },
      { date: '2024-03-05', help: 'auto-play' },
    ]);
});

test('imported games are graded through a stopped worker, and their habit leads to a drill', async () => {
  const panel = await rig().openPanel(await rig().openOptions());
  await button(panel, 'History').click();
  await upload(panel, 'Import games', 'games.json', sampleGames('2024-03-05'));
  await panel.getByTestId('skill-chart').waitFor();
  await rig().stopWorker();
  await panel.getByTestId('grading').waitFor({ state: 'detached' });
  await panel.locator('[data-testid=habit][data-habit]').waitFor();
  await button(panel, /^Drill \d of these rows/).click();
  await panel.locator('.practice-board').waitFor();
});

test('2,001 games keep their count on one line, and what History says is in view', async () => {
  const panel = await rig().openPanel(await rig().openOptions());
  await panel.setViewportSize({ width: 320, height: 500 });
  await button(panel, 'History').click();
  const grade = { yardstick: YARDSTICK_VERSION, par: 3.5, rows: [{ cost: 0 }] };
  const game = { hard: false, rows: [rowFor('trace', 'trace')], skill: 100, luck: 99, grade };
  const games = Array.from({ length: 2001 }, (_, i) => ({ ...game, date: addDays('2021-06-19', i) }));
  await upload(panel, 'Import games', 'games.json', sampleExport(games));
  await panel.getByText(/^Added 2,001/).waitFor();
  // The message can be drawn before the statistics are.
  const totals = panel.getByText('2,001', { exact: true });
  await totals.nth(3).waitFor();
  const linesOfCounts = await totals.evaluateAll((counts) =>
    counts.map((count) => {
      const range = document.createRange();
      range.selectNodeContents(count);
      return range.getClientRects().length;
    }),
  );
  expect(new Set(linesOfCounts)).toEqual(new Set([1]));

  await panel.evaluate('scrollTo(0, 0)');
  await upload(panel, 'Import games', 'games.json', '{');
  await expect.poll(() => isInView(panel.getByText(/is not JSON/))).toBe(true);
  await chooseFromMenu(panel, 'Delete all');
  await expect.poll(() => isInView(button(panel, 'Delete all games'))).toBe(true);
});
