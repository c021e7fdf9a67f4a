import { finalResult } from '../../jobs/client.ts';
import type { FromReader } from '../../picture/worker.ts';
import { datedReading, type PicturedGame } from '../../storage/pictured-games.ts';
import { InputError } from '../../wordle/input-error.ts';
import type { Host } from '../host.ts';

/** Reads one picture at a time. Rejects with a sentence for the player. */
export type ReadPicture = (file: File) => Promise<PicturedGame>;

/**
 * Does the work with a picture worker of its own. The worker ends with the work, which frees the pixels, and
 * leaves none for a phone to stop in the background.
 */
export async function withReader<Result>(
  host: Host,
  work: (read: ReadPicture) => Promise<Result>,
): Promise<Result> {
  if (!host.pictureWorker) throw new InputError('Sidle cannot read pictures here.');
  const worker = new Worker(host.pictureWorker);
  const unloaded = new Promise<FromReader>((resolve) => {
    worker.onerror = () =>
      resolve({ error: 'Sidle could not load its picture reader. Reload the page and try again.' });
  });
  async function read(file: File): Promise<PicturedGame> {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(file, [port2]);
    const answered = new Promise<FromReader>((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    const answer = await Promise.race([answered, unloaded]);
    if ('error' in answer) throw new InputError(answer.error);
    return datedReading(host.db, answer.reading, file);
  }
  try {
    worker.postMessage(await finalResult(host.jobs, { kind: 'known-words' }));
    return await work(read);
  } finally {
    worker.terminate();
  }
}
