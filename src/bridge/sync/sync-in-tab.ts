import browser, { type Runtime } from 'webextension-polyfill';
import { localDate } from '../../wordle/dates.ts';
import { request, tell, watchSettings } from '../client.ts';
import { isExtensionAlive, listen } from '../listen.ts';
import { isFromExtension } from '../senders.ts';
import { type StorageChanges, touches } from '../stores/slots.ts';
import { type FetchDaily, REQUEST_TIMEOUT_MS, type SyncTurn, WHICH_PUZZLE } from './protocol.ts';

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', wake);
  });
}

/** Fetches what the worker hands out, until there is nothing for this tab to do. */
async function takeTurns(puzzleDate: string, fetchDaily: FetchDaily, signal: AbortSignal): Promise<void> {
  const ceiling = (): string => (puzzleDate < localDate() ? puzzleDate : localDate());
  while (!signal.aborted) {
    const turn = await request<SyncTurn>({ type: 'sync-turn', before: ceiling() });
    if (turn.kind === 'rest' || signal.aborted) return;
    if (turn.kind === 'wait') await pause(turn.ms, signal);
    // The endpoint serves today and the future too, so the last word is with the tab that would ask.
    else if (turn.date < ceiling()) {
      const deadline = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
      const reply = await fetchDaily(turn.date, deadline).catch(() => ({ kind: 'offline' }) as const);
      if (signal.aborted && reply.kind === 'offline') return;
      await request({ type: 'sync-reply', date: turn.date, reply });
    }
  }
}

/** Takes turns now, and again whenever the stores change in a way that may have left work to do. */
function syncUntil(puzzleDate: string, fetchDaily: FetchDaily, signal: AbortSignal): void {
  let running = false;
  let changed = false;
  const wake = async (): Promise<void> => {
    changed = true;
    if (running) return;
    running = true;
    while (changed && !signal.aborted) {
      changed = false;
      await takeTurns(puzzleDate, fetchDaily, signal).catch(() => {});
    }
    running = false;
  };
  const onChanged = (changes: StorageChanges): void =>
    void ((touches(changes, 'sync') || touches(changes, 'pastAnswers')) && wake());
  listen(browser.storage.local.onChanged, onChanged, signal);
  void wake();
}

/**
 * Call once for each open puzzle, and end the signal when the tab leaves it. Makes no request and
 * keeps no timer while sync is off, stopped or done.
 */
export function syncInTab(puzzleDate: string, fetchDaily: FetchDaily, signal: AbortSignal): void {
  if (!isExtensionAlive()) return;
  let consent: AbortController | undefined;

  const tellPuzzle = (message: unknown, sender: Runtime.MessageSender): Promise<string> | undefined =>
    message === WHICH_PUZZLE && isFromExtension(sender) ? Promise.resolve(puzzleDate) : undefined;
  listen(browser.runtime.onMessage, tellPuzzle, signal);
  void tell({ type: 'puzzle-opened', date: puzzleDate });

  signal.addEventListener('abort', () => consent?.abort());
  watchSettings(({ sync }) => {
    if (sync !== 'on') {
      consent?.abort();
      consent = undefined;
    } else if (!consent) {
      consent = new AbortController();
      syncUntil(puzzleDate, fetchDaily, consent.signal);
    }
  }, signal);
}
