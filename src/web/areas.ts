import { createStore, del, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import type { Area, Changes } from '../storage/database.ts';

type Items = Record<string, unknown>;
type Listener = (changes: Changes) => void;

/** Names the IndexedDB database, and the channel on which its writers announce their changes. */
const NAME = 'sidle';

/** Plain key-value storage, which `areaOver` makes into an `Area`. */
interface Backend {
  keys(): Promise<string[]>;
  getMany(keys: string[]): Promise<unknown[]>;
  setMany(entries: [string, unknown][]): Promise<void>;
  remove(key: string): Promise<void>;
}

/** Locks that hold within this page or worker alone. */
function localLocks(): Area['lock'] {
  const queues = new Map<string, Promise<unknown>>();
  return (name, work) => {
    const done = (queues.get(name) ?? Promise.resolve()).then(work);
    queues.set(name, Promise.allSettled([done]));
    return done;
  };
}

function areaOver(backend: Backend, lock: Area['lock'], channel?: BroadcastChannel): Area {
  const listeners = new Set<Listener>();
  const tell: Listener = (changes) => {
    for (const listener of [...listeners]) listener(changes);
  };
  channel?.addEventListener('message', ({ data }) => tell(data));

  async function read(wanted?: string[]): Promise<Items> {
    const names = wanted ?? (await backend.keys());
    const values = await backend.getMany(names);
    return Object.fromEntries(
      names.flatMap((name, i) => (values[i] === undefined ? [] : [[name, values[i]]])),
    );
  }

  async function change(items: Items, write: () => Promise<void>): Promise<void> {
    const old = await read(Object.keys(items));
    await write();
    const changes = Object.fromEntries(
      Object.entries(items).map(([key, newValue]) => [key, { oldValue: old[key], newValue }]),
    );
    channel?.postMessage(changes);
    tell(changes);
  }

  return {
    get: read,
    set: (items) => change(items, () => backend.setMany(Object.entries(items))),
    remove: (key) => change({ [key]: undefined }, () => backend.remove(key)),
    onChanged(listener, signal) {
      if (signal.aborted) return;
      listeners.add(listener);
      signal.addEventListener('abort', () => listeners.delete(listener));
    },
    lock,
  };
}

/** An area that ends with the page. */
export function memoryArea(): Area {
  const items = new Map<string, unknown>();
  const backend: Backend = {
    keys: async () => [...items.keys()],
    getMany: async (names) => names.map((name) => items.get(name)),
    async setMany(entries) {
      for (const [key, value] of entries) items.set(key, value);
    },
    remove: async (key) => void items.delete(key),
  };
  return areaOver(backend, localLocks());
}

const connect = (): UseStore => createStore(NAME, 'stores');

/** Chrome reports blocked site data as it does a failing disk, but then refuses session storage too. */
function allowsStorage(): boolean {
  try {
    return Boolean(sessionStorage && indexedDB);
  } catch {
    return false;
  }
}

/** Whether the browser refuses IndexedDB. One that merely fails may hold games, and work again in a moment. */
export async function refusesIndexedDb(): Promise<boolean> {
  if (!allowsStorage()) return true;
  try {
    await get('', connect());
    return false;
  } catch (error) {
    return (error as DOMException | null)?.name === 'SecurityError';
  }
}

/** The area that every tab and its worker share. */
export function indexedDbArea(): Area {
  let store = connect();

  /** iOS drops connections in the background, at times with no event, so what fails is done again on a new one. */
  async function connected<Result>(work: () => Promise<Result>): Promise<Result> {
    const tried = store;
    try {
      return await work();
    } catch {
      if (store === tried) store = connect();
      return work();
    }
  }

  const backend: Backend = {
    keys: () => connected(() => keys<string>(store)),
    getMany: (names) => connected(() => getMany(names, store)),
    setMany: (entries) => connected(() => setMany(entries, store)),
    remove: (key) => connected(() => del(key, store)),
  };
  // Browsers keep Web Locks from a page that is served over plain HTTP.
  const lock: Area['lock'] = navigator.locks
    ? (name, work) => navigator.locks.request(`${NAME} ${name}`, work)
    : localLocks();
  return areaOver(backend, lock, new BroadcastChannel(NAME));
}
