import browser from 'webextension-polyfill';
import { isExtensionAlive, listen } from '../listen.ts';
import { type Format, type Reading, readSlots, type StorageChanges, slotsOf, touches } from './slots.ts';

/** The reading half of a store, which is all that a content script may use. */
export interface Store<Value> {
  format: Format<Value>;
  /** The same object for as long as the stored data is the same, so never change it. */
  get(): Promise<Value>;
  read(): Promise<Reading<Value>>;
  /** Calls back with the present value, and then with each new one. */
  watch(listener: (value: Value) => void, signal: AbortSignal): void;
  /** What a storage event did to this store, without waiting for a read. */
  changeIn(changes: StorageChanges): { before: Value; after: Value } | undefined;
}

export function defineStore<Value>(format: Format<Value>): Store<Value> {
  let last: { text: string; reading: Reading<Value> } | undefined;

  const read = async (): Promise<Reading<Value>> => {
    const stored = await browser.storage.local.get(slotsOf(format.name));
    const text = JSON.stringify(stored);
    if (last?.text !== text) last = { text, reading: readSlots(format, stored) };
    return last.reading;
  };

  // Storage that fails as a whole is reported by the notices.
  const get = (): Promise<Value> =>
    read().then(
      ({ value }) => value,
      () => format.fallback,
    );

  const watch = (listener: (value: Value) => void, signal: AbortSignal): void => {
    let turn = 0;
    const refresh = async (): Promise<void> => {
      const own = ++turn;
      const value = await get();
      if (own === turn && !signal.aborted) listener(value);
    };
    const onChanged = (changes: StorageChanges): void => void (touches(changes, format.name) && refresh());
    if (isExtensionAlive()) listen(browser.storage.local.onChanged, onChanged, signal);
    void refresh();
  };

  const changeIn = (changes: StorageChanges): { before: Value; after: Value } | undefined => {
    if (!touches(changes, format.name)) return undefined;
    const side = (which: 'oldValue' | 'newValue'): Value =>
      readSlots(
        format,
        Object.fromEntries(slotsOf(format.name).map((slot) => [slot, changes[slot]?.[which]])),
      ).value;
    return { before: side('oldValue'), after: side('newValue') };
  };

  return { format, get, read, watch, changeIn };
}
