import browser from 'webextension-polyfill';
import { WHICH_PUZZLE } from '../../bridge/sync/protocol.ts';

const PREFIX = 'puzzle ';

export function noteOpenPuzzle(tabId: number, date: string): Promise<void> {
  return browser.storage.session.set({ [PREFIX + tabId]: date });
}

/** Undefined once the tab has closed or left the game. */
export function puzzleIn(tabId: number): Promise<unknown> {
  return browser.tabs.sendMessage(tabId, WHICH_PUZZLE, { frameId: 0 }).catch(() => undefined);
}

/** A tab cannot be relied on to say that it is closing, so one that had the date open is asked again. */
export async function isPuzzleOpen(date: string): Promise<boolean> {
  for (const [key, noted] of Object.entries(await browser.storage.session.get())) {
    if (!key.startsWith(PREFIX) || noted !== date) continue;
    if ((await puzzleIn(Number(key.slice(PREFIX.length)))) === date) return true;
  }
  return false;
}
