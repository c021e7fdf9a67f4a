import browser from 'webextension-polyfill';
import { type Area, Database } from '../storage/database.ts';
import { STORES } from '../storage/stores.ts';
import { isExtensionAlive, listen } from './browser.ts';
import { puzzlesStore, syncStore } from './sync/record.ts';

function area(name: 'local' | 'session'): Area {
  return {
    get: (keys) => browser.storage[name].get(keys),
    set: (items) => browser.storage[name].set(items),
    remove: (key) => browser.storage[name].remove(key),
    onChanged: (listener, signal) =>
      isExtensionAlive() && listen(browser.storage[name].onChanged, listener, signal),
    lock: (lock, work) => navigator.locks.request(lock, work),
  };
}

/**
 * The extension's stores. A content script only reads them: it has the site's locks instead of the
 * extension's, so it asks the worker to write.
 */
export const db = new Database(area('local'), area('session'), [...STORES, syncStore, puzzlesStore]);
