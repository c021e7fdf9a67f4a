import { clientsPage, inContentScript, inside } from '../../../scripts/browser/inside.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate, puzzleNumber } from '../../../src/wordle/dates.ts';
import { sending } from '../harness/inspect.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

const EARLY = '2021-06-25';
const BEFORE_EARLY = [1, 2, 3, 4, 5, 6].map((days) => addDays(EARLY, -days));

const requested = () => rig().site.datesRequested();
let knownFrom: string | undefined;
/** Filtered in the page, since thousands of answers are slow to bring out at every poll. */
const stored = async () =>
  (await clientsPage(rig())).evaluate<unknown[]>(
    `sidle.db.get(sidle.pastAnswersStore).then((all) => all.filter(({ date }) => date < '${knownFrom ?? 9999}'))`,
  );
const trouble = async () => (await inside(rig(), 'syncStore')).trouble;
const answersOn = (dates) => dates.toSorted().map((date) => ({ date, answer: rig().site.answerOn(date) }));
const dateIn = (timeZone) => new Date().toLocaleDateString('sv-SE', { timeZone });

/** With every answer from this date on known, a whole sync takes seconds. */
async function knowFrom(date) {
  knownFrom = date;
  const later = Array.from({ length: puzzleNumber(localDate()) - puzzleNumber(date) }, (_, i) =>
    addDays(date, i),
  );
  await inside(rig(), 'addPastAnswers', answersOn(later));
}

function pauses() {
  const times = rig().site.requests.flatMap(({ endpoint, own, time }) => (endpoint && !own ? [time] : []));
  return times.slice(1).map((time, i) => time - times[i]);
}

/**
 * Shows that the latest game will request nothing more. A tab fetches only what the worker hands out, and the
 * worker answers in turn, so this asks as the tab does and then lets a request of its own reach the site.
 */
async function expectAtRest({ page }) {
  const puzzle = rig().site.requests.findLast(({ own }) => own).dates[0];
  const today = await page.evaluate(() => new Date().toLocaleDateString('sv-SE'));
  const reply = await inContentScript(rig(), page, sending({ type: 'sync-next', puzzle, today }));
  expect(reply).toEqual({ res: { kind: 'rest' } });
  await inContentScript(rig(), page, `fetch(location.origin).then(() => {})`);
}

/** The browser logs each failed request by itself. */
function forgiveFailedRequests() {
  const others = rig().errors.filter((error) => !error.startsWith('Failed to load resource'));
  rig().errors.splice(0, Number.POSITIVE_INFINITY, ...others);
}

async function setZone(page, timezoneId) {
  const session = await rig().context.newCDPSession(page);
  await session.send('Emulation.setTimezoneOverride', { timezoneId });
  return session;
}

// A reply that is still on its way would be stored after the next test has cleared the storage.
afterEach(async () => {
  knownFrom = undefined;
  const games = rig()
    .context.pages()
    .filter((page) => page.url().startsWith('https:'));
  for (const page of games) await page.close();
  await rig().stopWorker();
});

test('nothing is asked before consent; then every earlier day, newest first, under two a second', async () => {
  await knowFrom(EARLY);
  const game = await rig().openGame({ date: EARLY, rows: ['crane'] });
  await game.count();
  expect(requested()).toEqual([]);
  await inside(rig(), 'startSync');
  await expect.poll(stored).toEqual(answersOn(BEFORE_EARLY));
  expect(requested()).toEqual(BEFORE_EARLY);
  expect(Math.min(...pauses())).toBeGreaterThan(500);
});

test('three tabs make one request at a time, and leave each open puzzle alone', async () => {
  let [inFlight, mostInFlight] = [0, 0];
  rig().site.onDaily = async () => {
    mostInFlight = Math.max(mostInFlight, ++inFlight);
    // A slow site: each reply takes longer than the pause between requests.
    await new Promise((resolve) => setTimeout(resolve, 700));
    inFlight -= 1;
  };
  await knowFrom(EARLY);
  for (const date of [EARLY, EARLY, '2021-06-22']) await (await rig().openGame({ date })).count();
  await inside(rig(), 'startSync');
  const others = BEFORE_EARLY.filter((date) => date !== '2021-06-22');
  await expect.poll(stored).toEqual(answersOn(others));
  expect([requested().toSorted(), mostInFlight]).toEqual([others.toSorted(), 1]);
  expect(Math.min(...pauses())).toBeGreaterThan(500);
});

test.each([
  ['offline', 'offline', 2000],
  ['a 503', { status: 503 }, 2000],
  ['a 429', { status: 429, headers: { 'retry-after': '4' } }, 4000],
])('after %s it waits, tries the same day again and finishes', async (_, reply, leastPause) => {
  rig().site.onDaily = () => (requested().length === 2 ? reply : undefined);
  await knowFrom(EARLY);
  await rig().openGame({ date: EARLY });
  await inside(rig(), 'startSync');
  await expect.poll(stored).toEqual(answersOn(BEFORE_EARLY));
  expect(requested()).toEqual(BEFORE_EARLY.toSpliced(1, 0, BEFORE_EARLY[1]));
  expect(pauses()[1]).toBeGreaterThan(leastPause - 20);
  forgiveFailedRequests();
});

