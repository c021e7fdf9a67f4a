import sharp from 'sharp';
import { checkPictureFile, takenOn } from '../../src/picture/file.ts';

const blank = () => sharp({ create: { width: 8, height: 8, channels: 3, background: '#fff' } });
const exif = (DateTimeOriginal) => ({
  IFD0: { DateTime: '2026:09:09 10:00:00' },
  IFD2: { DateTimeOriginal },
});
const xmp = (attributes, elements = '') =>
  `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description rdf:about="" xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/"
  xmlns:xmp="http://ns.adobe.com/xap/1.0/" ${attributes}>${elements}</rdf:Description></rdf:RDF></x:xmpmeta>`;
const created = (time) => xmp('', `<photoshop:DateCreated>${time}</photoshop:DateCreated>`);

/** A PNG with one more chunk after its header. Sharp writes no iTXt, and nothing here reads a checksum. */
async function withChunk(type, text) {
  const png = await blank().png().toBuffer();
  const chunk = Buffer.from(`\0\0\0\0${type}${text}\0\0\0\0`, 'latin1');
  chunk.writeUInt32BE(text.length);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}
const withXmpChunk = (packet) => withChunk('iTXt', `XML:com.adobe.xmp\0\0\0\0\0${packet}`);

describe.each(['jpeg', 'png', 'webp'])('a %s', (format) => {
  const dayOf = async (picture) => takenOn(await picture.toFormat(format).toBuffer());

  test('is dated by its EXIF, and not by its last change', async () => {
    expect(await dayOf(blank().withExif(exif('2026:03:04 23:59:10')))).toBe('2026-03-04');
    expect(await dayOf(blank().withExif({ IFD0: exif('').IFD0 }))).toBeUndefined();
  });

  test.each(['0000:00:00 00:00:00', '2026:02:30 10:00:00', 'soon'])('has no date from %s', async (time) => {
    expect(await dayOf(blank().withExif(exif(time)))).toBeUndefined();
  });

  test('has no date without tags', async () => {
    expect(await dayOf(blank())).toBeUndefined();
  });
});

test.each([
  ['an element', created('2026-03-04T07:12:00')],
  ['an attribute', xmp('xmp:CreateDate="2026-03-04T07:12:00"')],
  ['a late hour far west', created('2026-03-04T23:50:00-11:00')],
  ['an early hour far east', created('2026-03-04T00:10:00+13:00')],
])('XMP gives the day on the device from %s', async (_, packet) => {
  expect(await takenOn(await withXmpChunk(packet))).toBe('2026-03-04');
  expect(await takenOn(await blank().withXmp(packet).jpeg().toBuffer())).toBe('2026-03-04');
});

test("a PNG's creation time counts", async () => {
  expect(await takenOn(await withChunk('tEXt', 'Creation Time\x002026:03:04 07:12:00'))).toBe('2026-03-04');
});

test('XMP stands in for an EXIF date that is blank', async () => {
  const picture = blank().withExif(exif('0000:00:00 00:00:00')).withXmp(created('2026-03-04T07:12:00'));
  expect(await takenOn(await picture.jpeg().toBuffer())).toBe('2026-03-04');
});

test('damaged tags fail neither the date nor the check of the file', async () => {
  const jpeg = await blank().withExif(exif('2026:03:04 07:12:00')).jpeg().toBuffer();
  const start = jpeg.indexOf('Exif\0\0');
  const files = [
    await withXmpChunk(created('2026-03-04').slice(0, 200)),
    await withChunk('eXIf', 'MM\0*\xff'),
  ];
  for (let at = start; at < start + jpeg.readUInt16BE(start - 2) - 6; at++)
    files.push(Buffer.from(jpeg).fill(0xff, at, at + 4));
  for (const file of files) {
    checkPictureFile(file, 'it');
    expect([undefined, '2026-03-04']).toContain(await takenOn(file));
  }
});
