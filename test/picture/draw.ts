import sharp from 'sharp';
import { outlineOf } from '../../scripts/data/letters/outlines.ts';
import { parseRow } from '../../src/formats/rows.ts';

const TILE = 62;
const PITCH = 67;
const [LEFT, TOP] = [30, 80];
const [WIDTH, HEIGHT] = [390, 620];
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

function tile(row, column, { word = '', colours = '' } = {}) {
  const [x, y] = [LEFT + column * PITCH, TOP + row * PITCH];
  const fill = FILLS[colours[column]];
  const box = fill
    ? `<rect x="${x}" y="${y}" width="${TILE}" height="${TILE}" fill="${fill}"/>`
    : `<rect x="${x + 1}" y="${y + 1}" width="${TILE - 2}" height="${TILE - 2}" fill="none" stroke="#3a3a3c" stroke-width="2"/>`;
  const letter = word[column]?.toUpperCase();
  return box + (letter ? text(letter, x + TILE / 2, y + TILE / 2, 22, '#fff') : '');
}

/** The game's message, over the middle of the first row unless it is raised. */
export function message(words: string, raised = 0) {
  const top = TOP + 8 - raised;
  const box = `<rect x="${WIDTH / 2 - 42}" y="${top}" width="84" height="42" rx="4" fill="#fff"/>`;
  return box + text(words, WIDTH / 2, top + 21, 10, '#000');
}

/** A row of keys where a sixth row of tiles would be. */
export function keys() {
  const top = TOP + 5 * PITCH;
  const row = [...'QWERTYUIOP'].map((letter, i) => {
    const box = `<rect x="${6 + i * 38.4}" y="${top}" width="33" height="58" fill="${i % 3 ? FILLS.x : FILLS.g}"/>`;
    return box + text(letter, 22 + i * 38.4, top + 29, 14, '#fff');
  });
  return `<rect y="${top}" width="${WIDTH}" height="${PITCH}" fill="#121213"/>${row.join('')}`;
}

/** A dark board at twice its CSS size, with any SVG over it. A row may lack its word or some of its colours. */
export function drawn(rows: string | { word?: string; colours?: string }[], over = '') {
  const given = typeof rows === 'string' ? rowsOf(rows) : rows;
  const tiles = Array.from({ length: 30 }, (_, i) =>
    tile(Math.floor(i / 5), i % 5, given[Math.floor(i / 5)]),
  );
  const page = `<rect width="${WIDTH}" height="${HEIGHT}" fill="#121213"/>`;
  const size = `width="${2 * WIDTH}" height="${2 * HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`;
  return sharp(Buffer.from(`<svg ${size}>${page}${tiles.join('')}${over}</svg>`)).png();
}
