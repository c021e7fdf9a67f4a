import browser from 'webextension-polyfill';
import { isExtensionAlive, listen } from '../listen.ts';
import { type StorageChanges, type StoreName, touches } from './slots.ts';

/** Calls back with what `get` gives, now and whenever one of the stores changes. An overtaken read is dropped. */
export function watchStored<Value>(
  names: StoreName[],
  get: () => Promise<Value>,
  listener: (value: Value) => void,
  signal: AbortSignal,
): void {
  let turn = 0;
  const refresh = async (): Promise<void> => {
    const own = ++turn;
    const value = await get();
    if (own === turn && !signal.aborted) listener(value);
  };
  const onChanged = (changes: StorageChanges): void =>
    void (names.some((name) => touches(changes, name)) && refresh());
  if (isExtensionAlive()) listen(browser.storage.local.onChanged, onChanged, signal);
  void refresh();
}
