import { keptGames } from '../../../scripts/bench/kept-games.ts';
import { inside } from '../../../scripts/browser/inside.ts';
import { isGraded } from '../../../src/storage/games.ts';
import { useRig } from '../harness/use-rig.ts';
import { expectedHint, positionOf, shownHint } from './expected.ts';

const rig = useRig();
const DATE = '2024-05-05';

test('stopped after every row, the worker still sees a game through', async () => {
  const game = await rig().openGame({ answer: 'shore', date: DATE });
  const played = [];
  while (played.at(-1) !== 'shore') {
    await rig().stopWorker();
    const { count, word } = expectedHint(positionOf('shore', played));
    await expect.poll(() => game.count()).toBe(count);
    await game.reveal();
    await expect.poll(() => shownHint(game)).toEqual({ count, word });
    await rig().stopWorker();
    await game.play(word);
    played.push(word);
  }
  await rig().stopWorker();
  await expect.poll(() => inside(rig(), 'gamesStore')).toMatchObject([{ date: DATE }]);
});

test('a sleeping worker is woken by a row’s first letter, and again as the row turns', async () => {
  const game = await rig().openGame({ answer: 'shore', date: DATE, speed: 1 });
  await game.count();
  const page = await rig().extensionPage();
  await page.evaluate(() => {
    self.heard = [];
    chrome.runtime.onMessage.addListener(
      ({ type, data }) => void (type === 'warm-up' && heard.push(data.position)),
    );
  });
  await game.page.bringToFront();
  await rig().stopWorker();
  const empty = positionOf('shore', []);
  await game.page.keyboard.type('c');
  await expect.poll(() => page.evaluate('heard')).toEqual([empty]);
  await game.play('rane');
  await expect.poll(() => game.count()).toBe(expectedHint(positionOf('shore', ['crane'])).count);
  expect(await page.evaluate('heard')).toEqual([empty, empty]);
});

test.each(['tab', 'panel'])(
  'with only a %s open, new games are graded, even by a worker that is stopped',
  async (view) => {
    if (view === 'tab') await rig().openGame({ start: false });
    else await rig().openPage('sidepanel.html');
    await inside(rig(), 'addGames', keptGames(6));
    const graded = async () => (await inside(rig(), 'gamesStore')).filter(isGraded).length;
    await expect.poll(graded, { interval: 20 }).toBeGreaterThan(0);
    await rig().stopWorker();
    await expect.poll(graded, { timeout: 120_000 }).toBe(6);
  },
);
