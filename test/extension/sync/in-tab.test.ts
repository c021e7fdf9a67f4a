// @vitest-environment happy-dom
import { db } from '../../../src/extension/database.ts';
import { syncInTab } from '../../../src/extension/sync/in-tab.ts';
import { syncNow } from '../../../src/extension/sync/record.ts';
import { changeSettings } from '../../../src/storage/settings.ts';
import browser, { resetBrowser } from '../fake-browser.ts';

vi.mock('webextension-polyfill', () => import('../fake-browser.ts'));

/** A tab whose worker replies to each sync with the next of these pauses. Gives how many syncs it has asked for. */
async function tabOn(puzzle, pauses = []) {
  let syncs = 0;
  browser.runtime.sendMessage.mockImplementation(async ({ type }) =>
    type === 'sync' ? { res: pauses[syncs++] ?? 0 } : {},
  );
  const open = new AbortController();
  onTestFinished(() => open.abort());
  await syncInTab(puzzle, open.signal);
  return (afterMs = 0) => vi.advanceTimersByTimeAsync(afterMs).then(() => syncs);
}

function askedToGet(date) {
  const message = {
    id: 1,
    type: 'site-get',
    timestamp: 0,
    data: { path: `/svc/games/${date}`, dates: [date] },
  };
  return new Promise((reply) =>
    browser.runtime.onMessage.emit(message, { id: 'sidle' }, reply)[0]?.then?.(reply),
  );
}

beforeEach(() => {
  resetBrowser();
  vi.useFakeTimers({ now: new Date(2024, 4, 5, 23, 59, 59) });
});

test.each([
  ['the daily game', '2024-05-05', 0, ['2024-05-04', '2024-05-02']],
  ['the daily game after midnight', '2024-05-05', 2000, ['2024-05-04', '2024-05-02']],
  ['an archive game', '2024-05-04', 0, ['2024-05-02']],
  ['a game dated in the future', '2024-05-09', 0, ['2024-05-04', '2024-05-02']],
])('on %s the tab itself refuses the open puzzle, today and later', async (_, puzzle, laterMs, allowed) => {
  const fetch = vi.fn(async () => new Response('[]'));
  vi.stubGlobal('fetch', fetch);
  await (await tabOn(puzzle))(laterMs);
  for (const date of ['2024-05-06', '2024-05-05', '2024-05-04', '2024-05-02']) await askedToGet(date);
  expect(fetch.mock.calls.map(([url]) => url.slice(-10))).toEqual(allowed);
});

test('a tab asks for a sync on consent, after a pause and at a press, and otherwise keeps no timer', async () => {
  const syncs = await tabOn('2024-05-05', [60_000]);
  expect(await syncs()).toBe(0);
  await changeSettings(db, { syncGames: 'on' });
  await changeSettings(db, { pool: 'all' });
  expect([await syncs(59_000), await syncs(1000)]).toEqual([1, 2]);
  await syncNow(db);
  expect([await syncs(), vi.getTimerCount()]).toEqual([3, 0]);
});
