import { totalsOf } from '../../../scripts/stand-in/account.ts';
import { FAULTS, json, ORIGIN, StandIn } from '../../../scripts/stand-in/site.ts';
import { db } from '../../../src/extension/database.ts';
import { syncThrough } from '../../../src/extension/sync/in-worker.ts';
import { noteOpenPuzzle } from '../../../src/extension/sync/open-games.ts';
import { changeSync, puzzlesStore, syncNow, syncStore } from '../../../src/extension/sync/record.ts';
import { deleteGames } from '../../../src/games/history.ts';
import { gamesStore, totalsStore } from '../../../src/storage/games.ts';
import { pastAnswersStore } from '../../../src/storage/past-answers.ts';
import { changeSettings } from '../../../src/storage/settings.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate } from '../../../src/wordle/dates.ts';
import browser, { resetBrowser } from '../fake-browser.ts';
import { accountWith, expectedLines, linesOf, USER_ID } from './accounts.ts';

vi.mock('webextension-polyfill', () => import('../fake-browser.ts'));

const TODAY = addDays(FIRST_PUZZLE_DATE, 100);
const ago = (days) => addDays(TODAY, -days);
let site: StandIn;
/** What each open tab says of itself. These tabs would fetch anything, so the worker's own checks are what is tested. */
let tabs: Map<number, { puzzle: string; today?: string }>;

function open(tabId, puzzle, today?) {
  tabs.set(tabId, { puzzle, today });
  return noteOpenPuzzle(tabId, puzzle);
}

function turnTo(date) {
  vi.setSystemTime(`${date}T12:00`);
  site.today = date;
  return open(1, date);
}

async function sync(...tabIds) {
  let isDone = false;
  const all = Promise.all((tabIds.length ? tabIds : [1]).map(syncThrough)).finally(() => (isDone = true));
  while (!isDone) await vi.advanceTimersByTimeAsync(250);
  return (await all)[0];
}

const history = async () => linesOf(await db.get(gamesStore));
const trouble = async () => (await db.get(syncStore)).trouble;
const answerCount = async () => (await db.get(pastAnswersStore)).length;
const pauses = () => site.calls().flatMap(({ time }, i, all) => (i ? time - all[i - 1].time : []));
const deleteAll = async () =>
  deleteGames(
    db,
    (await db.get(gamesStore)).map(({ id }) => id),
  );

beforeEach(async () => {
  resetBrowser();
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] });
  site = new StandIn();
  site.account = accountWith(site, 70, TODAY);
  tabs = new Map();
  browser.tabs.sendMessage.mockImplementation(async (tabId, { type, data }) => {
    const { puzzle, today = localDate() } = tabs.get(tabId);
    if (type === 'which-puzzle') return { res: { puzzle, today } };
    const reply = await site.respond(new URL(ORIGIN + data.path), 'GET', {});
    if (reply === 'offline') return { res: null };
    return { res: { body: '', ...reply, retryAfter: reply.headers?.['retry-after'] ?? null } };
  });
  await turnTo(TODAY);
  await changeSettings(db, { sync: 'on', syncGames: 'on' });
});

test('the answers come, then the finished games, newest first and a second apart, and nothing of the account', async () => {
  site.account.games.set(ago(23), { words: ['aahed'] });
  await sync();
  expect([await history(), await answerCount()]).toEqual([expectedLines(site), 100]);
  expect(await history()).toHaveLength(70);
  expect(await db.get(totalsStore)).toMatchObject(
    totalsOf(site.account, (date) => site.answerOn(date), TODAY),
  );
  expect(
    site
      .calls()
      .map(({ endpoint }) => endpoint[0])
      .join(''),
  ).toBe('aaaassss');
  expect(site.calls('states')[0].dates[0]).toBe(ago(1));
  expect(site.datesRequested().sort().at(-1)).toBe(ago(1));
  expect(Math.min(...pauses())).toBeGreaterThanOrEqual(1000);
  expect(JSON.stringify([browser.storage.local.data, browser.storage.session.data])).not.toMatch(
    new RegExp(`${USER_ID}|anticlimactic`),
  );
});

