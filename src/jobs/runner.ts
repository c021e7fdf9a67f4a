import type * as v from 'valibot';
import type { LoadData } from '../coach/on-demand.ts';
import type { SolverOptions, Steps } from '../solver/types.ts';
import { keepRecent } from '../solver/util.ts';
import type { Database } from '../storage/database.ts';

const SLICE_MS = 20;
const CACHED_RESULTS = 24;

/** Lower goes first. A hint drops to `asked` once it has given its first result. */
export const URGENCY = { hint: 0, asked: 1, review: 2, warmUp: 3, background: 4 } as const;

/** One kind of work. `options` come from the stores; the same input and options must give the same result. */
export type JobKind<Input, Result, Data = unknown> = {
  input: v.GenericSchema<unknown, Input>;
  /** Loads what the job is handed from `data/on-demand/`, for words of this length. */
  data?(load: LoadData, length: number): Promise<Data>;
  /** Saves what is worth keeping of the final result. */
  keep?(db: Database, input: Input, result: Result): Promise<void>;
} & (
  | { urgency: number; run(input: Input, options: SolverOptions, data: Data): Steps<Result, Result> }
  /** Work that needs no search is done at once, between two slices of whatever is running. */
  | { answer(input: Input, options: SolverOptions, data: Data): Result }
);

export function kind<Input, Result, Data>(
  declaration: JobKind<Input, Result, Data>,
): JobKind<Input, Result, Data> {
  return declaration;
}

/**
 * A pause between two slices. Unlike `scheduler.yield()` a message lets a cancel in, and unlike a timer it is
 * never slowed. The timer is for WebKit, which loses the message if the app is suspended meanwhile.
 */
export function yieldToMessages(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const resume = (): void => {
      clearTimeout(timer);
      port1.close();
      resolve();
    };
    const timer = setTimeout(resume, SLICE_MS);
    port1.onmessage = resume;
    port2.postMessage(null);
  });
}

export interface Job<Result> {
  /** Equal for jobs with equal results. */
  key: string;
  urgency: number;
  /** May be called again, and must then take the same steps. */
  start(): Steps<Result, Result>;
}

export interface Watcher<Result> {
  onResult(result: Result, final: boolean): void;
  onError(error: unknown): void;
}

interface QueuedJob<Result> {
  job: Job<Result>;
  watchers: Set<Watcher<Result>>;
  urgency: number;
  interim?: Result;
  interimCount: number;
}

/**
 * Runs the most urgent job, and among equals the newest, which is the one that the player is looking
 * at. A search holds too much memory for two to be alive, so one that is overtaken starts again later.
 */
export class Runner<Result> {
  readonly #pause: () => Promise<void>;
  /** Oldest first, as is the cache. */
  readonly #queue = new Map<string, QueuedJob<Result>>();
  readonly #cache = new Map<string, Result>();
  #current: { queued: QueuedJob<Result>; steps: Steps<Result, Result>; interimCount: number } | undefined;
  #working = false;
  #hold: ReturnType<typeof setTimeout> | undefined;

  /** `pause` must let messages in. */
  constructor(pause: () => Promise<void>) {
    this.#pause = pause;
  }

  /** The job is dropped when the signals of all who asked for it have ended. */
  run(job: Job<Result>, watcher: Watcher<Result>, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    const cached = this.#cache.get(job.key);
    if (cached !== undefined) {
      keepRecent(this.#cache, job.key, cached, CACHED_RESULTS);
      watcher.onResult(cached, true);
      return;
    }
    const queued = this.#queue.get(job.key) ?? {
      job,
      watchers: new Set(),
      urgency: job.urgency,
      interimCount: 0,
    };
    if (queued.interim === undefined) queued.urgency = Math.min(queued.urgency, job.urgency);
    else queued.urgency = Math.min(queued.urgency, Math.max(job.urgency, URGENCY.asked));
    queued.watchers.add(watcher);
    this.#queue.delete(job.key);
    this.#queue.set(job.key, queued);
    signal?.addEventListener('abort', () => {
      if (queued.watchers.delete(watcher) && queued.watchers.size === 0) this.#queue.delete(job.key);
    });
    // The watcher may end its signal on hearing a result, so the listener above must be there first.
    if (queued.interim !== undefined) watcher.onResult(queued.interim, false);
    if (!this.#working) void this.#work();
  }

  /** Runs no background job for so long, so that a hint that is about to be asked for has no slice to wait for. */
  holdBackground(ms: number): void {
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => {
      this.#hold = undefined;
      if (!this.#working) void this.#work();
    }, ms);
  }

  async #work(): Promise<void> {
    this.#working = true;
    for (let queued = this.#next(); queued; queued = this.#next()) {
      try {
        this.#runSlice(queued);
      } catch (error) {
        for (const watcher of this.#retire(queued)) watcher.onError(error);
      }
      await this.#pause();
    }
    this.#abandon();
    this.#working = false;
  }

  #next(): QueuedJob<Result> | undefined {
    let next: QueuedJob<Result> | undefined;
    for (const queued of this.#queue.values()) if (!next || queued.urgency <= next.urgency) next = queued;
    return this.#hold && next?.urgency === URGENCY.background ? undefined : next;
  }

  /** Ends early at a result, since a message leaves only when the worker pauses. */
  #runSlice(queued: QueuedJob<Result>): void {
    if (this.#current?.queued !== queued) this.#abandon();
    this.#current ??= { queued, steps: queued.job.start(), interimCount: 0 };
    const current = this.#current;
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const step = current.steps.next();
      if (step.done) {
        keepRecent(this.#cache, queued.job.key, step.value, CACHED_RESULTS);
        for (const watcher of this.#retire(queued)) watcher.onResult(step.value, true);
        return;
      }
      // After a restart the early results come again, and are worse than the one on show.
      if (step.value === undefined || ++current.interimCount <= queued.interimCount) continue;
      queued.interimCount = current.interimCount;
      queued.interim = step.value;
      queued.urgency = Math.max(queued.urgency, URGENCY.asked);
      for (const watcher of [...queued.watchers]) watcher.onResult(step.value, false);
      return;
    }
  }

  #retire(queued: QueuedJob<Result>): Watcher<Result>[] {
    const watchers = [...queued.watchers];
    queued.watchers.clear();
    this.#queue.delete(queued.job.key);
    this.#abandon();
    return watchers;
  }

  #abandon(): void {
    const steps = this.#current?.steps;
    this.#current = undefined;
    steps?.return(undefined as Result);
  }
}
