import { clientsPage, inside } from '../../../scripts/browser/inside.ts';
import { useRig } from '../harness/use-rig.ts';
import { expectedHint, expectOnlyOwnCounts, positionOf, recordCounts, shownHint } from './expected.ts';

const rig = useRig();
const DATE = '2024-05-05';

test('rows played faster than the search never show an earlier count', async () => {
  const words = ['fuzzy', 'mummy', 'vivid', 'kayak', 'jiffy'];
  const game = await rig().openGame({ answer: 'shore', date: DATE, speed: 100 });
  await game.count();
  await recordCounts(game);
  await game.play(...words);
  await expect.poll(() => game.count()).toBe(expectedHint(positionOf('shore', words)).count);
  await expectOnlyOwnCounts(game, 'shore', words, DATE);
});

test('options changed mid-search withdraw the advice, and only the newest options answer', async () => {
  await inside(rig(), 'changeSettings', { overlayShows: 'guess' });
  const position = positionOf('shore', ['fuzzy']);
  const game = await rig().openGame({ answer: 'shore', date: DATE, rows: ['fuzzy'] });
  const page = await clientsPage(rig());
  const pairs = await page.evaluate(async (position) => {
    const [pairs, watching] = [[], new AbortController()];
    let chosen = 'best';
    let onReady = () => {};
    const onChanged = ({ settings }) => (chosen = settings?.newValue.data.strategy ?? chosen);
    chrome.storage.local.onChanged.addListener(onChanged);
    const note = ({ result }) => result && onReady(pairs.push([chosen, result.strategy]));
    sidle.watchAdvice(position, note, watching.signal);
    for (const strategy of ['minimax', 'best', 'frequency', 'best', 'entropy', 'blend', 'best']) {
      while (pairs.at(-1)?.[0] !== chosen) await new Promise((resolve) => (onReady = resolve));
      await sidle.changeSettings({ strategy });
    }
    await sidle.changeSettings({ strategy: 'minimax', pool: 'curated' });
    watching.abort();
    chrome.storage.local.onChanged.removeListener(onChanged);
    return pairs;
  }, position);
  expect(pairs.length).toBeGreaterThan(3);
  expect(pairs).toEqual(pairs.map(([chosen]) => [chosen, chosen]));
  await expect
    .poll(() => shownHint(game))
    .toEqual(expectedHint(position, { strategy: 'minimax', pool: 'curated' }));
});
