import sharp from 'sharp';
import { outlineOf } from '../../scripts/data/letters/outlines.ts';
import { parseRow } from '../../src/formats/rows.ts';

const TILE = 62;
const PITCH = 67;
const [LEFT, TOP] = [30, 80];
const [WIDTH, HEIGHT] = [390, 620];
const PAGE = '#121213';
const FILLS = { g: '#538d4e', y: '#b59f3b', x: '#3a3a3c' };

export const rowsOf = (text: string) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((row) => parseRow(row));

function text(letters, centre, middle, capHeight, fill) {
  const place = { centre, baseline: middle + capHeight / 2, capHeight };
  return `<path d="${outlineOf(letters, 'libre-franklin', place)}" fill="${fill}"/>`;
}

function tile(row, column, fills, { word = '', colours = '' } = {}) {
  const [x, y] = [LEFT + column * PITCH, TOP + row * PITCH];
  const fill = fills[colours[column]];
  const box = fill
    ? `<rect x="${x}" y="${y}" width="${TILE}" height="${TILE}" fill="${fill}"/>`
    : `<rect x="${x + 1}" y="${y + 1}" width="${TILE - 2}" height="${TILE - 2}" fill="none" stroke="#3a3a3c" stroke-width="2"/>`;
  const letter = word[column]?.toUpperCase();
  return box + (letter ? text(letter, x + TILE / 2, y + TILE / 2, 22, '#fff') : '');
}

/** The game's message, over the middle of the first row unless it is raised. */
export function message(words: string, raised = 0, columns = 5) {
  const [middle, top] = [(WIDTH + (columns - 5) * PITCH) / 2, TOP + 8 - raised];
  const box = `<rect x="${middle - 8.4 * columns}" y="${top}" width="${16.8 * columns}" height="42" rx="4" fill="#fff"/>`;
  return box + text(words, middle, top + 21, 10, '#000');
}

/** A row of keys where a sixth row of tiles would be. */
export function keys() {
  const top = TOP + 5 * PITCH;
  const row = [...'QWERTYUIOP'].map((letter, i) => {
    const box = `<rect x="${6 + i * 38.4}" y="${top}" width="33" height="58" fill="${i % 3 ? FILLS.x : FILLS.g}"/>`;
    return box + text(letter, 22 + i * 38.4, top + 29, 14, '#fff');
  });
  return `<rect y="${top}" width="${WIDTH}" height="${PITCH}" fill="${PAGE}"/>${row.join('')}`;
}

/** The keyboard's last row alone, whose seven letters are as evenly spaced as a board's. */
export function lastKeys() {
  const row = [...'ZXCVBNM'].map((letter, i) => {
    const box = `<rect x="${22 + i * 50}" y="540" width="44" height="52" fill="${i % 3 ? FILLS.x : FILLS.g}"/>`;
    return box + text(letter, 44 + i * 50, 566, 16, '#fff');
  });
  return row.join('');
}

/** Something as wide as the screen that lies over the board, from one row to another. Rows count from 0. */
export function bar(from: number, to: number, fill = PAGE) {
  return `<rect y="${TOP + from * PITCH - 3}" width="999" height="${(to - from) * PITCH}" fill="${fill}"/>`;
}

/** The part of a drawn picture from one row to another. */
export function rowsBetween(from: number, to: number) {
  const top = Math.round(2 * (TOP + from * PITCH - 2));
  return { left: 0, top, width: 2 * WIDTH, height: Math.round(2 * (to - from) * PITCH) };
}

/**
 * A dark board at twice its CSS size, with any SVG over it. A row may lack its word or some of its colours, and the
 * first row sets the number of columns. `paint` replaces the colours of the page or of tiles.
 */
export function drawn(rows: string | { word?: string; colours?: string }[], over = '', paint = {}) {
  const given = typeof rows === 'string' ? rowsOf(rows) : rows;
  const columns = (given[0]?.word ?? given[0]?.colours)?.length ?? 5;
  const width = WIDTH + (columns - 5) * PITCH;
  const fills = { page: PAGE, ...FILLS, ...paint };
  const tiles = Array.from({ length: 6 * columns }, (_, i) =>
    tile(Math.floor(i / columns), i % columns, fills, given[Math.floor(i / columns)]),
  );
  const page = `<rect width="${width}" height="${HEIGHT}" fill="${fills.page}"/>`;
  const size = `width="${2 * width}" height="${2 * HEIGHT}" viewBox="0 0 ${width} ${HEIGHT}"`;
  return sharp(Buffer.from(`<svg ${size}>${page}${tiles.join('')}${over}</svg>`)).png();
}
