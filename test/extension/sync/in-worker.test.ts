import { db } from '../../../src/extension/database.ts';
import { nextSyncStep, noteOpenPuzzle, recordReply } from '../../../src/extension/sync/in-worker.ts';
import { progressOf, syncStore, watchSync } from '../../../src/extension/sync/progress.ts';
import { addPastAnswers } from '../../../src/games/past-answers.ts';
import { pastAnswersStore } from '../../../src/storage/past-answers.ts';
import { settingsStore } from '../../../src/storage/settings.ts';
import browser, { resetBrowser } from '../fake-browser.ts';

vi.mock('webextension-polyfill', () => import('../fake-browser.ts'));

const TODAY = '2021-06-29';
const ANSWER = { kind: 'answer', answer: 'crane' };
const consent = (sync) => db.update(settingsStore, (settings) => ({ ...settings, sync }));
const progress = async () => progressOf('on', await db.get(syncStore), await db.get(pastAnswersStore), TODAY);

/** Plays one tab until it rests. Each request is given with how long the tab waited before it. */
async function syncWith(replies = [], tabId = 1, puzzle = TODAY) {
  const requests = [];
  for (let waited = 0; ; ) {
    const step = await nextSyncStep(tabId, puzzle, TODAY);
    if (step.kind === 'rest') return requests;
    if (step.kind === 'wait') {
      waited += step.ms;
      vi.advanceTimersByTime(step.ms);
      continue;
    }
    await recordReply(tabId, step.date, replies[requests.length] ?? ANSWER);
    requests.push({ day: Number(step.date.slice(-2)), waited });
    waited = 0;
  }
}

beforeEach(async () => {
  resetBrowser();
  vi.useFakeTimers();
  await consent('on');
});
afterEach(() => vi.useRealTimers());

test.each(['unasked', 'off'])('nothing is fetched while sync is %s', async (sync) => {
  await consent(sync);
  expect(await syncWith()).toEqual([]);
});

test('the missing days are fetched newest first, under two a second', async () => {
  await addPastAnswers(db, [{ date: '2021-06-25', answer: 'abbey' }]);
  expect(await progress()).toMatchObject({ phase: 'no-game', total: 10, known: 1, left: 9 });
  const requests = await syncWith();
  expect(requests.map(({ day }) => day)).toEqual([28, 27, 26, 24, 23, 22, 21, 20, 19]);
  expect(requests.slice(1).every(({ waited }) => waited > 500)).toBe(true);
  expect(await progress()).toMatchObject({ phase: 'done', known: 10, left: 0 });
});

test.each([
  ['busy', [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]],
  ['offline', [2, 4, 8, 16, 30, 30, 30, 30, 30, 30]],
])('while %s the same day is tried ever more slowly, and then the pace returns', async (kind, seconds) => {
  const requests = await syncWith(new Array(10).fill({ kind }));
  expect(requests.slice(1, 11)).toEqual(seconds.map((each) => ({ day: 28, waited: each * 1000 })));
  expect(requests[11]).toEqual({ day: 27, waited: 520 });
});

test('a pause that the game asks for binds every tab', async () => {
  await nextSyncStep(1, TODAY, TODAY);
  await recordReply(1, '2021-06-28', { kind: 'busy', retryAfterMs: 90_000 });
  expect((await progress()).phase).toBe('waiting');
  expect((await syncWith([], 2))[0]).toEqual({ day: 28, waited: 90_000 });
});

test.each(['refused', 'changed'])('a reply that is %s stops it, with what it has', async (kind) => {
  expect(await syncWith([ANSWER, { kind }])).toHaveLength(2);
  expect(await progress()).toMatchObject({ phase: 'stopped', known: 1, trouble: expect.any(String) });
});

test('one missing day is passed over, and three stop it', async () => {
  const missing = { kind: 'missing' };
  const requests = await syncWith([missing, ANSWER, missing, missing]);
  expect(requests.map(({ day }) => day)).toEqual([28, 27, 26, 25]);
  expect((await progress()).phase).toBe('stopped');
});

