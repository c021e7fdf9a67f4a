import browser from 'webextension-polyfill';
import { type Format, type Reading, readSlots, slotsOf } from './slots.ts';
import { watchStored } from './watch.ts';

/** The reading half of a store. `update` is the other. */
export interface Store<Value> {
  format: Format<Value>;
  /** The same object for as long as the stored data is the same, so never change it. */
  get(): Promise<Value>;
  read(): Promise<Reading<Value>>;
  /** Calls back with the present value, and then with each new one. */
  watch(listener: (value: Value) => void, signal: AbortSignal): void;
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

  const watch = (listener: (value: Value) => void, signal: AbortSignal): void =>
    watchStored([format.name], get, listener, signal);

  return { format, get, read, watch };
}
