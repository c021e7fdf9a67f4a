import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { GameTab } from '../../../scripts/browser/game-tab.ts';
import { bestSuggestion, button, coachAt, enter } from '../../../scripts/browser/panel.ts';
import { analyse } from '../../../src/coach/analyse.ts';
import { simulate } from '../../../src/solver/play.ts';
import { outcomeOf } from '../../../src/wordle/position.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

/** Clicks the panel's first suggestion, and then its Submit, for so many rows or to the end. */
async function follow(panel: Page, game: GameTab, upTo = 6): Promise<string[]> {
  let rows = await game.rows();
  while (outcomeOf(rows) === 'playing' && rows.length < upTo) {
    const best = await bestSuggestion(panel, rows.length);
    await best.click();
    await button(panel.getByTestId('suggestions'), /^Submit/).click();
    await game.waitForRows(rows.length + 1);
    rows = await game.rows();
  }
  return rows.map(({ word }) => word);
}

async function choose(options: Page, strategy: string): Promise<void> {
  await options.bringToFront();
  await options.getByLabel('Strategy', { exact: true }).selectOption(strategy);
}

test.each([
  { answer: 'geese', hard: false },
  { answer: 'vivid', hard: true },
])(
  'the panel wins $answer (hard: $hard), through a reload and a stopped worker',
  async ({ answer, hard }) => {
    const game = await rig().openGame({ answer, hard });
    const panel = await rig().openPanel(game);
    await follow(panel, game, 1);
    await game.reload();
    await rig().stopWorker();
    const path = await follow(panel, game);
    expect(path.at(-1)).toBe(answer);
    await panel.getByText(`Solved in ${path.length}`).waitFor();
  },
);

test('a change of strategy and of Curated mode reaches an open panel and overlay at once', async () => {
  const options = await rig().openOptions();
  const game = await rig().openGame({ answer: 'mound' });
  const panel = await rig().openPanel(game);
  expect(await game.count()).toBeGreaterThan(12_000);
  await choose(options, 'Frequency');
  await options.getByRole('switch', { name: 'Curated mode' }).check();
  await game.page.bringToFront();
  await expect.poll(() => game.count()).toBe(2315);
  await panel.locator('[data-strategy=frequency]').waitFor();
  await panel.locator('[data-count="2315"]').waitFor();
  expect(await follow(panel, game)).toEqual(['slate', 'crony', 'bound', 'found', 'hound', 'mound']);

  await choose(options, 'Entropy');
  const second = await rig().openGame({ answer: 'mound' });
  expect(await follow(panel, second)).toEqual(['raise', 'mulch', 'mound']);
});

test('a game lost by following a weak strategy ends without its answer', async () => {
  const answer = ['watch', 'wound', 'wight', 'joker', 'waste', 'taunt'].find(
    (word) => !simulate(word, { strategy: 'frequency', pool: 'curated' }).solved,
  ) as string;
  const options = await rig().openOptions();
  await choose(options, 'Frequency');
  await options.getByRole('switch', { name: 'Curated mode' }).check();
  const game = await rig().openGame({ answer });
  const panel = await rig().openPanel(game);
  expect(await follow(panel, game)).not.toContain(answer);
  await panel.getByTestId('review').waitFor();
  expect((await panel.content()).toLowerCase()).not.toContain(answer);
  await button(panel, 'Show what I missed').click();
  await panel.locator('.word-cloud').getByText(answer).first().waitFor();
});

test('Curated mode widens when no curated word fits, and says so', async () => {
  await (await rig().openOptions()).getByRole('switch', { name: 'Curated mode' }).check();
  const game = await rig().openGame({ answer: 'kazoo', rows: ['crane', 'kapok'] });
  const panel = await rig().openPanel(game);
  await panel.getByTestId('widened').waitFor();
  expect((await follow(panel, game)).at(-1)).toBe('kazoo');
});

test('the panel follows the active tab', async () => {
  const first = await rig().openGame({ answer: 'mound', date: '2024-03-05', rows: ['crane'] });
  const second = await rig().openGame({ answer: 'abbey', date: '2024-03-06', rows: ['split', 'dough'] });
  const panel = await rig().openPanel(second);
  expect(await (await coachAt(panel, 2)).getAttribute('data-position')).toBe(
    '2024-03-06 normal split=xxxxx dough=xxxxx',
  );
  await first.page.bringToFront();
  expect(await (await coachAt(panel, 1)).getAttribute('data-position')).toBe('2024-03-05 normal crane=xxxgx');
  await rig().openOptions();
  await panel.getByTestId('no-game').waitFor();
});

test("the popup's reveals win a game, asking before the last", async () => {
  const game = await rig().openGame({ answer: 'mound', rows: ['crane', 'split', 'bough', 'wound'] });
  const popup = await rig().openPopup(game);
  await popup.getByTestId('count').waitFor();
  for (let rows = 4; outcomeOf(await game.rows()) === 'playing'; rows++) {
    const { givesAway } = analyse({ rows: await game.rows() });
    await popup.locator(`[data-rows="${rows}"]`).waitFor();
    await button(popup, 'Reveal best guess').click();
    expect(await popup.getByTestId('best-guess').count()).toBe(givesAway ? 0 : 1);
    if (givesAway) await popup.getByTestId('confirm').click();
    await popup.locator('[data-final=true]').waitFor();
    await button(popup, 'Type it').click();
    await button(popup, /^Submit/).click();
    await game.waitForRows(rows + 1);
  }
  expect(outcomeOf(await game.rows())).toBe('won');
});

test('the popup opens the panel and the options', async () => {
  const game = await rig().openGame();
  let popup = await rig().openPopup(game);
  // The click closes the popup, which may be before it is acknowledged.
  const click = (name: string) =>
    button(popup, name)
      .click()
      .catch(() => expect(popup.isClosed()).toBe(true));
  await coachAt(await rig().viewOpenedBy('sidepanel.html', () => click('Open the panel')), 0);
  await expect.poll(() => popup.isClosed()).toBe(true);
  popup = await rig().openPopup(game);
  const options = await rig().viewOpenedBy('options.html', () => click('Options'));
  await options.getByText('not affiliated').waitFor();
});

test('a favourite opener is checked, and then suggested first', async () => {
  const options = await rig().openOptions();
  await enter(options, 'Favourite opener', 'qqqq');
  await options.locator('[aria-invalid=true]').waitFor();
  await enter(options, 'Favourite opener', 'Adieu');
  await options.getByText('Sidle will open with ADIEU.').waitFor();
  expect(await (await rig().openGame()).reveal()).toBe('adieu');
});
