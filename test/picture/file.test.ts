import sharp from 'sharp';
import { readPicture } from '../../src/library/picture.ts';
import { checkPictureFile } from '../../src/picture/file.ts';
import { MAX_PICTURE_BYTES } from '../../src/picture/limits.ts';
import { drawn, rowsOf } from './draw.ts';

const rows = rowsOf('crane=xxxgx hound=xgggg mound=ggggg');
const png = await drawn(rows).resize(390).toBuffer();
const jpeg = await sharp(png).jpeg().toBuffer();

/** A JPEG with a whole smaller one in its first segment, as a camera stores its thumbnail. */
async function withThumbnail() {
  const thumbnail = await sharp(png).resize(20).jpeg().toBuffer();
  const head = Buffer.from([0xff, 0xd8, 0xff, 0xed, 0, 0]);
  head.writeUInt16BE(thumbnail.length + 2, 4);
  return Buffer.concat([head, thumbnail, jpeg.subarray(2)]);
}

test.each([
  ['a 16-bit PNG', () => sharp(png).toColourspace('rgb16').png().toBuffer()],
  ['a palette PNG', () => sharp(png).png({ palette: true, effort: 1 }).toBuffer()],
  ['an interlaced PNG', () => sharp(png).png({ progressive: true }).toBuffer()],
  ['a PNG in Display P3', () => sharp(png).withIccProfile('p3').png().toBuffer()],
  ['a PNG with a transparent edge', () => sharp(png).extend({ left: 40, background: '#0000' }).toBuffer()],
  ['a progressive JPEG', () => sharp(png).jpeg({ progressive: true }).toBuffer()],
  ['a CMYK JPEG', () => sharp(png).toColourspace('cmyk').jpeg().toBuffer()],
  [
    'a JPEG stored on its side',
    () => sharp(png).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  ],
  ['a WebP', () => sharp(png).webp().toBuffer()],
  ['a lossless WebP', () => sharp(png).webp({ lossless: true, effort: 0 }).toBuffer()],
  [
    'a WebP with tags',
    () =>
      sharp(png)
        .withExif({ IFD0: { Make: 'a' } })
        .webp()
        .toBuffer(),
  ],
  ['a JPEG with a thumbnail', withThumbnail],
  ['a JPEG with bytes after its end', () => Buffer.concat([jpeg, Buffer.from('Screenshot info')])],
])('%s is read', async (_, file) => {
  expect(await readPicture(await file())).toEqual({ rows, doubts: [] });
});

test('pixels are read, and anything else is bad input', async () => {
  const data = await sharp(png).ensureAlpha().raw().toBuffer();
  expect(await readPicture({ width: 390, height: 620, data })).toEqual({ rows, doubts: [] });
  for (const wrong of [{ width: 391, height: 620, data }, 'board.png', null]) {
    await expect(readPicture(wrong)).rejects.toMatchObject({ name: 'InputError' });
  }
});

test('a file that is cut anywhere is refused before it is decoded', async () => {
  // A PNG's last four bytes are the checksum of an empty chunk, and the first twelve of any file name its format.
  for (const file of [png.subarray(0, -4), await withThumbnail(), await sharp(png).webp().toBuffer()]) {
    for (let length = file.length - 1; length >= 12; length -= length > 900 ? 97 : 1) {
      expect(() => checkPictureFile(file.subarray(0, length), 'it')).toThrow('damaged or cut short');
    }
  }
});

test('a file that is damaged within is refused', async () => {
  await expect(readPicture(Buffer.from(png).fill(7, 2000, 2200), 'a.png')).rejects.toThrow(
    'Cannot read a.png: the picture is damaged or cut short',
  );
});

test.each([
  ['it is empty', () => Buffer.alloc(0)],
  ['it is not a PNG, JPEG or WebP picture', () => Buffer.from('crane=xxxgx')],
  ['it is in GIF format. Save it as PNG or JPEG', () => sharp(png).resize(8).gif().toBuffer()],
  ['it is in HEIC format. Save it as PNG or JPEG', () => Buffer.from('\0\0\0\x18ftypheic')],
  ['a picture may be at most 50 MB', () => Buffer.concat([png], MAX_PICTURE_BYTES + 1)],
  [
    'it is 65535 by 65535, and a picture may have at most 40 million pixels',
    () => Buffer.from(png).fill('0000ffff', 16, 24, 'hex'),
  ],
])('a file is refused because %s', async (cause, file) => {
  await expect(readPicture(await file(), 'a.png')).rejects.toThrow(`Cannot read a.png: ${cause}`);
});
