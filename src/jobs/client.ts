import { answersWon } from '../games/calendar.ts';
import { type Changes, type Database, REREAD_MS, touches, UNREAD_TEXT } from '../storage/database.ts';
import { gamesStore } from '../storage/games.ts';
import { pastAnswersStore, undatedAnswersStore } from '../storage/past-answers.ts';
import { adviceSettingsKey, settingsStore } from '../storage/settings.ts';
import { type Store, slotsOf } from '../storage/store.ts';
import { WORD_STORES } from '../storage/word-lists.ts';
import { type Position, positionKey } from '../wordle/position.ts';
import type { JobRequest, JobResult } from './kinds.ts';
import type { JobReply, JobState, Port } from './protocol.ts';

export const WORKER_GONE = 'Sidle has stopped or been updated. Reload the page.';

/** Tries in a row that may bring no reply at all. The pauses between them add up to about 20 s. */
const MAX_SILENT_TRIES = 20;
const PAUSE_STEP_MS = 100;

/**
 * A sync adds two past answers a second, and advice that changed as often could not be read. So a job is
 * asked again when they have stopped coming for the first of these times, or kept coming for the second.
 */
const PAST_ANSWERS_QUIET_MS = 1500;
const PAST_ANSWERS_LONGEST_MS = 10_000;

/** Opens a port to the `JobServer`, or gives undefined if the server has gone for good. */
type Connect = () => Port | undefined;

/** A view's end of the jobs. */
export interface Jobs {
  /** Calls back with each state of the job, and starts it again when what is stored outdates it. */
  watch<const Request extends JobRequest>(
    request: Request,
    listener: (state: JobState<JobResult<Request>>) => void,
    signal: AbortSignal,
  ): void;
}

/** Requests and results name their position, if they have one, in the same field. */
function positionNamedBy(message: unknown): string | undefined {
  const { position } = message as { position?: Position };
  return position && positionKey(position);
}

/**
 * Runs one job on a port of its own, and asks again if the worker is stopped. The port is closed by
 * the last reply, or by the returned function, which cancels the job.
 */
function runOnPort(connect: Connect, request: JobRequest, listener: (reply: JobReply) => void): () => void {
  let port: Port | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let silentTries = 0;

  const cancel = (): void => {
    clearTimeout(timer);
    port?.close();
    port = undefined;
  };

  const receive = (reply: JobReply): void => {
    const named = reply.kind === 'result' && positionNamedBy(reply.result);
    if (named && named !== positionNamedBy(request)) return;
    silentTries = 0;
    if (reply.kind === 'failed' || reply.final) cancel();
    listener(reply);
  };

  const ask = (): void => {
    const own = silentTries < MAX_SILENT_TRIES ? connect() : undefined;
    port = own;
    if (!own) {
      listener({ kind: 'failed', message: WORKER_GONE });
      return;
    }
    own.onMessage((reply) => port === own && receive(reply as JobReply));
    own.onClose(() => {
      if (port !== own) return;
      port = undefined;
      timer = setTimeout(ask, PAUSE_STEP_MS * silentTries++);
    });
    own.post(request);
  };

  ask();
  return cancel;
}

/** Whether a change to a store is one to the part of it that `keyOf` names. `keyOf` gets data that is unchecked. */
function differ(changes: Changes, store: Store<unknown>, keyOf: (data: never) => string): boolean {
  const key = (item: unknown): string => keyOf((item as { data: never } | undefined)?.data as never);
  try {
    return slotsOf(store).some((slot) => key(changes[slot]?.oldValue) !== key(changes[slot]?.newValue));
  } catch {
    return true;
  }
}

const wonKey = (games = []): string => JSON.stringify(answersWon(games));

function outdatesAdvice(changes: Changes): boolean {
  if (differ(changes, settingsStore, adviceSettingsKey)) return true;
  return touches(changes, ...WORD_STORES, undatedAnswersStore);
}

/**
 * The server reads the stores after a request arrives, so closing the port at any later change is
 * enough to drop every result for other settings.
 */
export function jobClient(connect: Connect, db: Database): Jobs {
  return {
    watch(request, listener, signal) {
      if (signal.aborted) return;
      let cancel: (() => void) | undefined;
      let timer: ReturnType<typeof setTimeout> | undefined;
      let running = false;
      let failedReads = 0;
      /** When the first past answer came that the job has not been asked with. */
      let outdatedAt: number | undefined;

      const stop = (): void => {
        clearTimeout(timer);
        cancel?.();
      };

      const ask = (withInterim: boolean): void => {
        stop();
        if (signal.aborted) return;
        [running, outdatedAt] = [true, undefined];
        cancel = runOnPort(connect, request, (reply) => {
          running = reply.kind !== 'failed' && !reply.final;
          // Storage may fail for a moment, as on a phone's return from another app, so once goes unsaid.
          if (reply.kind === 'failed' && reply.message === UNREAD_TEXT) {
            timer = setTimeout(() => ask(true), REREAD_MS);
            if (++failedReads === 1) return;
          } else failedReads = 0;
          if (reply.kind === 'failed') return listener({ error: reply.message });
          if (!reply.final && !withInterim) return;
          listener({ result: reply.result as JobResult<typeof request>, final: reply.final });
        });
      };

      const start = (): void => {
        listener({});
        ask(true);
      };

      const catchUp = (): void => {
        outdatedAt ??= performance.now();
        clearTimeout(timer);
        // A job that is still running is left to finish, or a long one never would.
        if (!running && performance.now() - outdatedAt >= PAST_ANSWERS_LONGEST_MS) ask(false);
        else timer = setTimeout(() => ask(false), PAST_ANSWERS_QUIET_MS);
      };

      db.local.onChanged((changes) => {
        if (outdatesAdvice(changes)) start();
        else if (touches(changes, pastAnswersStore) || differ(changes, gamesStore, wonKey)) catchUp();
      }, signal);
      signal.addEventListener('abort', stop, { once: true });
      start();
    },
  };
}

/** A job's final result, once. Rejects if the job fails or the signal ends. */
export async function finalResult<const Request extends JobRequest>(
  jobs: Jobs,
  request: Request,
  signal?: AbortSignal,
): Promise<JobResult<Request>> {
  signal?.throwIfAborted();
  const done = new AbortController();
  return new Promise<JobResult<Request>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
    const settle = ({ result, final, error }: JobState<JobResult<Request>>): void => {
      if (error) reject(new Error(error));
      else if (result && final) resolve(result);
    };
    jobs.watch(request, settle, done.signal);
  }).finally(() => done.abort());
}
