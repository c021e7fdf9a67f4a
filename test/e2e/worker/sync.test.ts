import { inside } from '../../../scripts/browser/inside.ts';
import { button, standingIn } from '../../../scripts/browser/panel.ts';
import { totalsOf } from '../../../scripts/stand-in/account.ts';
import { FAULTS } from '../../../scripts/stand-in/site.ts';
import { addDays, localDate, puzzleNumber } from '../../../src/wordle/dates.ts';
import { accountWith, expectedLines, linesOf, USER_ID } from '../../extension/sync/accounts.ts';
import { knowAllBut } from '../harness/synced.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();
const LONG = { timeout: 300_000, interval: 500 };

const ago = (days) => addDays(localDate(), -days);
const site = () => rig().site;
const requested = () => site().datesRequested();
const agree = () => inside(rig(), 'changeSettings', { sync: 'on', syncGames: 'on' });
const history = async () => linesOf(await inside(rig(), 'gamesStore'));
const dateIn = (timeZone) => new Date().toLocaleDateString('sv-SE', { timeZone });
const siteFigures = () =>
  Object.values(totalsOf(site().account, (date) => site().answerOn(date), localDate()));

function signIn(games, opener?) {
  site().today = localDate();
  site().account = accountWith(site(), games, localDate(), opener);
}

async function historyBeside(game) {
  const panel = await rig().openPanel(game);
  await button(panel, 'History').click();
  return panel;
}

const phaseIn = (view, phase) => view.locator(`[data-testid=sync][data-phase=${phase}]`).waitFor(LONG);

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

test('one press brings 1,500 games through a reload, and their grading begins with the latest', async () => {
  signIn(1500);
  const welcome = await rig().openPage('welcome.html');
  await welcome.getByRole('switch', { name: 'My games', checked: true }).waitFor();
  expect(site().requests).toEqual([]);
  const [page] = await Promise.all([
    rig().context.waitForEvent('page'),
    welcome.getByTestId('start').click(),
  ]);
  const panel = await historyBeside(page);
  await expect.poll(() => site().calls('states').length, LONG).toBeGreaterThan(20);
  await page.reload();
  await phaseIn(panel, 'done');

  const games = await inside(rig(), 'gamesStore');
  expect(linesOf(games)).toEqual(expectedLines(site()));
  expect(await standingIn(panel)).toEqual(siteFigures());
  expect(await panel.getByTestId('totals').textContent()).toContain(
    'rows of 1,500 games, 79 of them from the archive',
  );
  // 150 requests for the 2,021 days to the end of 2026, and no more for each day since.
  expect(site().calls().length).toBeLessThanOrEqual(150 * Math.max(1, puzzleNumber(localDate()) / 2021));
  expect(requested().filter((date) => date >= localDate())).toEqual([]);
  expect(
    new Set(
      site()
        .calls()
        .map(({ method }) => method),
    ),
  ).toEqual(new Set(['GET']));
  const stored = await (await rig().extensionPage()).evaluate(
    'Promise.all([chrome.storage.local.get(), chrome.storage.session.get()]).then(JSON.stringify)',
  );
  expect(stored).not.toContain(String(USER_ID));

  const latest = async () => (await inside(rig(), 'gamesStore')).slice(-30).filter(({ grade }) => grade);
  await expect.poll(latest, LONG).toHaveLength(30);
  const { rows, hard, date, skill, luck } = (await latest())[0];
  expect(await inside(rig(), 'reviewOf', { rows, hard, date })).toMatchObject({ skill, luck });
});

test('three tabs make one request at a time, a second apart, and leave each open puzzle alone', async () => {
  signIn(60);
  await knowAllBut(rig(), 70);
  for (const date of [undefined, ago(5), ago(40)]) await (await rig().openGame({ date })).count();
  await agree();
  await expect.poll(history).toHaveLength(58);
  const times = site()
    .calls()
    .map(({ time }) => time);
  expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThan(500);
  expect(times.at(-1) - times[0]).toBeGreaterThan((times.length - 1) * 900);
  expect(requested().filter((date) => [ago(0), ago(5), ago(40)].includes(date))).toEqual([]);
});

