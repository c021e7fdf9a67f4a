// What a picture's file says before any of it is decoded: whether it can be read, and its date.
import ExifReader, { type ExpandedTags } from 'exifreader';
import { imageDimensionsFromData } from 'image-dimensions';
import { isDate } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { damagedPicture, MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS } from './limits.ts';

/** The file's format, and where its header ends. ExifReader throws for a format that it does not know. */
function headerOf(bytes: Uint8Array): ExpandedTags {
  try {
    return ExifReader.load(bytes, {
      expanded: true,
      includeOffsets: true,
      includeTags: { file: true },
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

/** ExifReader follows a PNG to its last chunk, but a JPEG only as far as its pixels. A WebP states its own length. */
function isWhole(bytes: Uint8Array, { file, metadataRange }: ExpandedTags): boolean {
  const format = file?.FileType?.description;
  if (format === 'WebP')
    return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 <= bytes.length;
  return metadataRange?.complete === true && (format === 'PNG' || hasJpegEnd(bytes, metadataRange.end));
}

/**
 * Throws an `InputError` unless the bytes are a whole PNG, JPEG or WebP within the limits. Browsers decode a cut file as
 * far as it goes, which would pass for a board with fewer rows.
 */
export function checkPictureFile(bytes: Uint8Array, name: string): void {
  const refusal = (cause: string): InputError => new InputError(`Cannot read ${name}: ${cause}`);
  if (bytes.length > MAX_PICTURE_BYTES)
    throw refusal(`a picture may be at most ${MAX_PICTURE_BYTES / 1e6} MB`);
  if (bytes.length === 0) throw refusal('it is empty');
  const header = headerOf(bytes);
  const format = header.file?.FileType?.description;
  if (!format || format === 'XML') throw refusal('it is not a PNG, JPEG or WebP picture');
  if (!['PNG', 'JPEG', 'WebP'].includes(format))
    throw refusal(`it is in ${format} format. Save it as PNG or JPEG`);
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (width * height > MAX_PICTURE_PIXELS) {
    throw refusal(
      `it is ${width} by ${height}, and a picture may have at most ${MAX_PICTURE_PIXELS / 1e6} million pixels`,
    );
  }
  if (width * height === 0 || !isWhole(bytes, header)) throw damagedPicture(name);
}

/** The tags that say when a picture was made, the surest first. Those for its last change are no guide. */
const DATE_TAGS = ['DateTimeOriginal', 'DateCreated', 'DateTimeDigitized', 'CreateDate', 'Creation Time'];

/**
 * The day on which a picture was taken, by its EXIF, XMP or PNG text. Those give the device's own clock, so the day
 * is the one that the player saw, wherever the file is read. XMP needs a `DOMParser`, which a worker lacks.
 */
export async function takenOn(bytes: Uint8Array): Promise<string | undefined> {
  const tags = await ExifReader.load(bytes, {
    async: true,
    includeTags: { exif: DATE_TAGS, xmp: DATE_TAGS, png: DATE_TAGS },
  }).catch(() => undefined);
  return DATE_TAGS.map((name) => `${tags?.[name]?.description}`.slice(0, 10).replaceAll(':', '-')).find(
    isDate,
  );
}
