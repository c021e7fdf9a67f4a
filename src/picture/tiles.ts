import { MAX_ROWS } from '../wordle/position.ts';
import { DAILY_LENGTH } from '../wordle/word.ts';
import { centreOf, type Grid } from './grid.ts';
import { chroma, colourOf, isPage, type Palette, paletteOf, type TileColour } from './palette.ts';
import { type Box, brightness, median, medianRgb, type Pixels, type Rgb, range, rgbAt } from './pixels.ts';

export interface Tile extends Box {
  /** Undefined when too little of the tile shows. */
  paint?: { colour: TileColour; rgb: Rgb };
  /** Where a bouncing tile from the row below starts to hide this one. */
  hiddenFrom?: number;
}

export interface PicturedBoard {
  palette: Palette;
  /** The played rows, from the top. */
  rows: Tile[][];
  /** True when a row below those is coloured in part, as while its tiles turn over. */
  hasPartRow: boolean;
  /** True when the picture shows where the board ends, and its top edge leaves fewer than six rows. */
  isCutAbove: boolean;
}

/** The picture, and what is known of the board in it before its tiles are looked at. */
interface Scene {
  pixels: Pixels;
  palette: Palette;
  /** The brightness of a grey tile, which tells it from a message that lies over it. */
  grey: number;
}

/** How far inside a tile its colour is taken, as a share of its side: past an outline, and short of the letter. */
const INSET = 0.11;

const ALONG_A_SIDE = [0.15, 0.27, 0.38, 0.5, 0.62, 0.73, 0.85];

/** How far the winning row's tiles go up and down, as a share of their height. */
const BOUNCE = { up: 0.75, down: 0.2, least: 0.06 };

/** The colour along each side of a tile that is in the picture. A message or a neighbour may hide some. */
function sidesOf(pixels: Pixels, { left, top, width, height, hiddenFrom = Infinity }: Tile): Rgb[] {
  const at = (x: number, y: number): Rgb | undefined =>
    top + y * height < hiddenFrom ? rgbAt(pixels, left + x * width, top + y * height) : undefined;
  return [INSET, 1 - INSET]
    .flatMap((edge) => [ALONG_A_SIDE.map((x) => at(x, edge)), ALONG_A_SIDE.map((y) => at(edge, y))])
    .map((side) => side.filter((rgb) => rgb !== undefined))
    .filter(({ length }) => length > 0)
    .map(medianRgb);
}

function paintOf({ pixels, palette, grey }: Scene, tile: Tile): Tile['paint'] {
  const sides = sidesOf(pixels, tile).flatMap((rgb) => {
    const colour = colourOf(rgb, palette);
    return colour ? { colour, rgb } : [];
  });
  // A message that fades only ever washes a colour out, so the strongest side is the truest.
  const [strongest] = sides
    .filter(({ colour }) => colour !== 'x')
    .sort((a, b) => chroma(b.rgb) - chroma(a.rgb));
  const offGrey = ({ rgb }: { rgb: Rgb }): number => Math.abs(brightness(rgb) - grey);
  const [greyest] = sides.filter(({ colour }) => colour === 'x').sort((a, b) => offGrey(a) - offGrey(b));
  const isGrey = greyest && !(offGrey(greyest) > 0.15 * palette.contrast);
  if (!isGrey) return strongest;
  // Something coloured, such as a scribble, may touch a grey tile.
  const greys = sides.filter(({ colour }) => colour === 'x').length;
  return strongest && greys <= sides.length / 2 ? strongest : greyest;
}

/** True for a tile that is empty, or typed and not yet coloured. */
function isBlank({ pixels, palette }: Scene, tile: Tile): boolean {
  const sides = sidesOf(pixels, tile);
  return sides.filter((rgb) => isPage(rgb, palette)).length > sides.length / 2;
}

/** In how many places the page shows between the tiles, as it does not in a banner or a row of keys. */
function gapsIn({ pixels, palette }: Scene, row: readonly Tile[]): number {
  const gaps = row.slice(1).filter(({ left, top, width, height }, i) =>
    [top + INSET * height, top + (1 - INSET) * height].some((y) => {
      const gap = rgbAt(pixels, (row[i].left + width + left) / 2, y);
      const inside = rgbAt(pixels, left + INSET * width, y);
      const offPage = (rgb: Rgb): number => Math.abs(brightness(rgb) - brightness(palette.page));
      return gap && inside && offPage(gap) < 0.85 * offPage(inside);
    }),
  );
  return gaps.length;
}

