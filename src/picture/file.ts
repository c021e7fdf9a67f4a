import { InputError } from '../wordle/input-error.ts';

/** A caller need load only one byte more than this for `checkPictureFile` to refuse a file. */
export const MAX_PICTURE_BYTES = 50_000_000;

/** A 5K screen has 15 million pixels, and an 8K screen 33 million. */
const MAX_PICTURE_PIXELS = 40_000_000;

export interface PictureHeader {
  type: 'image/png' | 'image/jpeg';
  /** As stored, before any turn that the file asks for. */
  width: number;
  height: number;
}

/** What a walk through a file's parts finds. The size is 0 by 0 if no part gives it. */
interface Layout {
  width: number;
  height: number;
  isWhole: boolean;
}

/** How each format starts, with the file's bytes taken as characters. */
const FORMATS = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  HEIC: /^.{4}ftyp(hei|hev|mif1|msf1)/s,
  AVIF: /^.{4}ftypavi/s,
  GIF: /^GIF8[79]a/,
  TIFF: /^(II\*\0|MM\0\*)/,
  BMP: /^BM.{4}\0{4}/s,
};

const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** The name of the picture format that the bytes are in, whether or not Sidle reads it. */
function formatOf(bytes: Uint8Array): string | undefined {
  const start = textAt(bytes, 0, 12);
  return Object.entries(FORMATS).find(([, pattern]) => pattern.test(start))?.[0];
}

/** A chunk is a length, a name, that many bytes and a checksum. */
function pngLayout(bytes: Uint8Array, view: DataView): Layout {
  const hasSize = bytes.length >= 24 && textAt(bytes, 12, 4) === 'IHDR';
  const [width, height] = hasSize ? [view.getUint32(16), view.getUint32(20)] : [0, 0];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (textAt(bytes, at + 4, 4) === 'IEND') return { width, height, isWhole: true };
  }
  return { width, height, isWhole: false };
}

const END_OF_JPEG = 0xd9;
const startsFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
const hasLength = (marker: number): boolean =>
  marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd9);

/** A segment is 0xff, a marker and a length. Each is skipped whole, since one may hold a thumbnail's markers. */
function jpegLayout(bytes: Uint8Array, view: DataView): Layout {
  let [width, height] = [0, 0];
  for (let at = 2; at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker === END_OF_JPEG) return { width, height, isWhole: true };
    if (!hasLength(marker) || at + 9 > bytes.length) continue;
    if (startsFrame(marker) && width === 0)
      [width, height] = [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += 1 + view.getUint16(at + 2);
  }
  return { width, height, isWhole: false };
}

/** The error for a file that passed `checkPictureFile` and that the decoder then refused. */
export function damagedPicture(name: string): InputError {
  return new InputError(`Cannot read ${name}: the picture is damaged or cut short`);
}

/**
 * Throws an `InputError` unless the bytes are a whole PNG or JPEG within the limits. It decodes nothing. Browsers
 * decode a cut file as far as it goes, which would pass for a board with fewer rows.
 */
export function checkPictureFile(bytes: Uint8Array, name: string): PictureHeader {
  const refusal = (cause: string): InputError => new InputError(`Cannot read ${name}: ${cause}`);
  if (bytes.length > MAX_PICTURE_BYTES)
    throw refusal(`a picture may be at most ${MAX_PICTURE_BYTES / 1e6} MB`);
  if (bytes.length === 0) throw refusal('it is empty');
  const format = formatOf(bytes);
  if (!format) throw refusal('it is not a PNG or JPEG picture');
  if (format !== 'PNG' && format !== 'JPEG')
    throw refusal(`it is in ${format} format. Save it as PNG or JPEG`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { width, height, isWhole } = (format === 'PNG' ? pngLayout : jpegLayout)(bytes, view);
  if (width * height > MAX_PICTURE_PIXELS) {
    throw refusal(
      `it is ${width} by ${height}, and a picture may have at most ${MAX_PICTURE_PIXELS / 1e6} million pixels`,
    );
  }
  if (!isWhole || width * height === 0) throw damagedPicture(name);
  return { type: format === 'PNG' ? 'image/png' : 'image/jpeg', width, height };
}
