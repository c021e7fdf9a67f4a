// The Web Worker that decodes a picture and reads its board. The picture goes no further than this.

import { damagedPicture } from '../../picture/limits.ts';
import type { Pixels } from '../../picture/pixels.ts';
import { readBoard } from '../../picture/read-board.ts';
import type { BoardReading, KnownWords } from '../../picture/types.ts';
import type { WordLength } from '../../wordle/word.ts';

/**
 * The result of the job `known-words`, for the daily game unasked and for any other length when it is wanted; or a
 * picture in memory, once the one before has been answered. With `hasTime`, the first is still being chosen.
 */
export type ToReader = { length: WordLength; words: string; levels: number[]; hasTime?: boolean } | File;

export type FromReader = { reading: BoardReading } | { error: string } | { wanted: WordLength };

/** The longest side of a canvas on iOS. A larger picture is scaled down. */
const LONGEST_SIDE = 4096;

async function pixelsOf(file: File): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(damagedPicture(file.name)));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error(`This device has too little memory for ${file.name}`);
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

/** Most of a first reading's time goes in running cold code, so the reader is run on a board that is drawn here. */
async function rehearse(known: KnownWords): Promise<void> {
  const canvas = new OffscreenCanvas(360, 640).getContext('2d', { willReadFrequently: true });
  if (!canvas) return;
  Object.assign(canvas, { font: 'bold 32px sans-serif', textAlign: 'center' });
  for (const [i, letter] of [...'CRANESPLITMOUND'].entries()) {
    const [left, top] = [15 + 67 * (i % 5), 100 + 67 * Math.floor(i / 5)];
    canvas.fillStyle = i < 10 ? '#787c7e' : '#6aaa64';
    canvas.fillRect(left, top, 62, 62);
    canvas.fillStyle = '#fff';
    canvas.fillText(letter, left + 31, top + 43);
  }
  // A device whose font is unlike the game's has still run most of the code.
  for (let i = 0; i < 2; i++)
    await readBoard(canvas.getImageData(0, 0, 360, 640), () => known).catch(() => {});
}

export function servePictures(): void {
  const send = (message: FromReader): void => postMessage(message);
  const lists = new Map<WordLength, KnownWords>();
  let onWords: ((known: KnownWords) => void) | undefined;
  const asked = (wanted: WordLength): Promise<KnownWords> =>
    new Promise((resolve) => {
      onWords = resolve;
      send({ wanted });
    });
  async function read(file: File): Promise<void> {
    send({ reading: await readBoard(await pixelsOf(file), (length) => lists.get(length) ?? asked(length)) });
  }
  addEventListener('message', async ({ data }: MessageEvent<ToReader>) => {
    if (data instanceof File) return read(data).catch(({ message }: Error) => send({ error: message }));
    const accepted = data.words.split(' ');
    const levels = new Map(accepted.map((word, i) => [word, data.levels[i]]));
    const known = { accepted, familiarity: (word: string) => levels.get(word) ?? Number.POSITIVE_INFINITY };
    lists.set(data.length, known);
    onWords?.(known);
    if (data.hasTime) await rehearse(known);
  });
}
