import { inContentScript, inside } from '../../../scripts/browser/inside.ts';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings.ts';
import { positionKey } from '../../../src/wordle/position.ts';
import { useRig } from '../harness/use-rig.ts';
import { expectedHint, positionOf } from './expected.ts';

const rig = useRig();
const DATE = '2024-05-05';

const MALFORMED = [
  null,
  7,
  'hello',
  [],
  {},
  { type: 'unknown' },
  { type: 'change-settings' },
  { type: 'change-settings', changes: { strategy: 'psychic' } },
  { type: 'word-refused', word: '<b>x</b>' },
  { type: 'game-finished', game: { date: DATE, hard: false, rows: [] } },
  { type: 'sync-reply', date: '2024-13-01', reply: { kind: 'answer', answer: 'crane' } },
  { type: 'type-word', word: 'toolong', at: '' },
  { kind: 'analyse' },
  { kind: 'analyse', position: { rows: [{ word: 'crane', colours: 'purple' }] } },
  { kind: 'review', position: { rows: new Array(7).fill({ word: 'crane', colours: 'xxxxx' }) } },
];

const sendEach = (messages) =>
  `Promise.all(${JSON.stringify(messages)}.map((message) => chrome.runtime.sendMessage(message)))`;

async function expectStillWorking(game) {
  await game.play('crane');
  await expect.poll(() => game.count()).toBe(expectedHint(positionOf('abbey', ['crane'])).count);
}

test('malformed messages are refused, change nothing and leave the worker working', async () => {
  const game = await rig().openGame({ answer: 'abbey', date: DATE });
  await game.count();
  const page = await rig().extensionPage();
  const refusals = MALFORMED.map(() => ({ ok: false, message: expect.stringContaining('malformed') }));
  expect(await page.evaluate(sendEach(MALFORMED))).toEqual(refusals);
  expect(await inContentScript(rig(), game.page, sendEach(MALFORMED))).toEqual(refusals);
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
  const refusal = sendEach([{ type: 'word-refused', word: 'moist' }]);
  expect(await (await rig().extensionPage()).evaluate(refusal)).toMatchObject([{ ok: false }]);
  expect(await inside(rig(), 'refusedStore')).toEqual([]);
  expect(await inContentScript(rig(), game.page, refusal)).toMatchObject([{ ok: true }]);
  expect(await inside(rig(), 'refusedStore')).toEqual(['moist']);
});

test("the tab obeys Sidle's well-formed commands, and neither malformed ones nor the page's", async () => {
  const game = await rig().openGame({ answer: 'abbey', date: DATE });
  await game.count();
  const command = { type: 'type-word', word: 'crane', at: positionKey({ rows: [], date: DATE }) };
  const page = await rig().extensionPage();
  await game.page.bringToFront();
  const sendToTab = async (messages) => {
    const [{ id }] = await chrome.tabs.query({ active: true, currentWindow: true });
    return Promise.all(messages.map(async (message) => (await chrome.tabs.sendMessage(id, message)) ?? null));
  };

  expect(await game.page.evaluate('typeof self.chrome?.runtime')).toBe('undefined');
  await game.page.evaluate((message) => postMessage(message, '*'), command);
  expect(await page.evaluate(sendToTab, MALFORMED)).toEqual(MALFORMED.map(() => null));
  expect(await game.typed()).toBe('');
  expect(await page.evaluate(sendToTab, [command])).toEqual([{ ok: true }]);
  await expect.poll(() => game.typed()).toBe('crane');
});