test.each([
  ['a 401', { status: 401 }, 'refused'],
  ['a 403', { status: 403 }, 'refused'],
  ['a page of HTML', { status: 200, body: '<h1>Log in</h1>' }, 'changed'],
  ['JSON of another shape', { status: 200, body: '{"word":"crane"}' }, 'changed'],
  [
    "another day's answer",
    { status: 200, body: '{"solution":"crane","print_date":"2030-01-01"}' },
    'changed',
  ],
])('%s stops it, through a reload too, until the player tries again', async (_, reply, cause) => {
  rig().site.onDaily = () => (requested().length === 2 ? reply : undefined);
  await knowFrom('2021-06-22');
  const game = await rig().openGame({ date: '2021-06-22' });
  await inside(rig(), 'startSync');
  await expect.poll(trouble).toBe(cause);
  await game.reload();
  await game.count();
  await expectAtRest(game);
  expect([requested().length, await stored()]).toEqual([2, answersOn(['2021-06-21'])]);

  await inside(rig(), 'startSync');
  await expect.poll(stored).toEqual(answersOn(['2021-06-19', '2021-06-20', '2021-06-21']));
  forgiveFailedRequests();
});

test('a stopped worker, a reload and a closed tab lose nothing', async () => {
  const date = addDays(FIRST_PUZZLE_DATE, 12);
  const reached = (count) => expect.poll(async () => (await stored()).length).toBeGreaterThanOrEqual(count);
  await knowFrom(date);
  const game = await rig().openGame({ date });
  await inside(rig(), 'startSync');
  await reached(2);
  await rig().stopWorker();
  await reached(4);
  await game.reload();
  await reached(6);
  await game.page.close();
  await rig().openGame({ date });
  await reached(12);
  expect(await stored()).toEqual(answersOn(Array.from({ length: 12 }, (_, i) => addDays(date, -1 - i))));
  // Each interruption may cost the one request that was under way.
  expect(requested().length).toBeLessThanOrEqual(12 + 3);
  expect(Math.min(...pauses())).toBeGreaterThan(400);
});

test('the options say what it waits for, with a link, and an old archive game carries it on', async () => {
  const options = await rig().openOptions();
  const sync = options.getByTestId('sync');
  await sync.getByRole('button', { name: 'Sync past answers' }).click();
  await sync.getByText('Paused until a game is open').waitFor();
  await sync.getByRole('link', { name: 'Open the game' }).waitFor();
  await rig().openGame({ date: '2021-06-20' });
  await sync.getByText('Syncing, about').waitFor();
  await expect.poll(() => requested().slice(0, 2)).toEqual([FIRST_PUZZLE_DATE, addDays(localDate(), -1)]);
});

test('turning it off ends the requests', async () => {
  const game = await rig().openGame({ date: '2024-05-05' });
  await inside(rig(), 'startSync');
  await expect.poll(() => requested().length).toBeGreaterThan(1);
  await inside(rig(), 'stopSync');
  const made = requested().length;
  await expectAtRest(game);
  expect(requested().length).toBeLessThanOrEqual(made + 1);
});

test.each(['Pacific/Kiritimati', 'Etc/GMT+12', 'Asia/Kathmandu'])(
  "in %s it starts from the player's own yesterday",
  async (zone) => {
    const earliest = dateIn(zone);
    await rig().openGame({ prepare: (page) => setZone(page, zone) });
    const puzzle = rig().site.requests.find(({ own }) => own).dates[0];
    expect([earliest, dateIn(zone)]).toContain(puzzle);
    await inside(rig(), 'startSync');
    await expect.poll(() => requested().slice(0, 2)).toEqual([addDays(puzzle, -1), addDays(puzzle, -2)]);
  },
);

test('after midnight, a puzzle that is still open is not asked for by its own tab or a new one', async () => {
  // The two zones are a whole day apart, so moving from one to the other turns the date.
  let clock: Awaited<ReturnType<typeof setZone>>;
  const old = await rig().openGame({ prepare: async (page) => (clock = await setZone(page, 'Etc/GMT+10')) });
  await old.count();
  await clock.send('Emulation.setTimezoneOverride', { timezoneId: 'Etc/GMT-14' });
  await inside(rig(), 'startSync');
  await expect.poll(() => requested().length).toBeGreaterThan(0);

  const [oldPuzzle] = rig().site.requests.flatMap(({ own, dates }) => (own ? dates : []));
  const known = Array.from({ length: puzzleNumber(oldPuzzle) - 3 }, (_, i) => addDays(oldPuzzle, -1 - i));
  await inside(rig(), 'addPastAnswers', answersOn(known));
  await expect.poll(async () => (await stored()).length).toBe(puzzleNumber(oldPuzzle));
  const later = await rig().openGame({ prepare: (page) => setZone(page, 'Etc/GMT-14').catch(() => {}) });
  await later.count();
  await expectAtRest(later);
  expect(requested()).not.toContain(oldPuzzle);
  expect(requested().every((date) => date < dateIn('Etc/GMT-14'))).toBe(true);

  await old.page.close();
  await setZone(later.page, 'Etc/GMT-14').catch(() => {});
  await later.reload();
  await expect.poll(requested).toContain(oldPuzzle);
});
