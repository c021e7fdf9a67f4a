import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { BUILT_WEB_APP } from '../../../scripts/browser/web-server.ts';
import released from '../../storage/released.json';
import { boardOf, everythingStored, reloadOnceSaved, savesEnded, useWeb } from './use-web.ts';

const web = useWeb();

const SHARE_TEXT = 'Wordle 1,364 2/6\n\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩';

async function installed() {
  const page = await web().open();
  await page.getByText('Ready to work offline').waitFor({ state: 'attached' });
  return page;
}

/** A copy of the build with another title and script name, as a later release would have. */
function laterBuild(title = 'Later') {
  const root = mkdtempSync(join(tmpdir(), 'sidle-web-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(BUILT_WEB_APP, root, { recursive: true });
  const script = readdirSync(root).find((name) => /^main-.*\.js$/.test(name));
  renameSync(join(root, script), join(root, `main-${title}.js`));
  const edit = (name, from, to) => {
    const text = readFileSync(join(root, name), 'utf8');
    writeFileSync(join(root, name), text.replace(script, `main-${title}.js`).replace(from, to));
  };
  edit('index.html', '<title>Sidle', `<title>${title}`);
  edit('service-worker.js', /(?<=url:"index.html",revision:")\w+/, title);
  return root;
}

test('after one visit it reloads with no network, and has all its tables', async () => {
  const page = await installed();
  await enterRows(page, 'crane=xxxgx', 1);
  await savesEnded(page);
  web().server.reachable = false;
  await page.context().setOffline(true);
  await reloadOnceSaved(page);
  await enterRows(page, 'split=xxxxx', 2);
  expect(await boardOf(page)).toEqual(['crane', 'split']);
  await page.getByTestId('next-hint').tap();
  await page.getByTestId('next-hint').tap();
  await page.getByTestId('crossword').waitFor();
  await button(page, 'Learn').tap();
  await button(page, 'Openers').tap();
  await page.getByTestId('best-openers').waitFor();
  await button(page, 'Options').tap();
  await page.getByLabel('Colours', { exact: true }).waitFor();
  const link = page.getByRole('link', { name: 'Licences' });
  expect(await link.evaluate(async ({ href }) => (await fetch(href)).text())).toContain('idb-keyval:');
});

test('a friend’s puzzle gets its words and clues with no network, and an unknown answer is called that', async () => {
  const page = await installed();
  web().server.reachable = false;
  await page.context().setOffline(true);
  await reloadOnceSaved(page);
  await enterRows(page, 'planet=xxyxgx', 1);
  await page.getByTestId('next-hint').tap();
  await page.getByTestId('next-hint').tap();
  await page.getByTestId('crossword').waitFor();
  await page.getByTestId('row-input').fill('zzzzzz=ggxxxx');
  await page.getByTestId('row-input').press('Enter');
  await page.getByRole('heading', { name: 'The answer may be a word that Sidle lacks' }).waitFor();
});

test('an update waits to be asked for, and opens data of the first formats and a game half played', async () => {
  const page = await installed();
  const { games, pastAnswers, manual } = released;
  await page.evaluate(
    (items) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('sidle');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('stores', 'readwrite');
          for (const [key, value] of Object.entries(items)) writing.objectStore('stores').put(value, key);
          writing.oncomplete = resolve;
        };
      }),
    { games, pastAnswers, manual },
  );
  await reloadOnceSaved(page);
  await page.getByTestId('last-board').tap();
  await page.locator('.editable-row').waitFor();
  await page.getByTestId('row-input').fill('spl');
  const before = await everythingStored(page);

  web().server.root = laterBuild();
  const other = await web().open(page.context());
  await button(page, 'Update now').waitFor();
  expect([await page.title(), await page.getByTestId('row-input').inputValue()]).toEqual(['Sidle', 'spl']);
  await button(page, 'Update now').tap();
  await page.getByText("Close Sidle's other tabs first.").waitFor();
  await other.close();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update now').tap()]);

  expect(await page.title()).toBe('Later');
  await expect.poll(() => boardOf(page)).toEqual(['crane']);
  expect(await everythingStored(page)).toMatchObject(before);
  await button(page, 'History').tap();
  await expect.poll(() => page.getByTestId('games').getByRole('listitem').count()).toBe(2);
  expect(await page.getByTestId('notice').count()).toBe(0);
});

test.each(['a first visit', 'a page that has been open for long'])(
  'on %s, Update now takes the newest build and keeps the half-typed word and the hints',
  async (visit) => {
    const page = await installed();
    if (visit !== 'a first visit') {
      await page.clock.install();
      await reloadOnceSaved(page);
      await page.getByText('Ready to work offline').waitFor({ state: 'attached' });
      await page.clock.fastForward('10:00');
    }
    await enterRows(page, 'crane=xxxgx', 1);
    await page.getByTestId('next-hint').tap();
    await page.getByTestId('row-input').fill('spl');
    const fact = await page.getByTestId('fact').textContent();
    for (const title of ['Later', 'Latest']) {
      web().server.root = laterBuild(title);
      await page.evaluate(`navigator.serviceWorker.ready.then((registration) => new Promise((resolve) => {
        registration.onupdatefound = () => { registration.installing.onstatechange = resolve };
        document.dispatchEvent(new Event('visibilitychange'));
      }))`);
    }
    await Promise.all([page.waitForEvent('load'), button(page, 'Update now').tap()]);
    expect([await page.title(), await page.getByTestId('row-input').inputValue()]).toEqual(['Latest', 'spl']);
    expect(await page.getByTestId('fact').textContent()).toBe(fact);
  },
);

test("it is installable, and takes the game's share text without sending it to the server", async () => {
  const page = await installed();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Each device of these tests is a private window, from which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const { action, params } = JSON.parse(data).share_target;
  const share = (text) =>
    web().open(page.context(), `${action}?${new URLSearchParams({ [params.text]: text })}`);
  const shared = await share(SHARE_TEXT);
  await shared.getByRole('img', { name: /^Row 2, no word yet/ }).waitFor();
  expect(shared.url()).toBe(web().server.url);
  await enterRows(shared, 'crane mound', 2);
  await shared.getByTestId('review').waitFor();
  expect(web().server.requests.filter((path) => path.includes('?'))).toEqual([]);

  const before = await everythingStored(page);
  await (await share('🟩🟩🟩')).getByText('Row 1 has 3 squares').waitFor();
  const asking = await share('slate=gxxxg shine=ggggg');
  await asking.getByTestId('incoming').waitFor();
  expect((await everythingStored(page)).manual).toEqual(before.manual);
  await button(asking, 'Put it on the board').tap();
  await expect.poll(() => boardOf(asking)).toEqual(['slate', 'shine']);
});
