import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { InputError } from '../../wordle/input-error.ts';
import type { Store } from './store.ts';

/** In session storage, which still has room when local storage has none. */
export const UNSAVED_KEY = 'unsaved';

export const UNSAVED_TEXT =
  'Sidle could not save, as its storage is full or failing. What it had saved is unchanged. ' +
  'Deleting finished games or an imported list makes room.';

/**
 * Changes a store under a lock that Sidle's pages and worker share, so that no update is lost. A
 * content script has the site's locks instead, and so asks the worker. Return the value itself to
 * write nothing. Rejects with a sentence for the player.
 */
export function update<Value>(store: Store<Value>, change: (value: Value) => Value): Promise<Value> {
  const { name, version, schema, pack } = store.format;
  return navigator.locks.request(name, async () => {
    const { value, slot } = await store.read();
    const next = change(value);
    if (next === value) return value;
    const data = pack ? pack(next) : next;
    const checked = v.safeParse(schema, data, { abortEarly: true });
    if (!checked.success) throw new InputError(`That cannot be saved: ${checked.issues[0].message}`);
    if (!slot) throw new InputError('Sidle cannot save until the data that it could not read is discarded.');
    try {
      await browser.storage.local.set({ [slot]: { version, data } });
    } catch {
      await browser.storage.session.set({ [UNSAVED_KEY]: Date.now() });
      throw new InputError(UNSAVED_TEXT);
    }
    return next;
  });
}
