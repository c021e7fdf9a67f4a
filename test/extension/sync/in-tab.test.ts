// @vitest-environment happy-dom
import { db } from '../../../src/extension/database.ts';
import { syncInTab } from '../../../src/extension/sync/in-tab.ts';
import { settingsStore } from '../../../src/storage/settings.ts';
import browser, { resetBrowser } from '../fake-browser.ts';

vi.mock('webextension-polyfill', () => import('../fake-browser.ts'));

const consent = (sync) => db.update(settingsStore, (settings) => ({ ...settings, sync }));
const fetches = (...dates) => dates.map((date) => ({ kind: 'fetch', date }));

/** A tab whose worker hands out these steps, whatever the tab says it may fetch. */
function tabOn(puzzleDate, steps) {
  const fetched = [];
  browser.runtime.sendMessage.mockImplementation(async ({ type }) => {
    if (type !== 'sync-next') return {};
    return { res: steps.shift() ?? { kind: 'rest' } };
  });
  const fetchDaily = async (date) => {
    fetched.push(date);
    return { kind: 'answer', answer: 'crane' };
  };
  const open = new AbortController();
  onTestFinished(() => open.abort());
  syncInTab(puzzleDate, fetchDaily, open.signal);
  return { fetched };
}

beforeEach(async () => {
  resetBrowser();
  vi.useFakeTimers({ now: new Date(2024, 4, 5, 23, 59, 59) });
  await consent('on');
});
afterEach(() => vi.useRealTimers());

test.each([
  ['the daily game', '2024-05-05', ['2024-05-04', '2024-05-02']],
  ['an archive game', '2024-05-04', ['2024-05-02']],
  ['an older archive game', '2024-05-02', ['2024-05-04']],
  ['a game dated in the future', '2024-05-09', ['2024-05-04', '2024-05-02']],
])('on %s the tab itself refuses the open puzzle, today and later', async (_, puzzleDate, allowed) => {
  const { fetched } = tabOn(puzzleDate, fetches('2024-05-06', '2024-05-05', '2024-05-04', '2024-05-02'));
  await vi.runAllTimersAsync();
  expect(fetched).toEqual(allowed);
});

test('a tab left open past midnight still keeps clear of its own puzzle', async () => {
  const steps = [{ kind: 'wait', ms: 2000 }, ...fetches('2024-05-05', '2024-05-04')];
  const { fetched } = tabOn('2024-05-05', steps);
  await vi.runAllTimersAsync();
  expect(new Date().getDate()).toBe(6);
  expect(fetched).toEqual(['2024-05-04']);
});

test('turning sync off ends a pause, and leaves no timer', async () => {
  const { fetched } = tabOn('2024-05-05', [{ kind: 'wait', ms: 60_000 }, ...fetches('2024-05-04')]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(vi.getTimerCount()).toBe(1);
  await consent('off');
  await vi.advanceTimersByTimeAsync(0);
  expect([vi.getTimerCount(), fetched]).toEqual([0, []]);
});