/** How far each tile of a winning row lies below its place, or undefined for any other row. */
function bounceOf({ pixels, palette }: Scene, row: readonly Tile[]): number[] | undefined {
  const drops = row.map(({ left, top, width, height }) => {
    const marginsAt = (share: number): Rgb[] =>
      [INSET, 1 - INSET]
        .map((x) => rgbAt(pixels, left + x * width, top + share * height))
        .filter((rgb) => rgb !== undefined);
    let bottom = 1 - BOUNCE.up;
    const margins = marginsAt(bottom);
    if (margins.length === 0) return 0;
    const green = margins.find((rgb) => colourOf(rgb, palette) === 'g');
    if (!green) return Number.NaN;
    // The edge is found by brightness, since JPEG smears a hue over the gap.
    const isTile = (rgb: Rgb): boolean =>
      Math.abs(brightness(rgb) - brightness(green)) < Math.abs(brightness(rgb) - brightness(palette.page));
    const goesOn = (below: Rgb[]): boolean => below.length === 0 || below.some(isTile);
    while (bottom < 1 + BOUNCE.down && goesOn(marginsAt(bottom))) bottom += 0.01;
    return bottom < 1 + BOUNCE.down ? (bottom - 1) * height : 0;
  });
  if (drops.some(Number.isNaN)) return undefined;
  // Tiles bounce in turn. When all seem to have moved alike, it is the grid that is a little off.
  const isStill = Math.max(...drops) - Math.min(...drops) < Math.max(2, BOUNCE.least * row[0].height);
  return isStill ? drops.fill(0) : drops;
}

const lastRowOf = ({ squares }: Grid): number => Math.max(...squares.map(({ row }) => row));

function isCutAbove({ pixels, palette }: Scene, grid: Grid, { top }: Tile): boolean {
  const { pitch } = grid.rows;
  const last = lastRowOf(grid);
  const endsEmpty =
    grid.squares.filter(({ row, rgb }) => row === last && isPage(rgb, palette)).length === DAILY_LENGTH;
  const bottom = centreOf(grid.rows, last + 0.5);
  return (
    endsEmpty && top < pitch / 2 && bottom + pitch < pixels.height && bottom - top < (MAX_ROWS - 0.5) * pitch
  );
}

/** The rows of tiles at the grid's places, and as far beyond them as a board could reach. */
function placesOf({ columns, rows, squares }: Grid, palette: Palette): Tile[][] {
  const coloured = squares.filter(({ rgb }) => !isPage(rgb, palette));
  if (coloured.length === 0) return [];
  const width = median(coloured.map((square) => square.width));
  const height = rows.pitch - columns.pitch + width;
  const numbers = squares.map(({ row }) => row);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  return range(Math.min(first, last - MAX_ROWS + 1), Math.max(last + 1, first + MAX_ROWS)).map((row) =>
    range(0, DAILY_LENGTH).map((column) => ({
      left: centreOf(columns, column) - width / 2,
      top: centreOf(rows, row) - height / 2,
      width,
      height,
    })),
  );
}

/** The played rows of a grid, with their colours. There are none if the grid is not a board. */
export function boardOn(pixels: Pixels, grid: Grid): PicturedBoard {
  const palette = paletteOf(pixels, grid);
  const greys = grid.squares.filter(({ rgb }) => colourOf(rgb, palette) === 'x');
  const scene = { pixels, palette, grey: median(greys.map(({ rgb }) => brightness(rgb))) };
  const rows: Tile[][] = [];
  let hasPartRow = false;
  for (const places of placesOf(grid, palette)) {
    const drops = bounceOf(scene, places);
    const row = places.map((tile, i) => ({ ...tile, top: tile.top + (drops?.[i] ?? 0) }));
    const painted = row.filter((tile) => !isBlank(scene, tile) && paintOf(scene, tile)).length;
    // A message may hide two gaps. The keyboard, which may come next below the grid, has its gaps elsewhere.
    const isBelowGrid = places[0].top > centreOf(grid.rows, lastRowOf(grid));
    const leastGaps = isBelowGrid && !drops ? DAILY_LENGTH - 1 : 2;
    if (painted < 2 || row.some((tile) => isBlank(scene, tile)) || gapsIn(scene, places) < leastGaps) {
      if (rows.length === 0) continue;
      hasPartRow = painted > 0 && rows.length < MAX_ROWS;
      break;
    }
    if (drops) for (const [i, above] of rows.at(-1)?.entries() ?? []) above.hiddenFrom = row[i].top;
    rows.push(row);
    if (drops) break;
  }
  for (const tile of rows.flat()) tile.paint = paintOf(scene, tile);
  return { palette, rows, hasPartRow, isCutAbove: rows.length > 0 && isCutAbove(scene, grid, rows[0][0]) };
}
