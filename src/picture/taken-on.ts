import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import ExifReader from 'exifreader';
import { isDate } from '../wordle/dates.ts';

/** The tags that say when a picture was made, the surest first. Those for its last change are no guide. */
const DATE_TAGS = ['DateTimeOriginal', 'DateCreated', 'DateTimeDigitized', 'CreateDate', 'Creation Time'];

/**
 * The day on which a picture was taken, by its EXIF, XMP or PNG text. Those give the device's own clock, so the day
 * is the one that the player saw, wherever the file is read.
 */
export async function takenOn(bytes: Uint8Array): Promise<string | undefined> {
  const tags = await ExifReader.load(bytes, {
    async: true,
    includeTags: { exif: DATE_TAGS, xmp: DATE_TAGS, png: DATE_TAGS },
    // A worker has no XML parser of its own.
    domParser: new DOMParser({ onError: onErrorStopParsing }),
  }).catch(() => undefined);
  return DATE_TAGS.map((name) => `${tags?.[name]?.description}`.slice(0, 10).replaceAll(':', '-')).find(
    isDate,
  );
}
