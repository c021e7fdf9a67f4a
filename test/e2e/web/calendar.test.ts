import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button, upload } from '../../../scripts/browser/panel.ts';
import { Rig } from '../../../scripts/browser/rig.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { BUILT_WEB_APP } from '../../../scripts/browser/web-server.ts';
import { usualAnswerOn } from '../../../scripts/stand-in/words.ts';
import { pastAnswersToCsv } from '../../../src/formats/past-answers.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate, puzzleNumber } from '../../../src/wordle/dates.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { drawn } from '../../picture/draw.ts';
import { stored } from '../harness/inspect.ts';
import { everythingStored, reloadOnceSaved, savesEnded, useWeb } from './use-web.ts';

const web = useWeb();

const TODAY = localDate();
const DAYS = puzzleNumber(TODAY);

function calendarOf(length) {
  const dates = Array.from({ length }, (_, i) => addDays(FIRST_PUZZLE_DATE, i));
  return pastAnswersToCsv(dates.map((date) => ({ date, answer: usualAnswerOn(date) })));
}

/** Serves a copy of the build, and gives the path of its calendar. */
function published(text) {
  const root = mkdtempSync(join(tmpdir(), 'sidle-web-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(BUILT_WEB_APP, root, { recursive: true });
  web().server.root = root;
  writeFileSync(join(root, 'past-answers.csv'), text);
  return join(root, 'past-answers.csv');
}

const answersIn = async (page) => Object.keys((await everythingStored(page)).pastAnswers?.data ?? {}).length;
const timesAsked = () => web().server.requests.filter((path) => path.endsWith('past-answers.csv')).length;

/** Returns to the page, and waits until it has dealt with the calendar. */
async function comeBack(page) {
  const done = page.waitForEvent('requestfinished', (request) => request.url().endsWith('.csv'));
  await page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  await done;
  await savesEnded(page);
}

test.each(['before', 'after'])(
  'twenty pictures are dated with no set-up, if the calendar comes %s them',
  async (when) => {
    published(calendarOf(DAYS));
    // Today's game, a streak behind it, and some from long ago. Every file is from today, as copied files are.
    const dates = Array.from({ length: 20 }, (_, i) => addDays(TODAY, i < 15 ? -i : -i * 60));
    const files = dates.map(async (date, i) => {
      const rows = ['crane', usualAnswerOn(date)].map((word) => rowFor(word, usualAnswerOn(date)));
      const buffer = await drawn(rows.slice(Number(rows[0].colours === 'ggggg'))).toBuffer();
      return { name: `IMG_${4000 + i}.PNG`, mimeType: 'image/png', buffer };
    });
    const device = await web().newDevice({ serviceWorkers: 'block' });
    let letThrough = () => {};
    const held = new Promise((resolve) => {
      letThrough = resolve;
    });
    if (when === 'after')
      await device.route('**/past-answers.csv', (route) => held.then(() => route.continue()));
    const page = await web().open(device);
    if (when === 'before') await expect.poll(() => answersIn(page)).toBe(DAYS);
    await page.getByTestId('picture-input').setInputFiles(await Promise.all(files));
    const summary = page.getByTestId('picture-summary');
    await summary.getByText('Added 20 games.').waitFor();
    expect((await summary.textContent()).includes('20 have no day yet')).toBe(when === 'after');
    letThrough();

    const kept = async () =>
      (await everythingStored(page)).games.data
        .map(({ date, rows, whose }) => `${date} ${rows.at(-1).word} ${whose}`)
        .sort();
    await expect.poll(kept).toEqual(dates.map((date) => `${date} ${usualAnswerOn(date)} mine`).sort());
    await expect.poll(() => summary.textContent()).not.toContain('no day');
    expect(await page.getByTestId('headline').textContent()).toMatch(/day streak15/);
  },
);

test('a newer calendar is taken without an update of the app, never for today, and is there offline', async () => {
  const file = published(calendarOf(DAYS - 40));
  const page = await web().open();
  await page.getByText('Ready to work offline').waitFor({ state: 'attached' });
  await expect.poll(() => answersIn(page)).toBe(DAYS - 40);
  writeFileSync(file, calendarOf(DAYS + 2));
  await comeBack(page);
  await expect.poll(() => answersIn(page)).toBe(DAYS);

  await savesEnded(page);
  web().server.reachable = false;
  await page.context().setOffline(true);
  await reloadOnceSaved(page);
  await button(page, 'Options').tap();
  expect(await page.getByTestId('past-answers').textContent()).toMatch(
    new RegExp(`^${DAYS.toLocaleString('en')} past answers.*The calendar runs to`),
  );
});

test('a missing or damaged calendar changes nothing, and a good one is taken when it comes', async () => {
  const file = published(readFileSync(join(BUILT_WEB_APP, 'index.html')));
  const page = await web().open(await web().newDevice({ serviceWorkers: 'block' }));
  await enterRows(page, 'crane=xxxgx', 1);
  await button(page, 'Options').tap();
  await comeBack(page);
  await page.getByText('No calendar has come yet').waitFor();
  writeFileSync(file, calendarOf(10));
  await comeBack(page);
  await expect.poll(() => answersIn(page)).toBe(10);

  const before = await everythingStored(page);
  writeFileSync(file, calendarOf(20).slice(0, -4));
  await comeBack(page);
  rmSync(file);
  const missing = page.waitForResponse((reply) => reply.status() === 404);
  await reloadOnceSaved(page);
  await missing;
  await page.getByText('10 past answers').waitFor();
  expect(await everythingStored(page)).toEqual(before);
  await expect.poll(() => web().errors).toEqual([expect.stringContaining('404')]);
  web().errors.length = 0;
});

test('deleted answers are not asked for again until the player says so', async () => {
  published(calendarOf(10));
  const page = await web().open();
  await button(page, 'Options').tap();
  await button(page, 'Delete answers').tap();
  await button(page, 'Delete them').tap();
  await page.getByText('Deleted the past answers.').waitFor();
  const before = timesAsked();
  await reloadOnceSaved(page);
  await page.getByText('Ready to work offline').waitFor({ state: 'attached' });
  expect([timesAsked(), await answersIn(page)]).toEqual([before, 0]);
  await page.getByLabel('Use the calendar').tap();
  await page.getByText('10 past answers').waitFor();
});

test('a backup goes from the web app to the extension and back, by either import button', async () => {
  published(calendarOf(DAYS));
  async function saved(view) {
    await button(view, 'Save a backup').click();
    await view.getByText(/The file (may )?holds? today’s answer/).waitFor();
    const [download] = await Promise.all([
      view.waitForEvent('download'),
      button(view, 'Save anyway').click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  }
  const page = await web().open();
  await expect.poll(() => answersIn(page)).toBe(DAYS);
  await enterRows(page, `${usualAnswerOn(TODAY)}=ggggg`, 1);
  await button(page, 'Options').tap();
  await page.getByLabel('Curated mode').tap();
  await savesEnded(page);

  const extension = await Rig.launch();
  onTestFinished(() => extension.close());
  await extension.openGame({ date: '2025-03-14', answer: 'shine', rows: ['crate', 'shine'] });
  await expect.poll(() => stored(extension, 'games')).toBeDefined();
  const options = await extension.openOptions();
  await upload(options, 'Restore a backup', 'backup.json', await saved(page));
  const brought = `It also brought ${DAYS.toLocaleString('en')} past answers and 1 setting.`;
  await options.getByText(`Added 1 new game of the 1 in backup.json. ${brought}`).waitFor();
  expect(await options.getByLabel('Curated mode').isChecked()).toBe(true);

  web().server.root = BUILT_WEB_APP;
  const phone = await web().open();
  await button(phone, 'History').tap();
  await upload(phone, 'Import games', 'backup.json', await saved(options));
  await phone.getByText(`Added 2 new games of the 2 in backup.json. ${brought}`).waitFor();
  expect([extension.errors, extension.site.calls()]).toEqual([[], []]);
});
