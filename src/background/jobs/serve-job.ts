import * as v from 'valibot';
import type { Runtime } from 'webextension-polyfill';
import { type JobReply, JobRequestSchema } from '../../bridge/jobs/protocol.ts';
import { onClosed, post } from '../../bridge/listen.ts';
import { InputError } from '../../wordle/input-error.ts';
import { explainError } from '../explain-error.ts';
import { jobFor, runner, type Solved } from './solver-jobs.ts';

/** Runs the one job that a port asks for, until it is done or the port closes. */
export function serveJob(port: Runtime.Port): void {
  const closed = new AbortController();
  onClosed(port, () => closed.abort());
  const reply = (message: JobReply<Solved['result']>): void => post(port, message);
  const onError = (error: unknown): void => reply({ kind: 'failed', message: explainError(error) });

  const accept = async (message: unknown): Promise<void> => {
    const parsed = v.safeParse(JobRequestSchema, message, { abortEarly: true });
    if (!parsed.success) throw new InputError(`The request is malformed: ${parsed.issues[0].message}`);
    const request = parsed.output;
    let owesCandidates = request.kind === 'analyse' && request.withCandidates;
    const onResult = ({ result, candidates }: Solved, final: boolean): void => {
      reply({ kind: 'result', result, final, ...(owesCandidates && { candidates }) });
      owesCandidates = false;
    };
    runner.run(await jobFor(request), { onResult, onError }, closed.signal);
  };

  port.onMessage.addListener(function first(message) {
    port.onMessage.removeListener(first);
    accept(message).catch(onError);
  });
}
