import { clientsPage, inContentScript, inside } from '../../../scripts/browser/inside.ts';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings.ts';
import { positionKey } from '../../../src/wordle/position.ts';
import { sending } from '../harness/inspect.ts';
import { useRig } from '../harness/use-rig.ts';
import { expectedHint, positionOf } from './expected.ts';

const rig = useRig({ keepsDefaults: true });
const DATE = '2024-05-05';

/** Messages of a known type, with the wrong fields. */
const WRONG_FIELDS = [
  { type: 'change-settings' },
  { type: 'change-settings', changes: { strategy: 'psychic' } },
  { type: 'word-refused', word: '<b>x</b>' },
  { type: 'game-finished', game: { date: DATE, hard: false, rows: [] } },
  { type: 'puzzle-opened', date: '2024-13-01' },
];

/** What is neither a message nor a job. */
const MALFORMED = [
  null,
  7,
  'hello',
  [],
  {},
  { type: 'unknown', timestamp: 0 },
  { kind: 'analyse' },
  { kind: 'analyse', position: { rows: [{ word: 'crane', colours: 'purple' }] } },
  { kind: 'review', position: { rows: new Array(7).fill({ word: 'crane', colours: 'xxxxx' }) } },
];

const REFUSED = { err: { message: expect.stringContaining('malformed') } };

async function expectStillWorking(game) {
  await game.play('crane');
  await expect.poll(() => game.count()).toBe(expectedHint(positionOf('abbey', ['crane'])).count);
}

test('malformed messages are refused, change nothing and leave the worker working', async () => {
  const game = await rig().openGame({ answer: 'abbey', date: DATE });
  await game.count();
  const page = await rig().extensionPage();
  for (const run of [(code) => page.evaluate(code), (code) => inContentScript(rig(), game.page, code)]) {
    for (const message of WRONG_FIELDS) expect(await run(sending(message))).toMatchObject(REFUSED);
    for (const value of MALFORMED)
      expect(await run(`chrome.runtime.sendMessage(${JSON.stringify(value)})`)).toBeUndefined();
  }
  expect(await inside(rig(), 'settingsStore')).toEqual(DEFAULT_SETTINGS);
  for (const store of ['refusedStore', 'gamesStore', 'pastAnswersStore']) {
    expect(await inside(rig(), store)).toEqual([]);
  }
  await expectStillWorking(game);
});

test('a malformed job fails, and a port of another name is closed', async () => {
  const game = await rig().openGame({ answer: 'abbey', date: DATE });
  const page = await rig().extensionPage();
  const outcome = ([name, message]) =>
    new Promise((resolve) => {
      const port = chrome.runtime.connect({ name });
      port.onMessage.addListener(({ kind }) => resolve(kind));
      port.onDisconnect.addListener(() => resolve('closed'));
      port.postMessage(message);
    });
  const job = { kind: 'analyse', position: { rows: [] } };
  expect(await page.evaluate(outcome, ['job', job])).toBe('result');
  expect(await page.evaluate(outcome, ['other', job])).toBe('closed');
  for (const message of MALFORMED) expect(await page.evaluate(outcome, ['job', message])).toBe('failed');
  await expectStillWorking(game);
});

test("what only a game's tab may say is refused from anywhere else", async () => {
  const game = await rig().openGame({ answer: 'abbey', date: DATE });
  await game.count();
  const refusal = sending({ type: 'word-refused', word: 'moist' });
  expect(await (await rig().extensionPage()).evaluate(refusal)).toMatchObject(REFUSED);
  expect(await inside(rig(), 'refusedStore')).toEqual([]);
  expect(await inContentScript(rig(), game.page, refusal)).not.toHaveProperty('err');
  expect(await inside(rig(), 'refusedStore')).toEqual(['moist']);
});

test("the tab obeys Sidle's well-formed commands, and neither malformed ones nor the page's", async () => {
  const game = await rig().openGame({ answer: 'abbey', date: DATE });
  await game.count();
  const data = { word: 'crane', at: positionKey({ rows: [], date: DATE }) };
  const command = { type: 'type-word', data, timestamp: 0 };
  const page = await rig().extensionPage();
  await game.page.bringToFront();
  const sendToTab = async (messages) => {
    const [{ id }] = await chrome.tabs.query({ active: true, currentWindow: true });
    return Promise.all(messages.map(async (message) => (await chrome.tabs.sendMessage(id, message)) ?? null));
  };

  expect(await game.page.evaluate('typeof self.chrome?.runtime')).toBe('undefined');
  await game.page.evaluate((message) => postMessage(message, '*'), command);
  expect(await page.evaluate(sendToTab, MALFORMED)).toEqual(MALFORMED.map(() => null));
  const tooLong = { ...command, data: { ...data, word: 'muchtoolong' } };
  expect(await page.evaluate(sendToTab, [tooLong])).toMatchObject([REFUSED]);
  expect(await game.typed()).toBe('');
  expect(await page.evaluate(sendToTab, [command])).toEqual([{}]);
  await expect.poll(() => game.typed()).toBe('crane');
});

test('a command for a tab with no game is refused in words, and logs no error', async () => {
  const session = await rig().context.newCDPSession(await clientsPage(rig()));
  const logged = [];
  session.on('Runtime.consoleAPICalled', ({ args }) => logged.push(args[0].value));
  session.on('Log.entryAdded', ({ entry }) => logged.push(entry.text));
  await Promise.all([session.send('Runtime.enable'), session.send('Log.enable')]);
  logged.length = 0;
  await expect(inside(rig(), 'sendToTab', 99_999, { type: 'next-hint' })).rejects.toThrow('did not answer');
  await session.send('Runtime.evaluate', { expression: 'console.log("end")' });
  await expect.poll(() => logged).toEqual(['end']);
});
