import { vi } from 'vitest';

// The parts of `browser` that unit tests need. Messaging between contexts is tested in real browsers.

export function fakeEvent() {
  const listeners = new Set<(...args) => unknown>();
  return {
    listeners,
    addListener: (listener) => listeners.add(listener),
    removeListener: (listener) => listeners.delete(listener),
    emit: (...args) => [...listeners].map((listener) => listener(...args)),
  };
}

const onAnyChange = fakeEvent();

function fakeArea() {
  const area = {
    data: {} as Record<string, unknown>,
    isFull: false,
    onChanged: fakeEvent(),
    async get(keys = Object.keys(area.data)) {
      const found = keys.filter((key) => key in area.data).map((key) => [key, area.data[key]]);
      return structuredClone(Object.fromEntries(found));
    },
    async set(items) {
      if (area.isFull) throw new Error('QUOTA_BYTES quota exceeded');
      await Promise.resolve();
      change(JSON.parse(JSON.stringify(items)));
    },
    remove: async (key) => change({ [key]: undefined }),
  };
  function change(items) {
    const changes = {};
    for (const [key, newValue] of Object.entries(items)) {
      changes[key] = { oldValue: area.data[key], newValue };
      if (newValue === undefined) delete area.data[key];
      else area.data[key] = newValue;
    }
    area.onChanged.emit(changes);
    onAnyChange.emit(changes);
  }
  return area;
}

export function fakePort(name = '') {
  const port = {
    name,
    sent: [],
    closed: false,
    onMessage: fakeEvent(),
    onDisconnect: fakeEvent(),
    postMessage: (message) => port.sent.push(message),
    disconnect: () => {
      port.closed = true;
    },
  };
  return port;
}

export const ports: ReturnType<typeof fakePort>[] = [];

const browser = {
  storage: { local: fakeArea(), session: fakeArea(), onChanged: onAnyChange },
  tabs: { sendMessage: vi.fn() },
  runtime: {
    id: 'sidle',
    onMessage: fakeEvent(),
    sendMessage: vi.fn(),
    getURL: (path) => `chrome-extension://sidle/${path}`,
    getManifest: () => ({ content_scripts: [{ matches: ['https://www.nytimes.com/games/wordle*'] }] }),
    connect: ({ name }) => ports[ports.push(fakePort(name)) - 1],
  },
};

export function resetBrowser() {
  for (const area of [browser.storage.local, browser.storage.session]) {
    Object.assign(area, { data: {}, isFull: false });
    area.onChanged.listeners.clear();
  }
  onAnyChange.listeners.clear();
  browser.runtime.onMessage.listeners.clear();
  browser.runtime.id = 'sidle';
  browser.tabs.sendMessage.mockReset().mockResolvedValue(undefined);
  ports.length = 0;
  const queues = new Map<string, Promise<unknown>>();
  const request = (name, work) => {
    const done = (queues.get(name) ?? Promise.resolve()).then(work);
    queues.set(
      name,
      done.catch(() => {}),
    );
    return done;
  };
  vi.stubGlobal('navigator', { locks: { request } });
}

export default browser;
