import browser from 'webextension-polyfill';
import type { Position } from '../../wordle/position.ts';
import { isExtensionAlive, listen } from '../listen.ts';
import { DEFAULT_SETTINGS, type Settings, solverSettingsKey } from '../settings.ts';
import { type StorageChanges, slotsOf, touches } from '../stores/slots.ts';
import { askWorker } from './ask-worker.ts';
import type { JobReply, JobRequest, JobState } from './protocol.ts';

/** A sync adds two answers a second, and advice that changed as often could not be read. */
const HISTORY_QUIET_MS = 1500;

/** Only compared, so it needs no validating. */
function keyOf(stored: unknown): string {
  return solverSettingsKey((stored as { data?: Settings } | undefined)?.data ?? DEFAULT_SETTINGS);
}

function outdatesAdvice(changes: StorageChanges): boolean {
  const settings = slotsOf('settings').map((slot) => changes[slot]);
  if (settings.some((change) => keyOf(change?.oldValue) !== keyOf(change?.newValue))) return true;
  return touches(changes, 'gameList') || touches(changes, 'importedList') || touches(changes, 'refused');
}

/**
 * Keeps a job's result true of what is stored. The worker reads the stores after a request arrives,
 * so closing the port at any later change is enough to drop every result for other settings.
 */
export function watchJob<Sent extends { position: Position }, Result>(
  request: JobRequest,
  unpack: (reply: Extract<JobReply<Sent>, { kind: 'result' }>) => Result,
  listener: (state: JobState<Result>) => void,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  let cancel: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const stop = (): void => {
    clearTimeout(timer);
    cancel?.();
  };

  const ask = (withInterim: boolean): void => {
    stop();
    if (signal.aborted) return;
    cancel = askWorker<Sent>(request, (reply) => {
      if (reply.kind === 'failed') return listener({ status: 'failed', message: reply.message });
      const result = unpack(reply);
      if (reply.final || withInterim) listener({ status: 'ready', result });
    });
  };

  const start = (): void => {
    listener({ status: 'thinking' });
    ask(true);
  };

  const onChanged = (changes: StorageChanges): void => {
    if (outdatesAdvice(changes)) start();
    else if (touches(changes, 'pastAnswers')) {
      clearTimeout(timer);
      timer = setTimeout(() => ask(false), HISTORY_QUIET_MS);
    }
  };

  if (isExtensionAlive()) listen(browser.storage.local.onChanged, onChanged, signal);
  signal.addEventListener('abort', stop, { once: true });
  start();
}