test.each([
  ['unasked', 'unasked', 0, 0, []],
  ['off', 'off', 0, 0, []],
  ['on', 'unasked', 100, 0, ['archive']],
  ['off', 'on', 0, 70, ['archive', 'states']],
])(
  'with past answers %s and games %s, only that is fetched and kept',
  async (answers, games, kept, played, asked) => {
    await changeSettings(db, { sync: answers, syncGames: games });
    await sync();
    expect([await answerCount(), await history()]).toEqual([kept, played ? expectedLines(site) : []]);
    expect([...new Set(site.calls().map(({ endpoint }) => endpoint))]).toEqual(asked);
  },
);

test('no request names an open puzzle or any tab’s today, and those days come later', async () => {
  await open(2, ago(40));
  // This tab is still on the day before, as after a flight west.
  await open(3, ago(3), ago(1));
  await sync(1, 2, 3);
  expect(site.datesRequested().filter((date) => date >= ago(1) || [ago(3), ago(40)].includes(date))).toEqual(
    [],
  );
  expect(Math.min(...pauses())).toBeGreaterThanOrEqual(1000);
  expect((await db.get(syncStore)).passedOver).toEqual([ago(3), ago(40)]);
  tabs.delete(2);
  tabs.delete(3);
  await sync();
  expect(await history()).toEqual(expectedLines(site));
});

test('a puzzle that is opened while a request waits to be tried again is left out of it', async () => {
  site.onArchive = async () => {
    site.onArchive = undefined;
    await open(2, ago(5));
    return FAULTS.busy;
  };
  await sync();
  await sync(2);
  expect(
    site
      .calls()
      .slice(1)
      .flatMap(({ dates }) => dates),
  ).not.toContain(ago(5));
  expect(await answerCount()).toBe(99);
});

test('yesterday’s puzzle, left open past midnight, is not asked for', async () => {
  await turnTo(addDays(TODAY, 1));
  await open(2, TODAY);
  await sync();
  expect(site.datesRequested().sort().at(-1)).toBe(ago(1));
});

test.each([
  ['Stop', () => changeSync(db, { isStopped: true }), () => syncNow(db)],
  ['a closed tab', () => tabs.delete(1), () => open(1, TODAY)],
  ['a switch', () => changeSettings(db, { syncGames: 'off' }), () => changeSettings(db, { syncGames: 'on' })],
])('%s ends the requests, and the next sync goes on from there', async (_, stop, resume) => {
  site.onStates = async () => void (site.calls('states').length === 2 && (await stop()));
  await sync();
  await sync();
  expect([site.calls().length, await trouble()]).toEqual([6, undefined]);
  await resume();
  await sync();
  expect(await history()).toEqual(expectedLines(site));
  expect(site.calls().length).toBeLessThanOrEqual(9);
});

test('a new day costs two requests, and brings yesterday’s game and one that was finished late', async () => {
  const late = site.account.games.get(ago(2));
  site.account.games.set(ago(2), { words: ['aahed'] });
  await sync();
  site.requests = [];
  site.account.games.set(ago(2), late).set(TODAY, { words: [site.answerOn(TODAY)] });
  await turnTo(addDays(TODAY, 1));
  await sync();
  expect([await history(), site.calls().length]).toEqual([expectedLines(site), 2]);
});

test.each([
  ['a week later', () => turnTo(addDays(TODAY, 7))],
  ['at once if the player asks', () => syncNow(db, 'missing')],
])('an old puzzle that was played on the phone arrives %s', async (_, then) => {
  await sync();
  site.account.games.set(ago(99), { words: [site.answerOn(ago(99))], archive: true });
  await then();
  await sync();
  expect(await history()).toEqual(expectedLines(site));
});

