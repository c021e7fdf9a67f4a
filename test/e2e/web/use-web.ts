import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { BOARD_ROWS } from '../../../scripts/browser/panel.ts';
import { WebRig } from '../../../scripts/browser/web-rig.ts';
import { BUILT_WEB_APP } from '../../../scripts/browser/web-server.ts';
import { helpNotesStore } from '../../../src/storage/help.ts';

/** One browser and server for a file. A test fails if it logs an error or asks for anything outside the app. */
export function useWeb(): () => WebRig {
  let rig: WebRig;
  beforeAll(async () => {
    rig = await WebRig.launch(inject('chromiumFlags'));
  });
  afterEach(async () => {
    await rig.closeDevices();
    Object.assign(rig.server, { root: BUILT_WEB_APP, reachable: true });
    expect([...rig.errors.splice(0), ...rig.strays.splice(0)]).toEqual([]);
  });
  afterAll(() => rig?.close());
  return () => rig;
}

/** The letters on the manual board, row by row. */
export const boardOf = (page: Page) => page.locator(BOARD_ROWS).locator('.tiles').allTextContents();

export const currentTab = (page: Page) => page.locator('header [aria-current=page]').textContent();

/** An edit shows before it is saved. A test that then breaks storage, or reloads at once, would race the save. */
export async function savesEnded(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate('navigator.locks.query()')).toEqual({ held: [], pending: [] });
}

export async function reloadOnceSaved(page: Page): Promise<void> {
  await savesEnded(page);
  await page.reload();
}

/** All that the app keeps in IndexedDB, but for its notes of the help shown, which follow the screen. */
export async function everythingStored(
  page: Page,
): Promise<Record<string, { version: number; data: unknown }>> {
  await savesEnded(page);
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('sidle').onsuccess = ({ target }) => {
      const store = target.result.transaction('stores').objectStore('stores');
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => {
        const entries = keys.result.map((key, i) => [key, values.result[i]]);
        resolve(Object.fromEntries(entries.filter(([key]) => key !== '${helpNotesStore.name}')));
      };
    };
  })`);
}
