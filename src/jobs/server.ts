import * as v from 'valibot';
import { type LoadData, loadCustom } from '../coach/on-demand.ts';
import type { Database } from '../storage/database.ts';
import { InputError } from '../wordle/input-error.ts';
import { customFor, lengthOf, type Position } from '../wordle/position.ts';
import { DAILY_LENGTH, type WordLength } from '../wordle/word.ts';
import { loadingOnce } from './data-files.ts';
import { JOB_KINDS, type JobRequest, type JobResult } from './kinds.ts';
import type { JobReply, Port } from './protocol.ts';
import { type JobKind, Runner, URGENCY, type Watcher } from './runner.ts';
import { storedOptions } from './solver-options.ts';

/** A row's tiles take under two seconds to turn, and its first hint must have time to follow. */
const ROW_MS = 2500;
/** Cut to any length, it leaves hundreds of words and is not in the opening table. */
const SAMPLE = { word: 'audions', colours: 'xxxyxxx' };

const HeadSchema = v.object({
  kind: v.picklist(Object.keys(JOB_KINDS) as JobRequest['kind'][]),
});

/** The fields by which a job's input tells what puzzle it is about. */
type PuzzleInput = { position?: Position; custom?: WordLength; word?: string; words?: string[] };

function puzzleAskedAbout({ position, custom, word, words }: PuzzleInput): Position {
  return position ?? { rows: [], custom: custom ?? customFor((word ?? words?.[0])?.length ?? DAILY_LENGTH) };
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, request: unknown): Value {
  const parsed = v.safeParse(schema, request, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new InputError(`The request is malformed: ${parsed.issues[0].message}`);
}

/** A sentence for the player. A fault of our own is logged too. */
export function explainError(error: unknown): string {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return `Something went wrong inside Sidle: ${error instanceof Error ? error.message : String(error)}`;
}

/** The worker's end of the jobs. It holds only caches, so it may be stopped at any moment. */
export class JobServer {
  private readonly runner: Runner<unknown>;
  private readonly load: LoadData;

  /** `pause` is the runner's. `load` is asked for a kind's data file when its first job comes. */
  constructor(
    readonly db: Database,
    pause: () => Promise<void>,
    load: LoadData,
  ) {
    this.load = loadingOnce(load);
    this.runner = new Runner(pause);
  }

  /** Runs the one job that a port asks for, until it is done or the port closes. */
  serve(port: Port): void {
    const closed = new AbortController();
    port.onClose(() => closed.abort());
    const reply = (message: JobReply): void => port.post(message);
    const onError = (error: unknown): void => reply({ kind: 'failed', message: explainError(error) });

    const onResult = (result: unknown, final: boolean): void => reply({ kind: 'result', result, final });
    let asked = false;
    port.onMessage((request) => {
      if (!asked) this.start(request, { onResult, onError }, closed.signal);
      asked = true;
    });
  }

  /** The final result of a job that no player is waiting for. It runs when nothing else does. */
  inBackground<Request extends JobRequest>(request: Request): Promise<JobResult<Request>> {
    return new Promise((resolve, onError) => {
      const onResult = (result: unknown, final: boolean): void =>
        void (final && resolve(result as JobResult<Request>));
      this.start(request, { onResult, onError }, undefined, URGENCY.background);
    });
  }

  /**
   * Prepares for the hint on the position's next row. A rehearsal on a sample board with its date and mode reads the
   * stores, loads the clues, works out the odds and has the engine compile the search, which the position itself
   * may not need. The runner remembers the result, so a worker that is warm already does not search again.
   */
  warmUp(position: Position): void {
    this.runner.holdBackground(ROW_MS);
    const length = lengthOf(position);
    const rows = [{ word: SAMPLE.word.slice(0, length), colours: SAMPLE.colours.slice(0, length) }];
    const unheard = { onResult() {}, onError() {} };
    for (const kind of ['nudges', 'analyse'])
      void this.start({ kind, position: { ...position, rows } }, unheard, undefined, URGENCY.warmUp);
  }

  private async start(
    request: unknown,
    watcher: Watcher<unknown>,
    signal?: AbortSignal,
    urgency?: number,
  ): Promise<void> {
    try {
      const name = checked(HeadSchema, request).kind;
      const kind = JOB_KINDS[name] as JobKind<PuzzleInput, unknown>;
      const input = checked(kind.input, request);
      const puzzle = puzzleAskedAbout(input);
      if (puzzle.custom) await loadCustom(this.load, puzzle.custom);
      const data = await kind.data?.(this.load, lengthOf(puzzle));
      const { options, key } = await storedOptions(this.db, puzzle);
      if (signal?.aborted) return;
      if ('answer' in kind) return watcher.onResult(kind.answer(input, options, data), true);
      const job = {
        key: [name, JSON.stringify(input), key].join(' | '),
        urgency: urgency ?? kind.urgency,
        start: () => kind.run(input, options, data),
      };
      const onResult = (result: unknown, final: boolean): void => {
        watcher.onResult(result, final);
        // A failed save raises its own notice.
        if (final) kind.keep?.(this.db, input, result).catch(() => {});
      };
      this.runner.run(job, { ...watcher, onResult }, signal);
    } catch (error) {
      watcher.onError(error);
    }
  }
}
