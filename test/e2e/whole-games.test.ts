import type { GameTab } from '../../scripts/browser/game-tab.ts';
import { ACCEPTED_WORDS } from '../../src/solver/words/lists.ts';
import { outcomeOf, wordsThatFit } from '../../src/wordle/position.ts';
import { stored } from './harness/inspect.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

async function expectRightCount(game: GameTab) {
  expect(await game.count()).toBe(wordsThatFit(ACCEPTED_WORDS, await game.rows()).length);
}

async function followHints(game: GameTab) {
  while (outcomeOf(await game.rows()) === 'playing') {
    await expectRightCount(game);
    expect(await game.overlay.getByTestId('best-guess').count()).toBe(0);
    await game.play(await game.reveal());
  }
  return outcomeOf(await game.rows());
}

it('waits for Play, then wins by its own hints and keeps the game', async () => {
  const game = await rig().openGame({ answer: 'mound', date: '2024-05-04', start: false });
  await game.overlay.waitFor({ state: 'attached' });
  expect(await game.overlay.locator('aside').count()).toBe(0);
  await game.start();
  expect(await followHints(game)).toBe('won');
  await game.overlay.locator('[data-status=won]').waitFor();
  await expect
    .poll(() => stored(rig(), 'games'))
    .toMatchObject([{ date: '2024-05-04', rows: await game.rows() }]);
});

it.each([
  ['abbey', ['babes', 'kebab']],
  ['mamma', ['madam']],
  ['abide', ['speed']],
])('wins %s through repeated letters', async (answer, rows) => {
  expect(await followHints(await rig().openGame({ answer, rows, dark: true, highContrast: true }))).toBe(
    'won',
  );
});

it('loses a game that was past saving, and does not name the answer', async () => {
  const game = await rig().openGame({ answer: 'dight', rows: ['fight', 'fight', 'fight', 'fight', 'fight'] });
  expect(await followHints(game)).toBe('lost');
  await game.overlay.locator('[data-status=lost]').waitFor();
  expect(await game.overlay.locator('aside').innerHTML()).not.toMatch(/dight/i);
});

it('asks before it gives the game away', async () => {
  const game = await rig().openGame({ answer: 'abbey', rows: ['crane', 'babes', 'kebab'] });
  await game.overlay.getByTestId('reveal').click();
  await game.overlay.getByTestId('confirm').waitFor();
  expect(await game.overlay.locator('aside').innerHTML()).not.toMatch(/abbey/i);
});

it('at the real pace, counts a row only when its last tile has its colour', async () => {
  const game = await rig().openGame({ answer: 'abide', speed: 1 });
  // The game's word list withdraws the advice for a moment when it first comes.
  await expect.poll(() => stored(rig(), 'gameList')).toBeDefined();
  await expect.poll(() => game.count()).toBe(rig().site.words.length);
  const colouredWhenCounted = game.page.evaluate(
    () =>
      new Promise((resolve) => {
        const root = document.querySelector('sidle-overlay').shadowRoot;
        const coloured = '[data-testid=tile]:not([data-state=tbd], [data-state=empty])';
        new MutationObserver(() => {
          if (!root.querySelector('[data-rows="0"]')) resolve(document.querySelectorAll(coloured).length);
        }).observe(root, { subtree: true, childList: true, attributes: true });
      }),
  );
  await game.play('speed');
  expect(await colouredWhenCounted).toBe(5);
});

it('picks a game up after a reload, never advising on a part of its rows', async () => {
  const game = await rig().openGame({ answer: 'vivid', rows: ['crane', 'moist', 'build'] });
  rig().site.page.speed = 1;
  await game.page.reload();
  await game.overlay.waitFor({ state: 'attached' });
  const seen = await game.page.evaluateHandle(() => {
    const root = document.querySelector('sidle-overlay').shadowRoot;
    const rows = new Set();
    new MutationObserver(() => {
      for (const count of root.querySelectorAll<HTMLElement>('[data-rows]')) rows.add(count.dataset.rows);
    }).observe(root, { subtree: true, childList: true, attributes: true });
    return rows;
  });
  await game.start();
  await expectRightCount(game);
  expect(await seen.evaluate((rows) => [...rows])).toEqual(['3']);
  expect(await followHints(game)).toBe('won');
});

it('keeps two tabs’ games apart', async () => {
  const games = [
    await rig().openGame({ answer: 'pluck', date: '2024-01-01', rows: ['crane'] }),
    await rig().openGame({ answer: 'ghost', date: '2024-01-02', rows: ['audio'] }),
  ];
  for (const game of games) {
    await game.page.bringToFront();
    await expectRightCount(game);
    await game.play(await game.reveal());
  }
  for (const game of games) {
    await game.page.bringToFront();
    expect(await followHints(game)).toBe('won');
  }
});
