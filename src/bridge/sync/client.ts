import { localDate } from '../../wordle/dates.ts';
import { changeSettings } from '../client.ts';
import { pastAnswersStore } from '../stores/past-answers.ts';
import { settingsStore } from '../stores/settings.ts';
import { syncStore } from '../stores/sync.ts';
import { update } from '../stores/update.ts';
import { isStopped, progressOf, type SyncProgress } from './progress.ts';

export function watchSync(listener: (progress: SyncProgress) => void, signal: AbortSignal): void {
  let turn = 0;
  const refresh = async (): Promise<void> => {
    const own = ++turn;
    const [{ sync }, record, answers] = await Promise.all([
      settingsStore.get(),
      syncStore.get(),
      pastAnswersStore.get(),
    ]);
    if (own === turn && !signal.aborted) listener(progressOf(sync, record, answers, localDate()));
  };
  for (const store of [settingsStore, syncStore, pastAnswersStore]) store.watch(refresh, signal);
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