test('a missing day is asked for again on the next day, and not before', async () => {
  await syncWith([{ kind: 'missing' }]);
  expect(await syncWith()).toEqual([]);
  expect(await progress()).toMatchObject({ phase: 'done', gaps: 1 });
  await addPastAnswers(db, [{ date: TODAY, answer: 'abbey' }]);
  vi.advanceTimersByTime(86_400_000);
  expect(await nextSyncStep(1, '2021-06-30', '2021-06-30')).toEqual({ kind: 'fetch', date: '2021-06-28' });
});

test('a long pause is told with its end, even once the game is closed', async () => {
  vi.setSystemTime(new Date(2021, 5, 29, 22));
  await nextSyncStep(1, TODAY, TODAY);
  await recordReply(1, '2021-06-28', { kind: 'busy', retryAfterMs: 3.5 * 3_600_000 });
  expect((await progress()).trouble).toMatch(/wait until 0?1.30.* on 30 Jun 2021/);
  await db.update(syncStore, (record) => ({ ...record, lease: null }));
  expect(await progress()).toMatchObject({ phase: 'no-game', trouble: expect.stringContaining('until') });
});

test('a second tab waits while the first is there, and takes over when it has gone', async () => {
  browser.tabs.sendMessage.mockResolvedValue({ res: TODAY });
  await nextSyncStep(1, TODAY, TODAY);
  vi.advanceTimersByTime(10_000);
  expect((await nextSyncStep(2, TODAY, TODAY)).kind).toBe('wait');
  browser.tabs.sendMessage.mockRejectedValue(new Error('No tab'));
  expect(await nextSyncStep(2, TODAY, TODAY)).toEqual({ kind: 'fetch', date: '2021-06-28' });
});

test("another tab's open puzzle is left alone until that tab leaves it", async () => {
  await noteOpenPuzzle(2, '2021-06-28');
  browser.tabs.sendMessage.mockResolvedValue({ res: '2021-06-28' });
  expect((await syncWith()).map(({ day }) => day)).not.toContain(28);
  browser.tabs.sendMessage.mockResolvedValue(undefined);
  expect(await syncWith()).toMatchObject([{ day: 28 }]);
});

test('a reply that is sent twice counts once', async () => {
  await nextSyncStep(1, TODAY, TODAY);
  await recordReply(1, '2021-06-28', { kind: 'busy' });
  await recordReply(1, '2021-06-28', { kind: 'busy' });
  expect((await db.get(syncStore)).failures).toBe(1);
});

test.each([2, 365 * 24])(
  'a clock put back by %i hours neither stalls it nor cuts a pause short',
  async (hours) => {
    await nextSyncStep(1, TODAY, TODAY);
    await recordReply(1, '2021-06-28', { kind: 'busy', retryAfterMs: 90_000 });
    vi.setSystemTime(Date.now() - hours * 3_600_000);
    expect((await syncWith([], 2)).slice(0, 2)).toEqual([
      { day: 28, waited: 90_000 },
      { day: 27, waited: 520 },
    ]);
  },
);

test('an archive game fetches the days before its own, then those after, and says what is left', async () => {
  const requests = await syncWith([], 1, '2021-06-22');
  expect(requests.map(({ day }) => day)).toEqual([21, 20, 19, 28, 27, 26, 25, 24, 23]);
  expect(await progress()).toMatchObject({ phase: 'held', left: 1 });
});

test('it is said to be running only while a tab keeps at it', async () => {
  const phases = [];
  watchSync(db, ({ phase }) => phase === phases.at(-1) || phases.push(phase), new AbortController().signal);
  await vi.advanceTimersByTimeAsync(0);
  await nextSyncStep(1, TODAY, TODAY);
  await recordReply(1, '2021-06-28', ANSWER);
  await vi.advanceTimersByTimeAsync(6000);
  expect(phases).toEqual(['no-game', 'running', 'no-game']);
});

test('with no room to save, no request is handed out', async () => {
  browser.storage.local.isFull = true;
  await expect(nextSyncStep(1, TODAY, TODAY)).rejects.toThrow('full');
});
