// The check of a picture's file, before any of it is decoded.
import ExifReader, { type ExpandedTags } from 'exifreader';
import { InputError } from '../wordle/input-error.ts';
import { MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS } from './limits.ts';

/** The file's format, its size and where its header ends. ExifReader throws for a format that it does not know. */
function headerOf(bytes: Uint8Array): ExpandedTags {
  try {
    return ExifReader.load(bytes, {
      expanded: true,
      includeOffsets: true,
      includeTags: { file: true, png: ['Image Width', 'Image Height'] },
    });
  } catch {
    return {};
  }
}

/** Whether a JPEG's end marker comes after its header, which may hold a thumbnail with an end marker of its own. */
function hasJpegEnd(bytes: Uint8Array, headerEnd: number): boolean {
  for (let at = bytes.indexOf(0xff, headerEnd); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    if (bytes[at + 1] === 0xd9) return true;
  }
  return false;
}

/** The error for a file that is cut short, or that the decoder refused. */
export function damagedPicture(name: string): InputError {
  return new InputError(`Cannot read ${name}: the picture is damaged or cut short`);
}

/**
 * Throws an `InputError` unless the bytes are a whole PNG or JPEG within the limits. Browsers decode a cut file as
 * far as it goes, which would pass for a board with fewer rows.
 */
export function checkPictureFile(bytes: Uint8Array, name: string): void {
  const refusal = (cause: string): InputError => new InputError(`Cannot read ${name}: ${cause}`);
  if (bytes.length > MAX_PICTURE_BYTES)
    throw refusal(`a picture may be at most ${MAX_PICTURE_BYTES / 1e6} MB`);
  if (bytes.length === 0) throw refusal('it is empty');
  const { file, png, metadataRange } = headerOf(bytes);
  const format = file?.FileType?.description;
  if (!format || format === 'XML') throw refusal('it is not a PNG or JPEG picture');
  if (format !== 'PNG' && format !== 'JPEG')
    throw refusal(`it is in ${format} format. Save it as PNG or JPEG`);
  const size = format === 'PNG' ? png : file;
  const [width, height] = [size?.['Image Width']?.value ?? 0, size?.['Image Height']?.value ?? 0];
  if (width * height > MAX_PICTURE_PIXELS) {
    throw refusal(
      `it is ${width} by ${height}, and a picture may have at most ${MAX_PICTURE_PIXELS / 1e6} million pixels`,
    );
  }
  // ExifReader follows a PNG to its last chunk, but a JPEG only as far as its pixels.
  const isWhole = metadataRange?.complete && (format === 'PNG' || hasJpegEnd(bytes, metadataRange.end));
  if (!isWhole || width * height === 0) throw damagedPicture(name);
}
