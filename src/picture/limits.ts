import { InputError } from '../wordle/input-error.ts';

/** A caller need load only one byte more than this for `checkPictureFile` to refuse a file. */
export const MAX_PICTURE_BYTES = 50_000_000;

/** A 5K screen has 15 million pixels, and an 8K screen 33 million. */
export const MAX_PICTURE_PIXELS = 40_000_000;

/** The error for a file that is cut short, or that the decoder refused. */
export function damagedPicture(name: string): InputError {
  return new InputError(`Cannot read ${name}: the picture is damaged or cut short`);
}
