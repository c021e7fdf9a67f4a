import type { GameTab } from '../../scripts/browser/game-tab.ts';
import { inContentScript } from '../../scripts/browser/inside.ts';
import { autoPlayResult, startAutoPlay } from './harness/auto-play.ts';
import { setSettings, snapshotOf, stored } from './harness/inspect.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

/** Starts it behind a dialog, where it has to wait. */
async function startHeld(game: GameTab) {
  await game.page.getByRole('button', { name: 'Help' }).click();
  await startAutoPlay(rig(), game);
}

it('plays the five words of sweep, from the panel and at the real pace', async () => {
  await setSettings(rig(), { strategy: 'sweep', pool: 'curated' });
  const game = await rig().openGame({ answer: 'jazzy', speed: 1 });
  await game.page.keyboard.type('xx');
  const panel = await rig().openPanel(game);
  await panel.getByRole('button', { name: 'Play it for me' }).click();
  await panel.getByRole('button', { name: 'Play to the end' }).click();
  await game.waitForRows(1);
  expect((await autoPlayResult(rig(), game)).words).toEqual([
    'quick',
    'brown',
    'shady',
    'cleft',
    'gimps',
    'jazzy',
  ]);
});

it('waits out a dialog that opens in mid-game', async () => {
  const game = await rig().openGame({ answer: 'vivid' });
  await game.page.evaluate(() => {
    const openHelp = () => document.getElementById('help-button').click();
    document.querySelector('[data-key="↵"]').addEventListener('click', openHelp, { once: true });
  });
  await startAutoPlay(rig(), game);
  await game.waitForRows(1);
  expect(await snapshotOf(rig(), game)).toMatchObject({ autoPlay: { running: true }, game: { typing: '' } });
  await game.overlay.getByText('Close the game’s dialog').waitFor();
  await game.closeDialog();
  expect(await autoPlayResult(rig(), game)).toMatchObject({ outcome: 'won', note: undefined });
});

it('waits while the game’s menu is open', async () => {
  const game = await rig().openGame({ answer: 'vivid' });
  await game.page.getByRole('button', { name: 'Menu' }).click();
  await startAutoPlay(rig(), game);
  await game.overlay.getByText('Close the game’s menu').waitFor();
  expect([await game.rows(), await game.typed()]).toEqual([[], '']);
  await game.page.locator('#nav-modal [aria-label=Close]').click();
  expect(await autoPlayResult(rig(), game)).toMatchObject({ outcome: 'won', note: undefined });
});

it('says why it stopped, in the overlay and the panel, until the player’s own next row', async () => {
  await setSettings(rig(), { strategy: 'sweep' });
  const game = await rig().openGame({ answer: 'jazzy', speed: 1 });
  const panel = await rig().openPanel(game);
  await startAutoPlay(rig(), game);
  await game.page.locator('[data-animation^=flip]').first().waitFor({ state: 'attached' });
  await game.page.keyboard.press('Shift');
  await game.count(1);
  const notes = () =>
    Promise.all(
      [game.overlay.getByTestId('remark'), panel.getByTestId('auto-play-note')].map((note) =>
        note.allTextContents(),
      ),
    );
  await expect.poll(notes).toEqual(Array(2).fill(['You pressed a key, so Sidle stopped.']));
  await game.waitForRows(1);
  await game.play('crane');
  await expect.poll(notes).toEqual([[], []]);
});

it('waits under an advertisement and in a hidden tab, and says which', async () => {
  const game = await rig().openGame({ answer: 'vivid', ad: 'dialog' });
  // A headless browser shows every tab, so the content script is told otherwise.
  const setHidden = (value: boolean) =>
    inContentScript(
      rig(),
      game.page,
      `Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`,
    );
  await startAutoPlay(rig(), game);
  await game.overlay.getByText('Close the game’s dialog').waitFor();
  await setHidden(true);
  await game.page.getByText('Continue to the game').click();
  await game.overlay.getByText('when the game’s tab is in view').waitFor();
  expect([await game.rows(), await game.typed()]).toEqual([[], '']);
  await setHidden(false);
  expect(await autoPlayResult(rig(), game)).toMatchObject({ outcome: 'won', note: undefined });
});

it('recovers from refused words, and blames only those', async () => {
  await setSettings(rig(), { strategy: 'sweep' });
  const game = await rig().openGame({ answer: 'mound', refuse: ['quick', 'brown'], speed: 4 });
  await startAutoPlay(rig(), game);
  expect(await autoPlayResult(rig(), game)).toMatchObject({ outcome: 'won', note: undefined });
  expect((await stored<string[]>(rig(), 'refused'))?.toSorted()).toEqual(['brown', 'quick']);
});

it.each<[string, (game: GameTab) => Promise<unknown>]>([
  ['Stop', (game) => game.overlay.getByTestId('stop').dispatchEvent('click')],
  ['any key', (game) => game.page.keyboard.press('Shift')],
])('stops on %s, and types nothing more', async (_, interrupt) => {
  const game = await rig().openGame({ answer: 'vivid' });
  await startHeld(game);
  await interrupt(game);
  await game.closeDialog();
  await game.reveal();
  expect([await autoPlayResult(rig(), game), await game.typed()]).toMatchObject([{ words: [] }, '']);
});

it('stops when the tab moves to another puzzle', async () => {
  const game = await rig().openGame({ answer: 'vivid' });
  await startHeld(game);
  await game.goTo('/games/wordle/2024-05-04');
  await game.start();
  await game.reveal();
  expect([await autoPlayResult(rig(), game), await game.typed()]).toMatchObject([{ words: [] }, '']);
});

it('says so when the options deny the game’s hard mode', async () => {
  await setSettings(rig(), { hardMode: 'off' });
  const game = await rig().openGame({ answer: 'wight', hard: true, rows: ['light'] });
  await startAutoPlay(rig(), game);
  expect(await autoPlayResult(rig(), game)).toMatchObject({
    words: ['light'],
    note: expect.stringContaining('hard mode'),
  });
});

it('stops at a key on another tab of the panel', async () => {
  const game = await rig().openGame({ answer: 'vivid' });
  const panel = await rig().openPanel(game);
  await startHeld(game);
  await panel.getByTestId('stop').waitFor();
  await panel.getByRole('button', { name: 'History' }).click();
  await panel.keyboard.press('a');
  expect(await autoPlayResult(rig(), game)).toMatchObject({
    words: [],
    note: expect.stringContaining('a key'),
  });
});

it('has its Stop in the collapsed overlay', async () => {
  const game = await rig().openGame({ answer: 'vivid' });
  await startHeld(game);
  await setSettings(rig(), { overlayCollapsed: true });
  await game.overlay.getByRole('button', { name: 'Stop playing' }).dispatchEvent('click');
  await game.overlay.getByRole('button', { name: 'Show Sidle' }).waitFor();
  expect((await snapshotOf(rig(), game)).autoPlay).toEqual({ running: false });
});

it('says that a reload ended it, once', async () => {
  const game = await rig().openGame({ answer: 'vivid', rows: ['crane'] });
  await startHeld(game);
  await game.reload();
  await game.overlay.getByText('The page was reloaded').waitFor();
  expect(await game.page.evaluate('sessionStorage.length')).toBe(0);
  await game.reload();
  await game.count();
  expect(await game.overlay.getByTestId('remark').count()).toBe(0);
});
