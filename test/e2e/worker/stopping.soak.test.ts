import fc from 'fast-check';
import { clientsPage, inside } from '../../../scripts/browser/inside.ts';
import { analyse } from '../../../src/coach/analyse.ts';
import { useRig } from '../harness/use-rig.ts';
import { positionOf, shownHint } from './expected.ts';

const rig = useRig();
const DATE = '2024-05-05';

/** Poor first rows, which leave many words and so a long search. */
const LONG_SEARCHES = ['fuzzy', 'mummy', 'kayak', 'vivid', 'puppy', 'jiffy', 'queue', 'booby'];

test('stopped 50 times in the middle of a search, it gives the same advice without a click', async () => {
  await inside(rig(), 'changeSettings', { overlayShows: 'guess' });
  const page = await clientsPage(rig());
  // A client closes its own port after the final result, so any that the worker drops was mid-search.
  await page.evaluate(() => {
    const connect = chrome.runtime.connect.bind(chrome.runtime);
    self.seen = { stops: 0, searching: false, final: undefined };
    chrome.runtime.connect = (options) => {
      const port = connect(options);
      port.onMessage.addListener(({ final }) => Object.assign(seen, { searching: !final }));
      port.onDisconnect.addListener(() => {
        Object.assign(seen, { stops: seen.stops + Number(seen.searching), searching: false });
      });
      return port;
    };
  });
  const moments = fc.sample(fc.noBias(fc.nat(60)), { seed: 6, numRuns: 1000 });
  const stops = () => page.evaluate('seen.stops');

  for (let round = 0; (await stops()) < 50; round++) {
    const first = LONG_SEARCHES[round % LONG_SEARCHES.length];
    const position = positionOf('shore', [first]);
    const game = await rig().openGame({ answer: 'shore', date: DATE });
    await game.count();
    await game.play(first);
    await page.evaluate((position) => {
      Object.assign(seen, { searching: false, final: undefined });
      void sidle.finalAdvice(position, new AbortController().signal).then((final) => (seen.final = final));
    }, position);

    for (const goal = (await stops()) + 10; (await stops()) < goal; ) {
      await expect.poll(() => page.evaluate('seen.searching || !!seen.final'), { interval: 5 }).toBe(true);
      if (await page.evaluate('!!seen.final')) break;
      await page.waitForTimeout(moments.pop());
      await rig().stopWorker();
    }

    const { candidates: _, nudges: __, ...advice } = analyse(position);
    await expect.poll(() => page.evaluate('seen.final')).toEqual(advice);
    await expect
      .poll(() => shownHint(game))
      .toEqual({ count: advice.count, word: advice.suggestions[0].word });
    await game.page.close();
  }
});
