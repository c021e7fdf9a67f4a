import { keepGrading, request } from '../../src/extension/ask-worker.ts';
import { startWorker } from '../../src/extension/worker.ts';
import released from '../storage/released-0856c0b.json';
import browser, { resetBrowser } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

const OPTIONS_PAGE = { id: 'sidle', url: 'chrome-extension://sidle/options.html' };

/** Asks the worker for a change of settings, in the name of this sender. */
function changeAs(sender) {
  browser.runtime.sendMessage.mockImplementation(
    (message) => new Promise((reply) => browser.runtime.onMessage.emit(message, sender, reply)),
  );
  return request({ type: 'change-settings', changes: { pool: 'all' } });
}

beforeAll(() => {
  resetBrowser();
  startWorker();
});
beforeEach(resetBrowser);
afterEach(() => vi.restoreAllMocks());

test("another extension's request is refused, however well formed", async () => {
  await expect(changeAs({ id: 'other', url: 'chrome-extension://other/' })).rejects.toThrow('may not send');
  expect(browser.storage.local.data).toEqual({});
  expect(await changeAs(OPTIONS_PAGE)).toMatchObject({ pool: 'all' });
});

test('a worker that is being stopped reports no fault, and is asked again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(browser.storage.local, 'get').mockRejectedValueOnce(new Error('No SW'));
  expect(await changeAs(OPTIONS_PAGE)).toMatchObject({ pool: 'all' });
  expect(logged).not.toHaveBeenCalled();
});

test('a worker that was stopped before it replied is asked again', async () => {
  browser.runtime.sendMessage.mockRejectedValueOnce(new Error('The message port closed'));
  expect(await changeAs(OPTIONS_PAGE)).toMatchObject({ pool: 'all' });
});

test("the worker's own failure is reported, and not tried again", async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(browser.storage.local, 'get').mockRejectedValueOnce(new Error('IO error'));
  await expect(changeAs(OPTIONS_PAGE)).rejects.toThrow('cannot read its storage');
});

test('games that change during grading lead to one more request, after the open one', async () => {
  const replies = [];
  browser.runtime.sendMessage.mockImplementation(() => new Promise((reply) => replies.push(reply)));
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  keepGrading(new AbortController().signal);
  for (const count of [1, 2, 3]) await browser.storage.local.set({ games: count });
  await settled();
  expect(replies).toHaveLength(1);
  for (const turn of [0, 1]) {
    replies[turn]({ res: true });
    await settled();
    expect(replies).toHaveLength(2);
  }
  await browser.storage.local.set({ games: 4 });
  await settled();
  expect(replies).toHaveLength(3);
});

test('someone who already has Sidle is offered the first-run screen at one update, and not the next', async () => {
  browser.storage.local.data = structuredClone(released.stores);
  browser.tabs.create.mockClear();
  for (const _update of [1, 2]) await Promise.all(browser.runtime.onInstalled.emit({ reason: 'update' }));
  expect(browser.tabs.create.mock.calls).toEqual([[{ url: expect.stringMatching(/\/welcome.html$/) }]]);
});
