import { Database } from '../../src/storage/database.ts';
import { lastStep } from '../../src/storage/manual.ts';
import { STORES } from '../../src/storage/stores.ts';

/** A key-value area that a test can look into and fill up. */
export function memoryArea() {
  const queues = new Map<string, Promise<unknown>>();
  const area = {
    data: {} as Record<string, unknown>,
    isFull: false,
    listeners: new Set<(changes) => void>(),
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
    onChanged(listener, signal) {
      area.listeners.add(listener);
      signal.addEventListener('abort', () => area.listeners.delete(listener));
    },
    lock(name, work) {
      const done = (queues.get(name) ?? Promise.resolve()).then(work);
      queues.set(
        name,
        done.catch(() => {}),
      );
      return done;
    },
  };
  function change(items) {
    const changes = {};
    for (const [key, newValue] of Object.entries(items)) {
      changes[key] = { oldValue: area.data[key], newValue };
      if (newValue === undefined) delete area.data[key];
      else area.data[key] = newValue;
    }
    for (const listener of [...area.listeners]) listener(changes);
  }
  return area;
}

export function memoryDatabase(stores = STORES) {
  return new Database(memoryArea(), memoryArea(), stores);
}

/** A store's value. The manual board's is its draft, with the drafts that Undo would bring back. */
export function withBoards(value) {
  if (!value.board) return value;
  const { draft, undo } = value.board;
  return { ...value, ...value.board, ...draft, undo: undo.map((step) => lastStep({ undo: [step] }).draft) };
}
