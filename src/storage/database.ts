import * as v from 'valibot';
import { InputError } from '../wordle/input-error.ts';
import { type OpenedStore, readSlots, type Store, type StoredItems, slotsOf, versionOf } from './store.ts';

export type Changes = Record<string, { oldValue?: unknown; newValue?: unknown }>;

/** Any key-value storage for JSON, such as an extension's `storage.local`. */
export interface Area {
  /** With no keys, everything. */
  get(keys?: string[]): Promise<Record<string, unknown>>;
  set(items: Record<string, unknown>): Promise<void>;
  remove(key: string): Promise<void>;
  /** Reports the changes of every writer, this one included, until the signal ends. */
  onChanged(listener: (changes: Changes) => void, signal: AbortSignal): void;
  /** Runs the work while no other writer holds the lock of that name. */
  lock<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
}

/** Set in the session area, which still has room when the lasting one has none. */
export const UNSAVED_KEY = 'unsaved';

export const UNSAVED_TEXT =
  'Sidle could not save, as its storage is full or failing. What it had saved is unchanged. ' +
  'Deleting finished games or an imported list makes room.';

export const UNREAD_TEXT =
  'Sidle cannot read its storage just now, and keeps trying. If this lasts, close the browser and open it again.';

/** The pause before a read that failed is tried again. */
export const REREAD_MS = 1000;

export function touches(changes: Changes, ...stores: Store<unknown>[]): boolean {
  return stores.some((store) => slotsOf(store).some((slot) => slot in changes));
}

/**
 * Returns a function that reads a value and passes it on, unless a later read has begun by then. A read
 * that fails passes nothing on, and is tried again until the signal ends.
 */
export function latestRead<Value>(
  read: () => Promise<Value>,
  listener: (value: Value) => void,
  signal: AbortSignal,
): () => void {
  let reads = 0;
  return function refresh(): void {
    const own = ++reads;
    const isWanted = (): boolean => own === reads && !signal.aborted;
    read().then(
      (value) => isWanted() && listener(value),
      () => setTimeout(() => isWanted() && refresh(), REREAD_MS),
    );
  };
}

/** Gives a store its next value, in a change that `Database.change` then saves. */
export type Put = <Value>(store: Store<Value>, value: Value) => void;

/** Reads, watches and changes stores in a key-value area. */
export class Database {
  private readonly lastRead = new Map<string, { text: string; opened: OpenedStore<unknown> }>();
  private readonly recentValues = new Map<Store<unknown>, Promise<unknown>>();
  private readonly failureListeners = new Set<(store: Store<unknown>) => void>();

  constructor(
    readonly local: Area,
    /** For what may be forgotten when the browser closes. */
    readonly session: Area,
    /** Every store in `local`, so that the notices can check them all. */
    readonly stores: readonly Store<unknown>[],
  ) {}

  /** If the area fails, this rejects with a sentence for the player: the fallback would pass for their data. */
  async read<Value>(store: Store<Value>): Promise<OpenedStore<Value>> {
    const get = (keys: string[]): Promise<StoredItems> =>
      this.local.get(keys).catch((cause) => {
        for (const listener of this.failureListeners) listener(store);
        throw new InputError(UNREAD_TEXT, { cause });
      });
    const stored = await get(slotsOf(store));
    const text = JSON.stringify(stored);
    let last = this.lastRead.get(store.name);
    if (last?.text !== text) {
      const others = store.migratesWith && (await get(store.migratesWith));
      last = { text, opened: readSlots(store, { ...others, ...stored }) };
    }
    this.lastRead.set(store.name, last);
    return last.opened as OpenedStore<Value>;
  }

  /** The same object for as long as the stored data is the same, so never change it. Rejects as `read` does. */
  async get<Value>(store: Store<Value>): Promise<Value> {
    return (await this.read(store)).value;
  }

  /** As `get`, but with no read until the area reports a change, so it may lag another writer by a moment. */
  recent<Value>(store: Store<Value>): Promise<Value> {
    if (!this.recentValues.has(store)) {
      const life = new AbortController();
      life.signal.addEventListener('abort', () => this.recentValues.delete(store));
      this.local.onChanged((changes) => touches(changes, store) && life.abort(), life.signal);
      this.recentValues.set(
        store,
        this.get(store).catch((error) => {
          life.abort();
          throw error;
        }),
      );
    }
    return this.recentValues.get(store) as Promise<Value>;
  }

  /** Calls back whenever the area fails to read a store. */
  onFailedRead(listener: (store: Store<unknown>) => void, signal: AbortSignal): void {
    this.failureListeners.add(listener);
    signal.addEventListener('abort', () => this.failureListeners.delete(listener));
  }

  /** Calls back with the present value, and then with each new one. */
  watch<Value>(store: Store<Value>, listener: (value: Value) => void, signal: AbortSignal): void {
    const refresh = latestRead(() => this.get(store), listener, signal);
    this.onChange([store], refresh, signal);
  }

  /** Calls back now, and whenever one of the stores changes. */
  onChange(stores: Store<unknown>[], listener: () => void, signal: AbortSignal): void {
    this.local.onChanged((changes) => touches(changes, ...stores) && listener(), signal);
    listener();
  }

  /**
   * Changes any stores in one write, so that a reload finds all of the change or none of it. No other writer
   * runs meanwhile, so `work` must not start another change. Rejects with a sentence for the player.
   */
  change<Result>(work: (put: Put) => Promise<Result>): Promise<Result> {
    return this.local.lock('stores', async () => {
      const values = new Map<Store<unknown>, unknown>();
      const result = await work((store, value) => values.set(store, value));
      const puts = await Promise.all(
        [...values].map(async ([store, next]) => ({ store, next, ...(await this.read(store)) })),
      );
      if (puts.every(({ next, value }) => next === value)) return result;
      // Stores whose migrations look at each other are put together, and so leave their old formats together.
      const due = puts.filter(({ next, value, isMigrated }) => next !== value || isMigrated);
      const items = Object.fromEntries(due.map(({ store, next, slot }) => itemFor(store, next, slot)));
      await this.local.set(items).catch(async () => {
        await this.session.set({ [UNSAVED_KEY]: Date.now() });
        throw new InputError(UNSAVED_TEXT);
      });
      for (const { store, isMigrated } of due)
        if (isMigrated && store.absorbs) await this.local.remove(store.absorbs);
      return result;
    });
  }

  /** Changes one store. Return the value itself to write nothing. */
  update<Value>(store: Store<Value>, change: (value: Value) => Value): Promise<Value> {
    return this.change(async (put) => {
      const next = change(await this.get(store));
      put(store, next);
      return next;
    });
  }
}

/** A value as it is stored, with its key. One that could not be read back is refused. */
function itemFor(store: Store<unknown>, value: unknown, slot: string | undefined): [string, unknown] {
  const data = store.pack ? store.pack(value) : value;
  const checked = v.safeParse(store.schema, data, { abortEarly: true });
  if (!checked.success) throw new InputError(`That cannot be saved: ${checked.issues[0].message}`);
  if (!slot) throw new InputError('Sidle cannot save until the data that it could not read is discarded.');
  return [slot, { version: versionOf(store), data }];
}
