import browser, { type Runtime } from 'webextension-polyfill';
import { type Position, positionKey } from '../../wordle/position.ts';
import { close, GONE, isExtensionAlive, onClosed, post } from '../listen.ts';
import { JOB_PORT, type JobReply, type JobRequest } from './protocol.ts';

/** Tries in a row that may bring no reply at all. The pauses between them add up to about 20 s. */
const MAX_SILENT_TRIES = 20;
const PAUSE_STEP_MS = 100;

/**
 * Runs one job on a port of its own, and asks again if the worker is stopped. The port is closed by
 * the last reply, or by the returned function, which cancels the job.
 */
export function askWorker<Result extends { position: Position }>(
  request: JobRequest,
  listener: (reply: JobReply<Result>) => void,
): () => void {
  let port: Runtime.Port | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let silentTries = 0;

  const cancel = (): void => {
    clearTimeout(timer);
    close(port);
    port = undefined;
  };

  const receive = (reply: JobReply<Result>): void => {
    if (reply.kind === 'result' && positionKey(reply.result.position) !== positionKey(request.position))
      return;
    silentTries = 0;
    if (reply.kind === 'failed' || reply.final) cancel();
    listener(reply);
  };

  const ask = (): void => {
    if (!isExtensionAlive() || silentTries >= MAX_SILENT_TRIES) {
      listener({ kind: 'failed', message: GONE });
      return;
    }
    const own = browser.runtime.connect({ name: JOB_PORT });
    port = own;
    own.onMessage.addListener((reply) => port === own && receive(reply as JobReply<Result>));
    onClosed(own, () => {
      if (port !== own) return;
      port = undefined;
      timer = setTimeout(ask, PAUSE_STEP_MS * silentTries++);
    });
    post(own, request);
  };

  ask();
  return cancel;
}
