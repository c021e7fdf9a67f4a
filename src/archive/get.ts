import ky, { HTTPError, type Options } from 'ky';
import * as v from 'valibot';

const PAUSE_MS = 1000;
const BUSY_STATUSES = [429, ...Array.from({ length: 100 }, (_, i) => 500 + i)];

/** `busy` and `offline` have outlasted the retries. `changed` is a status or a shape that Sidle does not know. */
export type FaultKind = 'refused' | 'busy' | 'offline' | 'changed';

export class SiteFault extends Error {
  constructor(readonly kind: FaultKind) {
    super(kind);
  }
}

function kindOf(error: unknown): FaultKind {
  if (v.isValiError(error) || (error as Error).name === 'SyntaxError') return 'changed';
  if (!(error instanceof HTTPError)) return 'offline';
  if (BUSY_STATUSES.includes(error.response.status)) return 'busy';
  return [401, 403].includes(error.response.status) ? 'refused' : 'changed';
}

/** Rejects with a `SiteFault`, or with the signal's reason once that is aborted. Await each before the next. */
export type Get = <Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
) => Promise<v.InferOutput<Schema>>;

/** GETs JSON from the game's site, a pause apart. A retry waits for `Retry-After`, or else 2, 4 and 8 pauses. */
export function pacedGet(
  origin: string,
  signal?: AbortSignal,
  pauseMs: number = PAUSE_MS,
  fetch?: Options['fetch'],
): Get {
  const delay = (attempt: number): number => pauseMs * 2 ** attempt;
  const retry = { limit: 3, statusCodes: BUSY_STATUSES, afterStatusCodes: BUSY_STATUSES, delay };
  let lastAt = Number.NEGATIVE_INFINITY;
  const pause = async (): Promise<void> => {
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, lastAt + pauseMs - performance.now())));
    lastAt = performance.now();
  };
  return async (path, schema) => {
    try {
      const options = { signal, fetch, retry, timeout: 20_000, hooks: { beforeRequest: [pause] } };
      return v.parse(schema, await ky.get(origin + path, options).json());
    } catch (error) {
      signal?.throwIfAborted();
      throw new SiteFault(kindOf(error));
    }
  };
}
