import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import sharp from 'sharp';
import { letterShapes } from '../../scripts/data/letters/shapes.ts';
import { readPicture } from '../../src/library/picture.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { bar, drawn, keys, lastKeys, message, rowsBetween, rowsOf } from './draw.ts';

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

test('a word that the list lacks stands when its letters are plain', async () => {
  const rows = played('mound', 'crank blarf mound');
  expect(await read(drawn(rows))).toEqual({ rows, doubts: [] });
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

  test('comes with a word that the list lacks, if a letter of it could be another', async () => {
    const cover = '<rect x="298" y="182" width="62" height="14" fill="#fff"/>';
    const { doubts } = await read(drawn(played('mound', 'crank zlarf mound'), cover));
    expect(doubts).toMatchObject([
      { row: 2, text: expect.stringMatching(/ZLAR., which is not in Sidle's list/) },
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

describe('every row is accounted for', () => {
  const FIVE = played('mound', 'slate crane round hound mound');
  const ABOVE = { row: 1, text: expect.stringContaining('above row 1') };
  const below = (row) => ({ row, text: expect.stringContaining(`below row ${row}`) });

  describe.each(['#121213', '#2c2c2e', '#3a3a3c', '#f2f2f2', '#538d4e'])('under a bar of %s', (fill) => {
    test.each([
      ['the first row', 0, 1, FIVE.slice(1), ABOVE],
      ['all but the winning row', 0, 4, FIVE.slice(4), ABOVE],
      ['a middle row', 2, 3, FIVE.slice(0, 2), below(2)],
      ['the last played row', 4, 5, FIVE.slice(0, 4), below(4)],
      ['the foot of the board', 3, 7, FIVE.slice(0, 3), below(3)],
    ])('over %s', async (_, from, to, rows, doubt) => {
      const reading = await read(drawn(FIVE, bar(from, to, fill)));
      expect(reading).toMatchObject({
        rows,
        doubts: expect.arrayContaining([expect.objectContaining(doubt)]),
      });
    });
  });

  test.each([
    ['through the first row', 0.7, 6.5, FIVE.slice(1), [ABOVE]],
    ['to the second row and the last', 1, 6, FIVE.slice(1), [ABOVE]],
    ['to the winning row', 4, 5, FIVE.slice(4), [ABOVE]],
    ['below the third row', -0.5, 3, FIVE.slice(0, 3), [below(3)]],
    ['through the fourth row', -0.5, 3.25, FIVE.slice(0, 3), [below(3)]],
    ['to the played rows, with the page above them', -0.5, 5, FIVE, []],
    ['to the board', 0, 6, FIVE, []],
  ])('in a crop %s', async (_, from, to, rows, doubts) => {
    expect(await read(drawn(FIVE).extract(rowsBetween(from, to)))).toMatchObject({ rows, doubts });
  });

  test('under a dark glass, through which a played row looks like an empty one', async () => {
    const reading = await read(drawn(FIVE, bar(4.45, 5.1, '#000000d8')));
    expect(reading).toMatchObject({ rows: FIVE.slice(0, 4), doubts: [below(4)] });
  });

  test("in a tight crop with a banner of the page's colour", async () => {
    const reading = await read(drawn(FIVE, bar(0, 1)).extract(rowsBetween(0, 6)));
    expect(reading).toMatchObject({ rows: FIVE.slice(1), doubts: [ABOVE] });
  });
});

describe.each([
  ['four', 'milk', 'tear lion slim milk', 'tear lion slim silk bilk wick'],
  ['six', 'garden', 'salute ranked garden', 'salute ranked harden warden pardon burden'],
  ['seven', 'picture', 'satchel culture picture', 'satchel culture mixture fixture texture lecture'],
])('a board of %s columns', (_, answer, won, lost) => {
  const rows = played(answer, won);

  test('is read', async () => {
    expect(await read(drawn(rows))).toEqual({ rows, doubts: [] });
    expect(await read(drawn(rows.slice(0, 1)).resize(300).jpeg())).toEqual({
      rows: rows.slice(0, 1),
      doubts: [],
    });
  });

  test('gives its answer after a loss', async () => {
    const over = message(answer.toUpperCase(), 60, answer.length);
    expect(await read(drawn(played(answer, lost), over))).toEqual({
      rows: played(answer, lost),
      doubts: [],
      answer,
    });
  });

  test('is read under a message', async () => {
    const reading = await read(drawn(rows, message('Great', 0, answer.length)));
    expect(reading.rows.slice(1)).toEqual(rows.slice(1));
    expect(reading.doubts[0].choices).toContainEqual(rows[0]);
  });
});

test('a column that is mostly cropped away still counts, and one that may be gone is doubted', async () => {
  const from = (left) =>
    read(drawn('stare=xxyyx').extract({ left, top: 0, width: 780 - left, height: 1240 }));
  expect(await from(165)).toMatchObject({
    rows: [{ word: expect.stringMatching(/^.tare$/) }],
    doubts: [{ row: 1 }],
  });
  expect((await from(190)).doubts).toMatchObject([{ text: expect.stringContaining('cut off at the side') }]);
});

describe('colours', () => {
  const ROWS = played('mound', 'stare cloud mound');
  const doubts = [{ row: 1, text: expect.stringContaining("not the game's own") }];
  const again = async (picture) => sharp(await picture.toBuffer()).removeAlpha();
  const LIGHT = { page: '#fff', x: '#787c7e', g: '#6aaa64', y: '#c9b458' };
  const CONTRAST = { g: '#f5793a', y: '#85c0f9' };

  test.each([{}, LIGHT, CONTRAST, { ...LIGHT, ...CONTRAST }])('of the theme %j are sure', async (theme) => {
    expect(await read(drawn(ROWS, '', theme))).toEqual({ rows: ROWS, doubts: [] });
  });

  test('stay grey when JPEG smears blue over the gaps', async () => {
    const rows = played('eclat', 'steer tempo edict ditsy refry virls');
    expect((await read(drawn(rows, '', CONTRAST).resize(365).jpeg({ quality: 45 }))).rows).toEqual(rows);
  });

  test.each([
    ['a night light', async () => (await again(drawn(ROWS))).linear([1, 0.72, 0.45], [0, 0, 0])],
    [
      'a night light on a light page',
      async () => (await again(drawn(ROWS, '', LIGHT))).linear([1, 0.72, 0.45], [0, 0, 0]),
    ],
    ['bluish grey', () => drawn(ROWS, '', { ...LIGHT, x: '#a4aec4' })],
    ['bluish grey on a dark page', () => drawn(ROWS, '', { x: '#334155' })],
    ['slate', () => drawn(ROWS, '', { page: '#0f172a', x: '#334155' })],
    ['unfilled grey tiles', () => drawn(ROWS, '', { x: undefined })],
    ['two themes at once', () => drawn(ROWS, '', { y: CONTRAST.y })],
  ])('with %s are read, and doubted', async (_, picture) => {
    expect(await read(await picture())).toMatchObject({ rows: ROWS, doubts });
  });

  test.each([
    ['in greys', async () => (await again(drawn(ROWS))).greyscale()],
    ['in light greys', async () => (await again(drawn(ROWS, '', LIGHT))).greyscale()],
    ['of a win in one, in greys', async () => (await again(drawn(ROWS.slice(2), '', LIGHT))).greyscale()],
    [
      'inverted, which swaps orange and blue',
      async () => (await again(drawn(ROWS.slice(0, 2), '', CONTRAST))).negate(),
    ],
    ['turned from yellow to green', async () => (await again(drawn('stare=xxyyx'))).modulate({ hue: 50 })],
  ])('%s are doubted', async (_, picture) => {
    expect((await read(await picture())).doubts).toMatchObject(doubts);
  });
});

test('a row of keys is no second board', async () => {
  expect(await read(drawn(WON, lastKeys()))).toEqual({ rows: WON, doubts: [] });
});

test.each([{}, { page: '#fff', x: '#e6e7e8' }])('a shared grid is named as that', async (paint) => {
  const squares = WON.map(({ colours }) => ({ colours }));
  await expect(read(drawn(squares, '', paint))).rejects.toThrow('the squares without their letters');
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
  ['a row of seven keys', () => drawn([], lastKeys())],
  ['a row of figures', () => drawn([{ word: '00019', colours: 'ggggg' }]).extract(rowsBetween(-0.5, 1))],
  ['a board that is mostly not words', () => drawn('abcde=xxxxx fghij=xxyxx mound=xxxxy')],
  [
    'an example from the rules',
    () => drawn([{ word: 'light', colours: ' y' }]).extract(rowsBetween(-0.5, 1)),
  ],
  ['a board of three columns', () => drawn([{ word: 'cat', colours: 'ggg' }])],
  ['a board of eight columns', () => drawn([{ word: 'software', colours: 'gggggggg' }])],
  ['a keyboard', () => drawn([], keys())],
  ['one pixel', () => drawn(WON).resize(1, 1)],
  ['one line', () => drawn(WON).resize(3000, 1, { fit: 'fill' })],
])('%s is refused', async (_, picture) => {
  await expect(read(picture())).rejects.toThrow('Sidle found no board in this picture');
});
