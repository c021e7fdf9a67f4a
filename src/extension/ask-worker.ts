import browser from 'webextension-polyfill';
import { type Jobs, jobClient, WORKER_GONE } from '../jobs/client.ts';
import { gamesStore } from '../storage/games.ts';
import { isExtensionAlive, JOB_PORT, safePort } from './browser.ts';
import { db } from './database.ts';
import { isRefusal, type Reply, send, type WorkerMessage } from './messages.ts';

const MAX_TRIES = 8;
const PAUSE_STEP_MS = 100;

/** Asks the worker, and again if it was stopped before it answered. Rejects with a sentence to show. */
export async function request<Sent extends WorkerMessage>(message: Sent): Promise<Reply<Sent['type']>> {
  for (let tries = 0; tries < MAX_TRIES && isExtensionAlive(); tries++) {
    try {
      return await send(message);
    } catch (error) {
      if (isRefusal(error as Error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, tries * PAUSE_STEP_MS));
  }
  throw new Error(WORKER_GONE);
}

/** For reports that no player is waiting on. A failed save raises its own notice. */
export async function tell(message: WorkerMessage): Promise<void> {
  await request(message).catch(() => {});
}

/**
 * Has the worker grade the kept games, now and whenever they change. The request stays open while it does, so a
 * worker that is stopped midway is asked again. That can take minutes, so the changes meanwhile share one more request.
 */
export function keepGrading(signal: AbortSignal): void {
  let [isAsking, isDue] = [false, false];
  async function ask(): Promise<void> {
    isDue = true;
    if (isAsking) return;
    isAsking = true;
    while (isDue && !signal.aborted) {
      isDue = false;
      await tell({ type: 'grade-games' });
    }
    isAsking = false;
  }
  db.onChange([gamesStore], ask, signal);
}

/** The solver's jobs, run by the service worker. */
export const jobs: Jobs = jobClient(
  () => (isExtensionAlive() ? safePort(browser.runtime.connect({ name: JOB_PORT })) : undefined),
  db,
);
