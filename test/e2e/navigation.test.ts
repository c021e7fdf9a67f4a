import type { CDPSession } from 'playwright-core';
import type { GameTab } from '../../scripts/browser/game-tab.ts';
import { CREATE_PATH, GAME_PATH, ORIGIN } from '../../scripts/stand-in/site.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { snapshotOf, stored } from './harness/inspect.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

async function expectPuzzle(game: GameTab, date: string | undefined, ...words: string[]) {
  const shown = async () => {
    const state = (await snapshotOf(rig(), game))?.game;
    return state?.kind === 'board' && [state.position.date, ...state.position.rows.map(({ word }) => word)];
  };
  await expect.poll(shown).toEqual([date, ...words]);
}

function lastPuzzleLoaded() {
  return rig().site.requests.findLast(({ own }) => own)?.dates[0] ?? '';
}

it('keeps the day’s puzzle past midnight, and takes the new one after a reload', async () => {
  let session: CDPSession;
  const moveTo = (timezoneId: string) => session.send('Emulation.setTimezoneOverride', { timezoneId });
  const game = await rig().openGame({
    answer: 'abide',
    rows: ['speed'],
    prepare: async (page) => {
      session = await rig().context.newCDPSession(page);
      await moveTo('Etc/GMT+12');
    },
  });
  const date = lastPuzzleLoaded();
  await expectPuzzle(game, date, 'speed');
  // The same hour, one day later.
  await moveTo('Etc/GMT-12');
  await game.play('abide');
  await expect.poll(() => stored(rig(), 'games')).toMatchObject([{ date }]);
  await game.reload();
  expect(lastPuzzleLoaded() >= addDays(date, 1)).toBe(true);
  await expectPuzzle(game, lastPuzzleLoaded());
});

it('follows the tab to an archive game, back and forward without a page load', async () => {
  const game = await rig().openGame({ answer: 'abide', rows: ['speed'] });
  const today = lastPuzzleLoaded();
  await game.goTo('/games/wordle/archive');
  await game.overlay.waitFor({ state: 'detached' });
  await game.goTo('/games/wordle/2024-05-04');
  await game.start();
  await game.play('crane');
  await expectPuzzle(game, '2024-05-04', 'crane');
  await game.page.evaluate(() => history.go(-2));
  await game.start();
  await expectPuzzle(game, today, 'speed');
  await game.page.evaluate(() => history.go(2));
  await game.start();
  await expectPuzzle(game, '2024-05-04', 'crane');
});

it('does not give the last puzzle’s board the next puzzle’s date', async () => {
  const game = await rig().openGame({ answer: 'abide', date: '2024-05-04', rows: ['abide'] });
  await expectPuzzle(game, '2024-05-04', 'abide');
  await game.page.evaluate(() => history.pushState(null, '', '/games/wordle/2024-05-05'));
  await expectPuzzle(game, undefined, 'abide');
  await game.goTo('/games/wordle/2024-05-05');
  await game.start();
  await expectPuzzle(game, '2024-05-05');
  await expect.poll(() => stored(rig(), 'games')).toMatchObject([{ date: '2024-05-04' }]);
});

it('comes back with the page from another page', async () => {
  const game = await rig().openGame({ answer: 'abide', date: '2024-05-04', rows: ['speed'] });
  await game.count();
  await game.page.goto(`${ORIGIN}/crosswords`);
  await game.page.goBack({ waitUntil: 'commit' });
  // Restored from the back-forward cache it still has its board; loaded afresh it offers Continue.
  await expect.poll(() => snapshotOf(rig(), game)).toBeDefined();
  if ((await snapshotOf(rig(), game))?.game.kind === 'waiting') await game.start();
  await expectPuzzle(game, '2024-05-04', 'speed');
  await game.page.keyboard.type('diary\n');
  await expectPuzzle(game, '2024-05-04', 'speed', 'diary');
});

it('starts on the archive’s listing, and stays off the form that makes a puzzle and the site’s other games', async () => {
  const game = await rig().openGame({ path: '/games/wordle/archive', start: false });
  await expect.poll(() => snapshotOf(rig(), game)).toMatchObject({ game: { kind: 'none' } });
  for (const path of [CREATE_PATH, '/games/bonus/wordle-in-one/2024-05-04']) {
    await game.goTo(path);
    if (path !== CREATE_PATH) await game.start();
    expect([await snapshotOf(rig(), game), await game.overlay.count()]).toMatchObject([
      { game: { kind: 'none' } },
      0,
    ]);
  }
  await game.goTo(GAME_PATH);
  await game.start();
  expect(await game.count()).toBeGreaterThan(12_000);
  const loaded = await rig().openGame({ path: '/games/bonus/wordle-in-one/2024-05-04' });
  expect([await snapshotOf(rig(), loaded), await loaded.overlay.count()]).toEqual([undefined, 0]);
});

it('follows the form that makes a puzzle to that puzzle, without a page load', async () => {
  const game = await rig().openGame({ path: CREATE_PATH, start: false });
  await expect.poll(() => snapshotOf(rig(), game)).toMatchObject({ game: { kind: 'none' } });
  expect(await game.overlay.count()).toBe(0);
  await game.goTo(`${CREATE_PATH}/six`);
  await game.start();
  await game.play('planet');
  expect(await game.count()).toBeGreaterThan(0);
  expect((await snapshotOf(rig(), game))?.game).toMatchObject({ position: { custom: 6 } });
});
