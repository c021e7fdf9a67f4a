// The Web Worker that decodes a picture and reads its board. The picture goes no further than this.

import { checkPictureFile, damagedPicture } from './file.ts';
import { MAX_PICTURE_BYTES } from './limits.ts';
import type { Pixels } from './pixels.ts';
import { readBoard } from './read-board.ts';
import { takenOn } from './taken-on.ts';
import type { BoardReading, KnownWords } from './types.ts';

/**
 * First the result of the job `known-words`, and then each file, once the one before has been answered. With
 * `hasTime`, the first file is still being chosen.
 */
export type ToReader = { words: string; levels: number[]; hasTime: boolean } | File;

/** `takenOn` is the picture's own date, as YYYY-MM-DD, if its file gives one. */
export type FromReader = { reading: BoardReading; takenOn?: string } | { error: string };

async function pixelsOf(file: File): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(damagedPicture(file.name)));
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error(`This device has too little memory for ${file.name}`);
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

/** Most of a first reading's time goes in running cold code, so the reader is run on a board that is drawn here. */
function rehearse(known: KnownWords): void {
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
  try {
    for (let i = 0; i < 2; i++) readBoard(canvas.getImageData(0, 0, 360, 640), known);
  } catch {
    // A device whose font is unlike the game's has still run most of the code.
  }
}

export function servePictures(): void {
  let known: KnownWords;
  addEventListener('message', async ({ data }: MessageEvent<ToReader>) => {
    if (!(data instanceof File)) {
      const accepted = data.words.split(' ');
      const levels = new Map(accepted.map((word, i) => [word, data.levels[i]]));
      known = { accepted, familiarity: (word) => levels.get(word) ?? Number.POSITIVE_INFINITY };
      if (data.hasTime) rehearse(known);
      return;
    }
    const answer = (message: FromReader): void => postMessage(message);
    try {
      const bytes = new Uint8Array(await data.slice(0, MAX_PICTURE_BYTES + 1).arrayBuffer());
      checkPictureFile(bytes, data.name);
      answer({ reading: readBoard(await pixelsOf(data), known), takenOn: await takenOn(bytes) });
    } catch (error) {
      answer({ error: (error as Error).message });
    }
  });
}
