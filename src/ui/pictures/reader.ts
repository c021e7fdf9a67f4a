import { type PicturedGame, picturedGame } from '../../games/pictures.ts';
import { finalResult } from '../../jobs/client.ts';
import { MAX_PICTURE_BYTES } from '../../picture/limits.ts';
import { InputError } from '../../wordle/input-error.ts';
import { customFor } from '../../wordle/position.ts';
import { DAILY_LENGTH, type WordLength } from '../../wordle/word.ts';
import type { Host } from '../host.ts';
import type { FromReader } from './worker.ts';

/** Reads one picture at a time. Rejects with a sentence for the player. */
export type ReadPicture = (file: File) => Promise<PicturedGame>;

const UNLOADED = 'Sidle could not load its picture reader. Reload the page and try again.';

/** A worker that was started for the file chooser is ended if no picture comes for this long. */
const SPARE_MS = 60_000;

/** How many seconds each worker in turn may take over one picture. The later ones are for a slow phone. */
const PATIENCE = [4, 12, 36];

type Answer = Exclude<FromReader, { wanted: WordLength }>;

/** A picture worker, from its start to its end. */
class PictureWorker {
  private readonly worker: Worker;
  private readonly ready: Promise<void>;
  private readonly failed: Promise<Answer>;

  constructor(
    private readonly host: Host,
    hasTime = false,
  ) {
    if (!host.pictureWorker) throw new InputError(UNLOADED);
    this.worker = new Worker(host.pictureWorker);
    this.failed = new Promise((resolve) =>
      this.worker.addEventListener('error', () => resolve({ error: UNLOADED })),
    );
    this.ready = this.sendWords(DAILY_LENGTH, hasTime);
    // `read` reports a failure, if a picture comes.
    this.ready.catch(() => {});
  }

  private async sendWords(length: WordLength, hasTime = false): Promise<void> {
    const words = await finalResult(this.host.jobs, { kind: 'known-words', custom: customFor(length) });
    this.worker.postMessage({ ...words, length, hasTime });
  }

  /** Undefined after so many seconds of silence. They are counted, since a suspended page's clock runs on. */
  async read(file: File, seconds: number): Promise<Answer | undefined> {
    await this.ready;
    this.worker.postMessage(file);
    let timer: ReturnType<typeof setInterval> | undefined;
    const answered = new Promise<Answer | undefined>((resolve, reject) => {
      let left = seconds;
      timer = setInterval(() => --left === 0 && resolve(undefined), 1000);
      this.worker.onmessage = ({ data }: MessageEvent<FromReader>) =>
        'wanted' in data ? this.sendWords(data.wanted).catch(reject) : resolve(data);
    });
    return Promise.race([answered, this.failed]).finally(() => clearInterval(timer));
  }

  end(): void {
    this.worker.terminate();
  }
}

/** What reads a file's header runs in the page, which has an XML parser for its tags. */
const loadFileReader = () =>
  import('../../picture/file.ts').catch(() => Promise.reject(new InputError(UNLOADED)));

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
    worker ??= new PictureWorker(host);
    // A file from Android's photo picker may fail if it is read a second time.
    const bytes = new Uint8Array(await file.slice(0, MAX_PICTURE_BYTES + 1).arrayBuffer());
    const { checkPictureFile, takenOn } = await loadFileReader();
    checkPictureFile(bytes, file.name);
    for (const seconds of PATIENCE) {
      worker ??= new PictureWorker(host);
      const answer = await worker.read(new File([bytes], file.name), seconds);
      if (answer && 'error' in answer) throw new InputError(answer.error);
      if (answer) return picturedGame(answer.reading, file, await takenOn(bytes));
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
