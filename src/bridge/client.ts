import browser from 'webextension-polyfill';
import type { Position } from '../wordle/position.ts';
import { GONE, isExtensionAlive } from './listen.ts';
import type { Request, Response, Shortcuts, TabRequest } from './requests.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { watchStored } from './stores/watch.ts';

const MAX_TRIES = 8;
const PAUSE_STEP_MS = 100;

/** Asks the worker, and again if it was stopped before it answered. Rejects with a sentence to show. */
export async function request<Value = void>(message: Request | TabRequest): Promise<Value> {
  for (let tries = 0; tries < MAX_TRIES && isExtensionAlive(); tries++) {
    const sent = browser.runtime.sendMessage(message) as Promise<Response<Value> | undefined>;
    const response = await sent.catch(() => undefined);
    if (response?.ok) return response.value;
    if (response) throw new Error(response.message);
    await new Promise((resolve) => setTimeout(resolve, tries * PAUSE_STEP_MS));
  }
  throw new Error(GONE);
}

/** For reports that no player is waiting on. A failed save raises its own notice. */
export function tell(message: Request | TabRequest): Promise<void> {
  return request(message).catch(() => {});
}

/** For the content script, which is too small to hold the schemas and so has the worker validate. */
export function getSettings(): Promise<Settings> {
  return request<Settings>({ type: 'get-settings' }).catch(() => DEFAULT_SETTINGS);
}

export function watchSettings(listener: (settings: Settings) => void, signal: AbortSignal): void {
  watchStored(['settings'], getSettings, listener, signal);
}

export function changeSettings(changes: Partial<Settings>): Promise<void> {
  return request({ type: 'change-settings', changes });
}

export function getShortcuts(): Promise<Shortcuts> {
  return request<Shortcuts>({ type: 'get-shortcuts' }).catch(() => ({ panel: '', nextHint: '' }));
}

export function openOptions(): Promise<void> {
  return tell({ type: 'open-options' });
}

/** Firefox lets no page open its sidebar. */
export function canOpenPanelFromPage(): boolean {
  return isExtensionAlive() && !browser.runtime.getURL('').startsWith('moz-extension:');
}

/** From the overlay. Call it in the click's own listener, before any `await`. */
export function openPanelFromPage(): Promise<void> {
  return tell({ type: 'open-panel' });
}

/** Only for "Not in word list". Once it resolves, no new advice holds the word. */
export function reportRefusedWord(word: string): Promise<void> {
  return tell({ type: 'word-refused', word });
}

/** Keeps a won or lost game, and a won game's answer. The same game counts once. */
export async function reportFinishedGame({ rows, hard = false, date }: Position): Promise<void> {
  if (date) await tell({ type: 'game-finished', game: { date, hard, rows: [...rows] } });
}

/** The worker checks the list, and ignores one that is not the game's. */
export function reportGameList(words: readonly string[]): Promise<void> {
  // The script lists the original answers in their order of play, which must go no further.
  return tell({ type: 'game-list', words: words.toSorted().join(' ') });
}
