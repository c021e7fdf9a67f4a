import { localDate } from '../../wordle/dates.ts';
import { changeSettings } from '../client.ts';
import { pastAnswersStore } from '../stores/past-answers.ts';
import { settingsStore } from '../stores/settings.ts';
import { syncStore } from '../stores/sync.ts';
import { update } from '../stores/update.ts';
import { watchStored } from '../stores/watch.ts';
import { isStopped, progressOf, type SyncProgress } from './progress.ts';

async function currentProgress(): Promise<SyncProgress> {
  const [{ sync }, record, answers] = await Promise.all([
    settingsStore.get(),
    syncStore.get(),
    pastAnswersStore.get(),
  ]);
  return progressOf(sync, record, answers, localDate());
}

export function watchSync(listener: (progress: SyncProgress) => void, signal: AbortSignal): void {
  watchStored(['settings', 'sync', 'pastAnswers'], currentProgress, listener, signal);
}

/** Accepts the offer, or tries again after a stop. A pause that the game asked for still holds. */
export async function startSync(): Promise<void> {
  await update(syncStore, (record) =>
    isStopped(record) ? { ...record, trouble: null, failures: 0, gaps: [] } : record,
  );
  await changeSettings({ sync: 'on' });
}

/** Declines the offer, or turns sync off. The answers that it fetched are kept. */
export function stopSync(): Promise<void> {
  return changeSettings({ sync: 'off' });
}
