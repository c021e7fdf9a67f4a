import { damagedPicture } from '../picture/limits.ts';
import type { Pixels } from '../picture/pixels.ts';
import type { BoardReading } from '../picture/types.ts';
import { bundledWords, familiarity } from '../solver/words/lists.ts';
import { InputError } from '../wordle/input-error.ts';
import { DAILY_LENGTH } from '../wordle/word.ts';

async function decoded(bytes: Uint8Array, name: string): Promise<Pixels> {
  const { checkPictureFile } = await import('../picture/file.ts');
  checkPictureFile(bytes, name);
  const { default: sharp } = await import('sharp');
  try {
    const upright = sharp(bytes, { autoOrient: true });
    const { data, info } = await upright.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  } catch {
    throw damagedPicture(name);
  }
}

function checkPixels(pixels: Pixels): Pixels {
  const { width, height, data } = pixels ?? {};
  const isSized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (isSized && data?.length === 4 * width * height) return pixels;
  throw new InputError("A picture is a file's bytes, or {width, height, data} with four bytes to a pixel");
}

/**
 * Reads the board in a screenshot, given as the bytes of a PNG, JPEG or WebP file or as RGBA pixels. `name` is what an
 * error calls the file. The reader and the decoder load on first use.
 */
export async function readPicture(picture: Uint8Array | Pixels, name = 'the file'): Promise<BoardReading> {
  const pixels = picture instanceof Uint8Array ? await decoded(picture, name) : checkPixels(picture);
  const { readBoard } = await import('../picture/read-board.ts');
  return readBoard(pixels, async (length) => {
    if (length !== DAILY_LENGTH) await import('./data.ts');
    return { accepted: bundledWords(length), familiarity };
  });
}
