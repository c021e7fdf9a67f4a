import * as v from 'valibot';
import { InputError } from '../wordle/input-error.ts';
import { type Reading, readSlots, type Store, slotsOf, versionOf } from './store.ts';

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

/** Reads, watches and changes stores in a key-value area. */
export class Database {
  private readonly lastRead = new Map<string, { text: string; reading: Reading<unknown> }>();
  private readonly failureListeners = new Set<(store: Store<unknown>) => void>();

  constructor(
    readonly local: Area,
    /** For what may be forgotten when the browser closes. */
    readonly session: Area,
    /** Every store in `local`, so that the notices can check them all. */
    readonly stores: readonly Store<unknown>[],
  ) {}

  /** If the area fails, this rejects with a sentence for the player: the fallback would pass for their data. */
  async read<Value>(store: Store<Value>): Promise<Reading<Value>> {
    const stored = await this.local.get(slotsOf(store)).catch((cause) => {
      for (const listener of this.failureListeners) listener(store);
      throw new InputError(UNREAD_TEXT, { cause });
    });
    const text = JSON.stringify(stored);
    let last = this.lastRead.get(store.name);
    if (last?.text !== text) last = { text, reading: readSlots(store, stored) };
    this.lastRead.set(store.name, last);
    return last.reading as Reading<Value>;
  }

  /** The same object for as long as the stored data is the same, so never change it. Rejects as `read` does. */
  async get<Value>(store: Store<Value>): Promise<Value> {
    return (await this.read(store)).value;
  }

  /** Calls back whenever the area fails to read a store. */
  onFailedRead(listener: (store: Store<unknown>) => void, signal: AbortSignal): void {
    this.failureListeners.add(listener);
    signal.addEventListener('abort', () => this.failureListeners.delete(listener));
  }

  /** Calls back with the present value, and then with each new one. */
  watch<Value>(store: Store<Value>, listener: (value: Value) => void, signal: AbortSignal): void {
    this.onChange(
      [store],
      latestRead(() => this.get(store), listener, signal),
      signal,
    );
  }

  /** Calls back now, and whenever one of the stores changes. */
  onChange(stores: Store<unknown>[], listener: () => void, signal: AbortSignal): void {
    this.local.onChanged((changes) => touches(changes, ...stores) && listener(), signal);
    listener();
  }

  /**
   * Changes a store under a lock, so that no writer's update is lost. Return the value itself to write
   * nothing. Rejects with a sentence for the player.
   */
  update<Value>(store: Store<Value>, change: (value: Value) => Value): Promise<Value> {
    return this.local.lock(store.name, async () => {
      const { value, slot } = await this.read(store);
      const next = change(value);
      if (next === value) return value;
      const data = store.pack ? store.pack(next) : next;
      const checked = v.safeParse(store.schema, data, { abortEarly: true });
      if (!checked.success) throw new InputError(`That cannot be saved: ${checked.issues[0].message}`);
      if (!slot)
        throw new InputError('Sidle cannot save until the data that it could not read is discarded.');
      try {
        await this.local.set({ [slot]: { version: versionOf(store), data } });
      } catch {
        await this.session.set({ [UNSAVED_KEY]: Date.now() });
        throw new InputError(UNSAVED_TEXT);
      }
      return next;
    });
  }
}
