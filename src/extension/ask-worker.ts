import browser from 'webextension-polyfill';
import { type Jobs, jobClient, WORKER_GONE } from '../jobs/client.ts';
import { isExtensionAlive, JOB_PORT, safePort } from './browser.ts';
import { db } from './database.ts';
import type { Answer, Message, WorkerResponse } from './messages.ts';

const MAX_TRIES = 8;
const PAUSE_STEP_MS = 100;

/** Asks the worker, and again if it was stopped before it answered. Rejects with a sentence to show. */
export async function request<Sent extends Message>(message: Sent): Promise<Answer<Sent>> {
  for (let tries = 0; tries < MAX_TRIES && isExtensionAlive(); tries++) {
    const sent = browser.runtime.sendMessage(message) as Promise<WorkerResponse<Answer<Sent>> | undefined>;
    const response = await sent.catch(() => undefined);
    if (response?.ok) return response.value;
    if (response) throw new Error(response.message);
    await new Promise((resolve) => setTimeout(resolve, tries * PAUSE_STEP_MS));
  }
  throw new Error(WORKER_GONE);
}

/** For reports that no player is waiting on. A failed save raises its own notice. */
export async function tell(message: Message): Promise<void> {
  await request(message).catch(() => {});
}

/** The solver's jobs, run by the service worker. */
export const jobs: Jobs = jobClient(
  () => (isExtensionAlive() ? safePort(browser.runtime.connect({ name: JOB_PORT })) : undefined),
  db,
);
