import { vi } from 'vitest';
import { memoryArea } from '../storage/memory.ts';

// The parts of `browser` that unit tests need. Messaging between contexts is tested in real browsers.

function fakeEvent() {
  const listeners = new Set<(...args) => unknown>();
  return {
    listeners,
    addListener: (listener) => listeners.add(listener),
    removeListener: (listener) => listeners.delete(listener),
    emit: (...args) => [...listeners].map((listener) => listener(...args)),
  };
}

function fakeArea() {
  const area = memoryArea();
  const { listeners } = area;
  const onChanged = {
    addListener: (listener) => listeners.add(listener),
    removeListener: (listener) => listeners.delete(listener),
  };
  return Object.assign(area, { onChanged });
}

const browser = {
  storage: { local: fakeArea(), session: fakeArea() },
  tabs: { sendMessage: vi.fn(), create: vi.fn() },
  commands: { onCommand: fakeEvent() },
  runtime: {
    id: 'sidle',
    onMessage: fakeEvent(),
    onConnect: fakeEvent(),
    onInstalled: fakeEvent(),
    sendMessage: vi.fn(),
    getURL: (path) => `chrome-extension://sidle/${path}`,
  },
};

export function resetBrowser() {
  for (const area of [browser.storage.local, browser.storage.session]) {
    Object.assign(area, { data: {}, isFull: false });
    area.listeners.clear();
  }
  browser.runtime.id = 'sidle';
  browser.tabs.sendMessage.mockReset().mockResolvedValue(undefined);
  // The messaging library calls `chrome`, with callbacks. A reply is `{ res }` or `{ err }`.
  const replying =
    (send) =>
    (...args) => {
      const reply = args.pop();
      send(...args).then(reply, () => reply());
    };
  vi.stubGlobal('chrome', {
    runtime: { onMessage: browser.runtime.onMessage, sendMessage: replying(browser.runtime.sendMessage) },
    tabs: { sendMessage: replying(browser.tabs.sendMessage) },
  });
  vi.stubGlobal('navigator', { locks: { request: memoryArea().lock } });
}

export default browser;
