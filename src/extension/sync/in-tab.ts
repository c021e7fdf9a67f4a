import { pastAnswersStore } from '../../storage/past-answers.ts';
import { settingsStore } from '../../storage/settings.ts';
import { localDate } from '../../wordle/dates.ts';
import { request, tell } from '../ask-worker.ts';
import { isExtensionAlive } from '../browser.ts';
import { db } from '../database.ts';
import { answer } from '../messages.ts';
import { syncStore } from './progress.ts';
import { type FetchDaily, REQUEST_TIMEOUT_MS } from './protocol.ts';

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
async function fetchMissing(puzzleDate: string, fetchDaily: FetchDaily, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const step = await request({ type: 'sync-next', puzzle: puzzleDate, today: localDate() });
    if (step.kind === 'rest' || signal.aborted) return;
    if (step.kind === 'wait') await pause(step.ms, signal);
    // The endpoint serves today and the future too, so the tab checks each date itself.
    else if (step.date < localDate() && step.date !== puzzleDate) {
      const deadline = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
      const reply = await fetchDaily(step.date, deadline).catch(() => ({ kind: 'offline' }) as const);
      if (signal.aborted && reply.kind === 'offline') return;
      await request({ type: 'sync-reply', date: step.date, reply });
    }
  }
}

/** Fetches now, and again whenever there may be more to do: the stores have changed, or another tab has closed. */
function syncUntil(puzzleDate: string, fetchDaily: FetchDaily, signal: AbortSignal): void {
  let running = false;
  let changed = false;
  const wake = async (): Promise<void> => {
    changed = true;
    if (running) return;
    running = true;
    while (changed && !signal.aborted) {
      changed = false;
      await fetchMissing(puzzleDate, fetchDaily, signal).catch(() => {});
    }
    running = false;
  };
  db.onChange([syncStore, pastAnswersStore], wake, signal);
  document.addEventListener('visibilitychange', wake, { signal });
}

/**
 * Call once for each open puzzle, and end the signal when the tab leaves it. Makes no request and
 * keeps no timer while sync is off, stopped or done.
 */
export function syncInTab(puzzleDate: string, fetchDaily: FetchDaily, signal: AbortSignal): void {
  if (!isExtensionAlive()) return;
  let consent: AbortController | undefined;

  answer({ 'which-puzzle': () => puzzleDate }, signal);
  void tell({ type: 'puzzle-opened', date: puzzleDate });

  signal.addEventListener('abort', () => consent?.abort());
  db.watch(
    settingsStore,
    ({ sync }) => {
      if (sync !== 'on') {
        consent?.abort();
        consent = undefined;
      } else if (!consent) {
        consent = new AbortController();
        syncUntil(puzzleDate, fetchDaily, consent.signal);
      }
    },
    signal,
  );
}
