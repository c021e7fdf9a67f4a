// What iOS does to a page when the player switches to the game and back.
import { expect, test } from 'vitest';
import { button, chooseFromMenu } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { drawn } from '../../picture/draw.ts';
import { boardOf, savesEnded, useWeb } from './use-web.ts';

const web = useWeb();

/** Closes each IndexedDB connection at its next use, with no event. New ones work. */
const CLOSE_CONNECTIONS = `{
  const [{ open }, { transaction }, fresh] = [IDBFactory.prototype, IDBDatabase.prototype, new Set()];
  IDBFactory.prototype.open = function (...given) {
    const opening = open.apply(this, given);
    opening.addEventListener('success', () => fresh.add(opening.result));
    return opening;
  };
  IDBDatabase.prototype.transaction = function (...given) {
    if (!fresh.has(this)) this.close();
    return transaction.apply(this, given);
  };
}`;

/** Fails every use of IndexedDB until `mend()`. */
const FAIL_STORAGE = `{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = () => { throw new DOMException('Connection lost', 'UnknownError') };
  self.mend = () => { IDBDatabase.prototype.transaction = transaction };
}`;

const CUT_PORTS = 'void (MessagePort.prototype.postMessage = () => {})';

const countOf = (page) => page.locator('[data-testid=count][data-rows="1"]').getAttribute('data-count');
const gamesListed = (page) => page.getByTestId('games').getByRole('listitem').count();
const everywhere = (page, script) =>
  Promise.all([page, ...page.workers()].map((each) => each.evaluate(script)));

/** A player with a game in History and an option that changes the count, and that count after CRANE. */
async function regular() {
  const page = await web().open();
  await enterRows(page, 'slate=xxxxx mound=ggggg', 2);
  await page.getByText('Kept in History.').waitFor();
  await button(page, 'Options').tap();
  await page.getByLabel('Curated mode').tap();
  await button(page, 'Today').tap();
  await chooseFromMenu(page, 'New board');
  await enterRows(page, 'crane=xxxgx', 1);
  const count = await countOf(page);
  await chooseFromMenu(page, 'New board');
  await page.locator('[data-testid=count][data-rows="0"]').waitFor();
  await savesEnded(page);
  return { page, count };
}

test.each([
  ['its connections to IndexedDB close', (page) => everywhere(page, CLOSE_CONNECTIONS)],
  ['its ports die', (page) => everywhere(page, CUT_PORTS)],
  ['its worker ends', (page) => page.workers()[0].evaluate('void setTimeout(close)')],
])('after %s, the app goes on as before with no reload', async (_, fault) => {
  const { page, count } = await regular();
  await fault(page);
  await enterRows(page, 'crane=xxxgx', 1);
  expect(await countOf(page)).toBe(count);
  await page.getByTestId('reveal').tap();
  await page.locator('[data-final=true] [data-word]').first().waitFor();
  await button(page, 'History').tap();
  await expect.poll(() => gamesListed(page)).toBe(1);
  expect(await page.getByTestId('notice').count()).toBe(0);
});

test('a picture is read although its worker ended while the player was choosing it', async () => {
  const page = await web().open();
  const [worker, chooser] = await Promise.all([
    page.waitForEvent('worker', (each) => each.url().includes('picture')),
    page.waitForEvent('filechooser'),
    button(page, 'Read a screenshot').tap(),
  ]);
  await Promise.all([worker.waitForEvent('close'), worker.evaluate('void setTimeout(close)')]);
  const buffer = await drawn('stare=xxxxx cloud=xxyyg').toBuffer();
  await chooser.setFiles({ name: 'board.png', mimeType: 'image/png', buffer });
  await expect.poll(() => boardOf(page)).toEqual(['stare', 'cloud']);
});

test("while the worker's storage fails it gives no advice, and afterwards the player's own", async () => {
  const { page, count } = await regular();
  const [worker] = page.workers();
  await worker.evaluate(FAIL_STORAGE);
  await page.getByTestId('row-input').fill('crane=xxxgx');
  await page.keyboard.press('Enter');
  await page.getByTestId('coach').getByText('cannot read its storage').waitFor();
  expect(await page.getByTestId('count').count()).toBe(0);
  await worker.evaluate('mend()');
  expect(await countOf(page)).toBe(count);
});

test.each(['while it is open', 'as it opens'])(
  'storage that fails %s is never shown as empty',
  async (when) => {
    const { page } = await regular();
    await (when === 'as it opens'
      ? page.addInitScript(FAIL_STORAGE).then(() => page.reload())
      : page.evaluate(FAIL_STORAGE));
    await button(page, 'History').tap();
    await page.getByTestId('notice').getByText('cannot read its storage').waitFor();
    expect(await page.getByTestId('no-games').count()).toBe(0);
    await page.evaluate('mend()');
    await expect.poll(() => gamesListed(page)).toBe(1);
    await page.getByTestId('notice').waitFor({ state: 'detached' });
  },
);
