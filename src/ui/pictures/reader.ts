import { finalResult } from '../../jobs/client.ts';
import type { FromReader } from '../../picture/worker.ts';
import { datedReading, type PicturedGame } from '../../storage/pictured-games.ts';
import { InputError } from '../../wordle/input-error.ts';
import type { Host } from '../host.ts';

/** Reads one picture at a time. Rejects with a sentence for the player. */
export type ReadPicture = (file: File) => Promise<PicturedGame>;

const UNLOADED = 'Sidle could not load its picture reader. Reload the page and try again.';

/** A reader that was started for the file chooser is ended if no picture comes for this long. */
const SPARE_MS = 60_000;

/** A picture worker, from its start to its end. */
class Reader {
  private readonly worker: Worker;
  private readonly ready: Promise<void>;
  private readonly failed: Promise<FromReader>;

  constructor(
    private readonly host: Host,
    hasTime = false,
  ) {
    if (!host.pictureWorker) throw new InputError(UNLOADED);
    const worker = new Worker(host.pictureWorker);
    this.worker = worker;
    this.failed = new Promise((resolve) =>
      worker.addEventListener('error', () => resolve({ error: UNLOADED })),
    );
    this.ready = finalResult(host.jobs, { kind: 'known-words' }).then((words) =>
      worker.postMessage({ ...words, hasTime }),
    );
    // `read` reports a failure, if a picture comes.
    this.ready.catch(() => {});
  }

  async read(file: File): Promise<PicturedGame> {
    await this.ready;
    this.worker.postMessage(file);
    const answered = new Promise<FromReader>((resolve) => {
      this.worker.onmessage = ({ data }) => resolve(data);
    });
    const answer = await Promise.race([answered, this.failed]);
    if ('error' in answer) throw new InputError(answer.error);
    return datedReading(this.host.db, answer.reading, file);
  }

  end(): void {
    this.worker.terminate();
  }
}

let spare: Reader | undefined;

/** Starts a reader while the player is still choosing a picture. */
export function prepareReader(host: Host): void {
  if (spare) return;
  const reader = new Reader(host, true);
  spare = reader;
  setTimeout(() => {
    if (spare !== reader) return;
    spare = undefined;
    reader.end();
  }, SPARE_MS);
}

/** The reader ends with the work, which frees the pixels, and leaves no worker for a phone to stop in the background. */
export async function withReader<Result>(
  host: Host,
  work: (read: ReadPicture) => Promise<Result>,
): Promise<Result> {
  const reader = spare ?? new Reader(host);
  spare = undefined;
  try {
    return await work((file) => reader.read(file));
  } finally {
    reader.end();
  }
}