test('Stop holds through a reload, and a stopped worker and a closed tab lose nothing', async () => {
  signIn(150);
  await knowAllBut(rig(), 200);
  const options = await rig().openOptions();
  await agree();
  await options.getByRole('link', { name: 'Open the game' }).waitFor();
  const game = await rig().openGame();
  await expect.poll(() => site().calls().length).toBeGreaterThan(0);
  await button(options, 'Stop').click();
  await game.reload();
  await game.play('crane');
  const made = site().calls().length;
  await game.page.waitForTimeout(2500);
  expect(site().calls()).toHaveLength(made);
  await button(options, 'Resume').click();
  await expect.poll(() => site().calls('states').length).toBeGreaterThan(0);
  await rig().stopWorker();
  await expect.poll(() => site().calls('states').length).toBeGreaterThan(2);
  await game.page.close();
  await rig().openGame();
  await expect.poll(history).toEqual(expectedLines(site()));
});

test('History says why no games came, asks about another account, and counts a game played since', async () => {
  await knowAllBut(rig(), 20);
  await agree();
  const game = await rig().openGame();
  const panel = await historyBeside(game);
  await panel.getByText('You are not signed in').waitFor();
  signIn(5);
  const faults = [FAULTS.offline, FAULTS.busy];
  site().onStates = () => faults.shift();
  await button(panel, 'Try again').click();
  await expect.poll(() => standingIn(panel)).toEqual(siteFigures());

  site().onStates = () => FAULTS.expired;
  await game.play(site().answerOn(localDate()));
  await panel.getByText('Your NYT sign-in has ended').waitFor();
  site().account.games.set(localDate(), { words: [site().answerOn(localDate())] });
  expect(await standingIn(panel)).toEqual(siteFigures());

  site().onStates = undefined;
  signIn(8, 'adieu');
  await button(panel, 'Try again').click();
  await panel.getByText('has other games than').waitFor();
  expect(await history()).toHaveLength(6);
  await button(panel, 'Add them').click();
  await expect.poll(history).toHaveLength(9);
  forgiveFailedRequests();
});

test('an archive game played on the page is in no streak', async () => {
  const game = await rig().openGame({ date: ago(1), rows: [site().answerOn(ago(1))] });
  const panel = await historyBeside(game);
  await expect.poll(() => standingIn(panel)).toEqual([1, 1, 0, 0]);
});

test.each(['Pacific/Kiritimati', 'Etc/GMT+12', 'Asia/Kathmandu'])(
  "in %s it starts from the player's own yesterday",
  async (zone) => {
    const earliest = dateIn(zone);
    await rig().openGame({ prepare: (page) => setZone(page, zone) });
    const [puzzle] = site().requests.find(({ own }) => own).dates;
    expect([earliest, dateIn(zone)]).toContain(puzzle);
    await agree();
    await expect.poll(() => requested().sort().at(-1)).toBe(addDays(puzzle, -1));
  },
);

test('after midnight, a puzzle that is still open is not asked for by its own tab or a new one', async () => {
  // The two zones are a whole day apart, so moving from one to the other turns the date.
  let clock: Awaited<ReturnType<typeof setZone>>;
  const old = await rig().openGame({ prepare: async (page) => (clock = await setZone(page, 'Etc/GMT+10')) });
  await old.count();
  await clock.send('Emulation.setTimezoneOverride', { timezoneId: 'Etc/GMT-14' });
  const [oldPuzzle] = site().requests.find(({ own }) => own).dates;
  const later = await rig().openGame({ prepare: (page) => setZone(page, 'Etc/GMT-14').catch(() => {}) });
  await later.count();
  await agree();
  await expect.poll(() => site().calls().length).toBeGreaterThan(1);
  expect(requested().sort().at(-1)).toBe(addDays(oldPuzzle, -1));

  await old.page.close();
  await setZone(later.page, 'Etc/GMT-14').catch(() => {});
  await later.reload();
  await expect.poll(requested).toContain(oldPuzzle);
});
