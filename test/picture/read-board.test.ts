import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import sharp from 'sharp';
import { letterShapes } from '../../scripts/data/letters/shapes.ts';
import { readPicture } from '../../src/library/picture.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { drawn, keys, message, rowsOf } from './draw.ts';

const read = async (picture) => readPicture(await picture.toBuffer());
const played = (answer, words) => words.split(' ').map((word) => rowFor(word, answer));

const WON = played('mound', 'crane hound mound');
const LOST = played('watch', 'block quiet match patch hatch latch');

test('data/letters.json is what the script makes', async () => {
  const stored = JSON.parse(readFileSync(new URL('../../data/letters.json', import.meta.url), 'utf8'));
  // Another processor may round a cell the other way.
  const furthest = Object.entries(await letterShapes()).flatMap(([font, shapes]) =>
    shapes.map((shape, i) =>
      Math.max(
        ...[...shape].map((cell, at) => Math.abs(Number(`0x${cell}`) - Number(`0x${stored[font][i][at]}`))),
      ),
    ),
  );
  expect(Math.max(...furthest)).toBeLessThanOrEqual(1);
});

test('the reader holds no word list, and weighs at most 60 kB compressed', async () => {
  const entryPoints = ['src/picture/read-board.ts'];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  expect(outputFiles[0].text).not.toContain('aahed');
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(60_000);
});

test('every letter is read', async () => {
  const rows = played('quack', 'fjord vibex waltz gymps honky quack');
  expect(await read(drawn(rows))).toEqual({ rows, doubts: [] });
});

test('a typed row is left out', async () => {
  const rows = WON.slice(0, 2);
  expect(await read(drawn([...rows, { word: 'mound' }]))).toEqual({ rows, doubts: [] });
});

test('keys below the board are no row', async () => {
  const rows = LOST.slice(0, 5);
  expect((await read(drawn(rows, keys()))).rows).toEqual(rows);
});

test.each([
  ['160 pixels wide', (picture) => picture.resize(160).jpeg()],
  ['a poor JPEG', (picture) => picture.resize(400).jpeg({ quality: 30 })],
  ['paler', (picture) => picture.modulate({ saturation: 0.65, hue: -8 })],
  ['warmer', (picture) => picture.removeAlpha().linear([1, 0.92, 0.78], [0, 0, 0])],
  ['dimmed', (picture) => picture.removeAlpha().linear(0.4, 0)],
  [
    'cropped through both outer columns',
    (picture) => picture.extract({ left: 84, top: 150, width: 612, height: 420 }),
  ],
  [
    'small on a 5K screen',
    (picture) => picture.resize(390).extend({ left: 2400, right: 2330, bottom: 2260 }),
  ],
])('a picture that is %s gives the same rows', async (_, change) => {
  expect((await read(change(sharp(await drawn(WON).toBuffer())))).rows).toEqual(WON);
});

describe('a doubt', () => {
  test('names a hidden letter, and offers the words that fit the other rows', async () => {
    const rows = played('moist', 'crane moist');
    const { doubts } = await read(drawn(rows, message('Great')));
    const text = "The 3rd tile of row 1 is hard to see. Sidle's best reading is CRANE.";
    expect(doubts).toEqual([{ row: 1, text, choices: expect.arrayContaining([rows[0]]) }]);
    expect(doubts[0].choices).not.toContainEqual({ word: 'crone', colours: 'xxxxx' });
  });

  test('keeps a word that the list lacks', async () => {
    const rows = played('mound', 'crank blorf mound');
    const reading = await read(drawn(rows));
    expect(reading.rows).toEqual(rows);
    expect(reading.doubts).toMatchObject([
      { row: 2, text: expect.stringContaining("BLORF, which is not in Sidle's list") },
    ]);
  });

  test('keeps colours that break the rules, and offers the right ones', async () => {
    const reading = await read(drawn('crane=gxxgx mound=ggggg'));
    expect(reading.rows).toEqual(rowsOf('crane=gxxgx mound=ggggg'));
    expect(reading.doubts).toMatchObject([{ row: 1, choices: rowsOf('crane=gxxgx crane=xxxgx') }]);
  });

  test('names the row after which no word fits', async () => {
    const { doubts } = await read(drawn('crane=xxxxx crank=ggggx'));
    expect(doubts).toMatchObject([
      { row: 2, text: "No word in Sidle's list fits the colours of rows 1 to 2." },
    ]);
  });

  test('tells of a row that is still turning over', async () => {
    const reading = await read(drawn([WON[0], { word: 'hound', colours: 'xg' }]));
    expect(reading).toMatchObject({
      rows: [WON[0]],
      doubts: [{ text: expect.stringContaining('below row 1') }],
    });
  });

  test('tells of a first row that the crop left out', async () => {
    const reading = await read(drawn(WON).extract({ left: 0, top: 288, width: 780, height: 950 }));
    expect(reading).toMatchObject({
      rows: WON.slice(1),
      doubts: [{ text: expect.stringContaining('above row 1') }],
    });
  });

  test('tells of a second board', async () => {
    const other = await drawn(LOST).resize(390).toBuffer();
    const wide = await drawn(WON).extend({ right: 500, background: '#121213' }).toBuffer();
    const reading = await read(sharp(wide).composite([{ input: other, left: 850, top: 0 }]));
    expect(reading).toMatchObject({
      rows: WON,
      doubts: [{ text: expect.stringContaining('more than one board') }],
    });
  });
});

describe("a lost game's answer", () => {
  test('is read from its message', async () => {
    expect(await read(drawn(LOST, message('WATCH', 60)))).toEqual({
      rows: LOST,
      doubts: [],
      answer: 'watch',
    });
  });

  test.each(['', 'Phew', 'MOUND', 'YATCH'])('is not read into the message %j', async (text) => {
    expect(await read(drawn(LOST, text && message(text, 60)))).toEqual({ rows: LOST, doubts: [] });
  });
});

test.each([
  ['an empty board', () => drawn([])],
  ['a typed row alone', () => drawn([{ word: 'crane' }])],
  ['a shared grid', () => drawn(WON.map(({ colours }) => ({ colours })))],
  ['a keyboard', () => drawn([], keys())],
  ['one pixel', () => drawn(WON).resize(1, 1)],
  ['one line', () => drawn(WON).resize(3000, 1, { fit: 'fill' })],
])('%s is refused', async (_, picture) => {
  await expect(read(picture())).rejects.toThrow('Sidle found no board in this picture');
});
