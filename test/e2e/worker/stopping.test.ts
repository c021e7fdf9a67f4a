import { inside } from '../../../scripts/browser/inside.ts';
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

test('a sleeping worker is woken while the row is still turning', async () => {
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
  await game.play('crane');
  await expect.poll(() => game.count()).toBe(expectedHint(positionOf('shore', ['crane'])).count);
  expect(await page.evaluate('heard')).toEqual([positionOf('shore', [])]);
});
