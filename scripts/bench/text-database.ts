import { type Area, type Changes, Database } from '../../src/storage/database.ts';
import { STORES } from '../../src/storage/stores.ts';

/** A database that keeps each of its items as text, as a browser does. */
export function textDatabase(texts = new Map<string, string>()): Database {
  const listeners = new Set<(changes: Changes) => void>();
  const area: Area = {
    get: async (keys = [...texts.keys()]) =>
      Object.fromEntries(
        keys.filter((key) => texts.has(key)).map((key) => [key, JSON.parse(texts.get(key) ?? '')]),
      ),
    async set(items) {
      for (const [key, item] of Object.entries(items)) texts.set(key, JSON.stringify(item));
      const changes = Object.fromEntries(Object.entries(items).map(([key, newValue]) => [key, { newValue }]));
      for (const listener of [...listeners]) listener(changes);
    },
    remove: async (key) => void texts.delete(key),
    onChanged(listener, signal) {
      listeners.add(listener);
      signal.addEventListener('abort', () => listeners.delete(listener));
    },
    lock: (_, work) => work(),
  };
  return new Database(area, area, STORES);
}
