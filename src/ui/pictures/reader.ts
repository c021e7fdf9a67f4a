import { type PicturedGame, picturedGame } from '../../games/pictures.ts';
import { finalResult } from '../../jobs/client.ts';
import type { FromReader } from '../../picture/worker.ts';
import { InputError } from '../../wordle/input-error.ts';
import type { Host } from '../host.ts';

/** Reads one picture at a time. Rejects with a sentence for the player. */
export type ReadPicture = (file: File) => Promise<PicturedGame>;

const UNLOADED = 'Sidle could not load its picture reader. Reload the page and try again.';

/** A worker that was started for the file chooser is ended if no picture comes for this long. */
const SPARE_MS = 60_000;

/** How many seconds each worker in turn may take over one picture. The later ones are for a slow phone. */
const PATIENCE = [4, 12, 36];

/** A picture worker, from its start to its end. */
class PictureWorker {
  private readonly worker: Worker;
  private readonly ready: Promise<void>;
  private readonly failed: Promise<FromReader>;

  constructor(host: Host, hasTime = false) {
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

  /** Undefined after so many seconds of silence. They are counted, since a suspended page's clock runs on. */
  async read(file: File, seconds: number): Promise<FromReader | undefined> {
    await this.ready;
    this.worker.postMessage(file);
    let timer: ReturnType<typeof setInterval> | undefined;
    const answered = new Promise<FromReader | undefined>((resolve) => {
      let left = seconds;
      timer = setInterval(() => --left === 0 && resolve(undefined), 1000);
      this.worker.onmessage = ({ data }) => resolve(data);
    });
    return Promise.race([answered, this.failed]).finally(() => clearInterval(timer));
  }

  end(): void {
    this.worker.terminate();
  }
}

let spare: PictureWorker | undefined;

/** Starts a worker while the player is still choosing a picture. */
export function prepareReader(host: Host): void {
  if (spare) return;
  const worker = new PictureWorker(host, true);
  spare = worker;
  setTimeout(() => {
    if (spare !== worker) return;
    spare = undefined;
    worker.end();
  }, SPARE_MS);
}

/** The worker ends with the work, which frees the pixels. A phone may end it sooner with no event, so a silent one is replaced. */
export async function withReader<Result>(
  host: Host,
  work: (read: ReadPicture) => Promise<Result>,
): Promise<Result> {
  let worker = spare;
  spare = undefined;

  async function read(file: File): Promise<PicturedGame> {
    for (const seconds of PATIENCE) {
      worker ??= new PictureWorker(host);
      const answer = await worker.read(file, seconds);
      if (answer && 'error' in answer) throw new InputError(answer.error);
      if (answer) return picturedGame(answer.reading, file, answer.takenOn);
      worker.end();
      worker = undefined;
    }
    throw new InputError(`Sidle could not finish reading ${file.name}. Try again, or type the words.`);
  }

  try {
    return await work(read);
  } finally {
    worker?.end();
  }
}