test('deleted games stay deleted, however often the account is asked', async () => {
  await sync();
  await deleteAll();
  await syncNow(db, 'all');
  await sync();
  expect([await history(), (await db.get(totalsStore)).played > 70]).toEqual([[], true]);
});

test.each([
  ['that Sidle fetched', async () => {}],
  ['from a backup', () => db.update(puzzlesStore, () => ({}))],
])('another account’s games wait for a yes before they join those %s', async (_, prepare) => {
  await sync();
  await prepare();
  const [first, totals] = [await history(), await db.get(totalsStore)];
  site.account = { ...accountWith(site, 80, TODAY, 'adieu'), userId: 5 };
  await sync();
  expect([await trouble(), await history(), await db.get(totalsStore)]).toEqual([
    'other-account',
    first,
    totals,
  ]);
  await syncNow(db, 'all');
  await sync();
  await sync();
  expect([await trouble(), await history()]).toEqual([
    undefined,
    [...expectedLines(site).slice(0, 10), ...first],
  ]);
});

test('after Delete all there is nothing to mix, and another account’s games just come', async () => {
  await sync();
  await deleteAll();
  site.account = accountWith(site, 20, TODAY, 'adieu');
  await sync();
  expect([await trouble(), await history()]).toEqual([undefined, expectedLines(site)]);
});

test('a player who is signed out gets the answers, and their games once they sign in', async () => {
  const { account } = site;
  site.account = undefined;
  await sync();
  expect([await trouble(), await answerCount(), site.calls('states').length]).toEqual(['signed-out', 100, 1]);
  site.account = account;
  await sync();
  expect([await trouble(), await history()]).toEqual([undefined, expectedLines(site)]);
});

test.each([
  ['onStates', FAULTS.expired, 'expired'],
  ['onStates', json({ user_id: 1, states: [], player: null }), 'empty'],
  ['onStates', FAULTS.otherShape, 'account-changed'],
  ['onStates', FAULTS.notJson, 'account-changed'],
  ['onStates', FAULTS.offline, 'offline'],
  ['onArchive', FAULTS.expired, 'refused'],
  ['onArchive', FAULTS.moved, 'changed'],
  ['onArchive', json([]), 'changed'],
  ['onArchive', FAULTS.down, 'busy'],
])('a fault midway in %s (%#) is named, and loses nothing', async (hook, fault, named) => {
  let calls = 0;
  site[hook] = () => (++calls > 1 ? fault : undefined);
  const pauseMs = await sync();
  expect([await trouble(), pauseMs > 0]).toEqual([named, ['busy', 'offline'].includes(named)]);
  expect(await answerCount()).toBeGreaterThan(30);
  site[hook] = undefined;
  vi.advanceTimersByTime(pauseMs);
  await sync();
  expect([await trouble(), await history()]).toEqual([undefined, expectedLines(site)]);
});

test('a busy site is asked ever more slowly, and a long Retry-After holds even against Try again', async () => {
  const faults = [FAULTS.down, FAULTS.down, { status: 429, headers: { 'retry-after': '3600' } }];
  site.onArchive = () => faults.shift();
  expect(await sync()).toBe(3_600_000);
  expect(pauses().map((ms) => Math.round(ms / 1000))).toEqual([2, 4]);
  await syncNow(db);
  expect([(await sync()) > 3_590_000, site.calls().length]).toEqual([true, 3]);
});

test('a day that the archive lacks is asked for once in a sync', async () => {
  site.onArchive = (from) =>
    from === FIRST_PUZZLE_DATE ? json([{ id: 1, solution: 'cigar', print_date: from }]) : undefined;
  await sync();
  expect([site.calls('archive').length, (await db.get(syncStore)).passedOver.length]).toEqual([4, 6]);
});

test('a tab that is too busy to reply is told to try again', async () => {
  await changeSettings(db, { sync: 'on' });
  browser.tabs.sendMessage.mockImplementation(() => new Promise(() => {}));
  expect([await sync(), await trouble(), site.calls()]).toEqual([3000, undefined, []]);
});
