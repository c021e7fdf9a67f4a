import { answerMessage } from '../../src/extension/messages.ts';
import browser, { resetBrowser } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
beforeEach(resetBrowser);
afterEach(() => vi.restoreAllMocks());

const OPTIONS_PAGE = { id: 'sidle', url: 'chrome-extension://sidle/options.html' };
const CHANGE = { type: 'change-settings', changes: { pool: 'all' } };

test("another extension's request is refused, however well formed", async () => {
  expect(await answerMessage(CHANGE, { id: 'other', url: 'chrome-extension://other/' })).toMatchObject({
    ok: false,
  });
  expect(browser.storage.local.data).toEqual({});
  expect(await answerMessage(CHANGE, OPTIONS_PAGE)).toMatchObject({ ok: true, value: { pool: 'all' } });
});

test('a worker that is being stopped reports no fault, so that the client asks again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const get = vi.spyOn(browser.storage.local, 'get').mockRejectedValue(new Error('No SW'));
  expect(await answerMessage(CHANGE, OPTIONS_PAGE)).toBeUndefined();
  expect(logged).not.toHaveBeenCalled();
  get.mockRejectedValue(new Error('IO error'));
  expect(await answerMessage(CHANGE, OPTIONS_PAGE)).toEqual({
    ok: false,
    message: expect.stringContaining('cannot read its storage'),
  });
});
