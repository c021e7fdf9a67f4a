import { MAX_ROWS } from '../wordle/position.ts';
import { isWordLength } from '../wordle/word.ts';
import { centreOf, type Grid } from './grid.ts';
import { chroma, colourOf, depthOf, isPage, type Paint, type Palette, paletteOf } from './palette.ts';
import type { Box, Pixels, Rgb } from './pixels.ts';
import { brightness, brightnessGrid, median, medianRgb, partOf, range, rgbIn } from './pixels.ts';

export interface Tile extends Box {
  /** Undefined when too little of the tile shows. */
  paint?: Paint;
  /** Where a bouncing tile from the row below starts to hide this one. */
  hiddenFrom?: number;
}

export interface PicturedBoard {
  palette: Palette;
  /** The played rows, from the top. */
  rows: Tile[][];
  /** True when the first of them is known to be the board's first: six rows show, or the page does above it. */
  isFromTop: boolean;
  /** True when a played row may lie below those, where it is covered, cut off or still turning over. */
  mayGoOn: boolean;
  /** True when the picture ends so close to the outer tiles that a crop may have removed a column. */
  isTight: boolean;
}

/** The picture, and what is known of the board in it before its tiles are looked at. */
interface Scene {
  pixels: Pixels;
  palette: Palette;
  /** The brightness of a grey tile, which tells it from a message that lies over it. */
  grey: number;
  /** The gap between two tiles, as a share of a tile's width. */
  gap: number;
}

/** How far inside a tile its colour is taken, as a share of its side: past an outline, and short of the letter. */
const INSET = 0.11;

const ALONG_A_SIDE = [0.15, 0.27, 0.38, 0.5, 0.62, 0.73, 0.85];

/** How far the winning row's tiles go up and down, as a share of their height. */
const BOUNCE = { up: 0.75, down: 0.2, least: 0.06 };

/** The colour along each side of a tile that is in the picture. A message or a neighbour may hide some. */
function sidesOf(pixels: Pixels, tile: Tile): Rgb[] {
  const at = (x: number, y: number): Rgb | undefined =>
    tile.top + y * tile.height < (tile.hiddenFrom ?? Infinity) ? rgbIn(pixels, tile, x, y) : undefined;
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
  const greys = sides.filter(({ colour }) => colour === 'x').length;
  // A picture that has lost its colours has several greys.
  if (!isGrey) return greys === 4 ? greyest : strongest;
  // Something coloured, such as a scribble, may touch a grey tile.
  return strongest && greys <= sides.length / 2 ? strongest : greyest;
}

/** True for a tile that is empty, or typed and not yet coloured. */
function isBlank({ pixels, palette }: Scene, tile: Tile): boolean {
  const sides = sidesOf(pixels, tile);
  return sides.filter((rgb) => isPage(rgb, palette)).length > sides.length / 2;
}

/** Whether anything, such as a letter, is in the middle of a blank tile. */
function hasMark({ pixels, palette }: Scene, tile: Tile): boolean {
  const levels = brightnessGrid(pixels, partOf(tile, 0.3, 0.3, 0.4, 0.4), 6, 6);
  return levels.some((level) => depthOf(level, palette) > 0.3);
}

/** Whether a tile is filled at one point and the page shows at a second. Both are in shares of the tile's size. */
function endsNear(scene: Scene, tile: Tile, [x, y, toX, toY]: readonly number[]): boolean {
  const [inside, outside] = [rgbIn(scene.pixels, tile, x, y), rgbIn(scene.pixels, tile, toX, toY)].map(
    (rgb) => (rgb ? Math.abs(depthOf(brightness(rgb), scene.palette)) : Number.NaN),
  );
  return inside > 0.05 && outside < 0.85 * inside;
}

/** In how many places the page shows between the tiles, as it does not in a banner or a row of keys. */
function gapsIn(scene: Scene, row: readonly Tile[]): number {
  const hasGap = (tile: Tile): boolean =>
    [INSET, 1 - INSET].some((y) => endsNear(scene, tile, [INSET, y, -scene.gap / 2, y]));
  return row.slice(1).filter(hasGap).length;
}

/** Whether some of the row's height shows tiles that are only outlines, as empty and typed ones are. */
function isOutlined({ pixels, palette, gap }: Scene, [, ...tiles]: readonly Tile[]): boolean {
  const hasOutline = (tile: Tile, y: number): boolean => {
    const acrossGap = partOf(tile, -gap - 0.18, y, gap + 0.36, 0.1);
    const depths = brightnessGrid(pixels, acrossGap, 24, 1).map((level) => depthOf(level, palette));
    const insides = Math.max(Math.abs(depths[0]), Math.abs(depths[23]));
    return insides < 0.08 && Math.max(...depths) > 2 * insides + 0.03;
  };
  return [0.1, 0.45, 0.8].some((y) => tiles.filter((it) => hasOutline(it, y)).length >= 0.75 * tiles.length);
}

/** How far each tile of a winning row lies below its place, or undefined for any other row. */
function bounceOf({ pixels, palette }: Scene, row: readonly Tile[]): number[] | undefined {
  const drops = row.map((tile) => {
    const marginsAt = (y: number): Rgb[] =>
      [INSET, 1 - INSET].map((x) => rgbIn(pixels, tile, x, y)).filter((rgb) => rgb !== undefined);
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
    return bottom < 1 + BOUNCE.down ? (bottom - 1) * tile.height : 0;
  });
  if (drops.some(Number.isNaN)) return undefined;
  // Tiles bounce in turn. When all seem to have moved alike, it is the grid that is a little off.
  const isStill = Math.max(...drops) - Math.min(...drops) < Math.max(2, BOUNCE.least * row[0].height);
  return isStill ? drops.fill(0) : drops;
}

/** Whether a tile's edge on one side, 0 for left and 1 for right, has a gap beside it and another above or below. */
function showsEdge(scene: Scene, tile: Tile, side: number): boolean {
  const [x, beyond] = [side ? 0.94 : 0.06, (end: number) => end + (end - 0.5) * scene.gap];
  return [0, 1].some((end) => {
    const y = end ? 1 - INSET : INSET;
    return endsNear(scene, tile, [x, y, beyond(side), y]) && endsNear(scene, tile, [x, y, x, beyond(end)]);
  });
}

/**
 * What shows at a row's place. A `mixed` row has coloured tiles beside letters with no colour: it is still turning over,
 * or is from a game that leaves grey tiles unfilled.
 */
type RowKind = 'coloured' | 'mixed' | 'typed' | 'empty' | 'unseen';

function kindOf(scene: Scene, row: readonly Tile[], hasGaps: boolean): RowKind {
  const blank = row.filter((tile) => isBlank(scene, tile));
  const painted = row.filter((tile) => !blank.includes(tile) && paintOf(scene, tile)).length;
  if (blank.length === 0 && painted >= 2 && hasGaps) return 'coloured';
  const isLettered = blank.filter((tile) => hasMark(scene, tile)).length > blank.length / 2;
  if (isLettered && painted > 0) return 'mixed';
  if (hasGaps || !isOutlined(scene, row)) return 'unseen';
  return isLettered ? 'typed' : 'empty';
}

const hasColour = (kind: RowKind): boolean => kind === 'coloured' || kind === 'mixed';

/** Where the played rows start and end among the rows' places. */
function playedAmong(kinds: readonly RowKind[]): [from: number, to: number] {
  let from = kinds.findIndex(hasColour);
  let to = from;
  for (let i = from; hasColour(kinds[i]) || kinds[i] === 'typed'; i++) if (hasColour(kinds[i])) to = i + 1;
  while (kinds[from - 1] === 'typed') from -= 1;
  const isTurning =
    to - from > 1 && kinds.slice(from, to).findIndex((kind) => kind !== 'coloured') === to - from - 1;
  return [from, isTurning ? to - 1 : to];
}

/** The played rows of a grid, with their colours. Undefined if it has none, or has no board's number of columns. */
export function boardOn(pixels: Pixels, grid: Grid): PicturedBoard | undefined {
  const palette = paletteOf(pixels, grid);
  const coloured = grid.squares.filter(({ rgb }) => !isPage(rgb, palette));
  if (coloured.length === 0) return undefined;
  const greys = coloured.filter(({ rgb }) => colourOf(rgb, palette) === 'x');
  const { columns } = grid;
  const width = median(coloured.map((square) => square.width));
  const height = grid.rows.pitch - columns.pitch + width;
  const grey = median(greys.map(({ rgb }) => brightness(rgb)));
  const scene = { pixels, palette, grey, gap: columns.pitch / width - 1 };
  const tileAt = (column: number, row: number): Tile => {
    const [left, top] = [centreOf(columns, column) - width / 2, centreOf(grid.rows, row) - height / 2];
    return { left, top, width, height };
  };

  // The grid lacks an outer column that is cut or covered, but the inner edge of its tiles still shows.
  const filled = [...new Set(coloured.map(({ row }) => row))];
  const isColumn = (column: number, side: number): boolean =>
    filled.filter((row) => showsEdge(scene, tileAt(column, row), side)).length > filled.length / 2;
  let [left, right] = [0, grid.length - 1];
  while (isColumn(left - 1, 1)) left -= 1;
  while (isColumn(right + 1, 0)) right += 1;
  if (!isWordLength(right - left + 1)) return undefined;

  // Rows are looked for as far beyond the grid as a board could reach.
  const numbers = grid.squares.map(({ row }) => row);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  const places = range(Math.min(first, last - MAX_ROWS + 1), last + MAX_ROWS).map((row) => {
    const still = range(left, right + 1).map((column) => tileAt(column, row));
    const drops = bounceOf(scene, still);
    const tiles: Tile[] = still.map((tile, i) => ({ ...tile, top: tile.top + (drops?.[i] ?? 0) }));
    // A message may hide two gaps. The keyboard, which may come next below the grid, has its gaps elsewhere.
    const hasGaps = gapsIn(scene, still) >= tiles.length - (row > last && !drops ? 1 : 3);
    return { tiles, isWinning: Boolean(drops), kind: kindOf(scene, tiles, hasGaps) };
  });
  const kinds = places.map(({ kind }) => kind);
  const [from, to] = playedAmong(kinds);
  const played = places.slice(from, to);
  // The examples of How To Play are unfilled too, but stand alone.
  const isAlone = kinds.slice(from, from + 3).includes('unseen');
  if (played.length === 0 || (isAlone && kinds[from] !== 'coloured')) return undefined;

  const rows: Tile[][] = played.map(({ tiles }) => tiles);
  const { tiles: lowest, isWinning } = played[played.length - 1];
  if (isWinning) for (const [i, above] of rows.at(-2)?.entries() ?? []) above.hiddenFrom = lowest[i].top;
  for (const { tiles, kind } of played) {
    for (const tile of tiles) {
      const isUnfilled = kind !== 'coloured' && isBlank(scene, tile);
      tile.paint = isUnfilled ? { colour: 'x', rgb: palette.page } : paintOf(scene, tile);
    }
  }
  const below = kinds.slice(to, from + MAX_ROWS);
  const mayGoOn = below.some(hasColour) || (below[0] === 'unseen' && !isWinning);
  const isTight = centreOf(columns, left - 0.6) < 0 || centreOf(columns, right + 0.6) > pixels.width;

  // A banner may have the page's colour, so the page above row 1 proves something only in a cropped picture: one
  // with no room for a row above, or one that ends within the last row that shows.
  const shown = kinds.slice(from, from + MAX_ROWS).findLastIndex((kind) => kind !== 'unseen') + 1;
  const [{ top }] = rows[0];
  const isCropped = top < 0.8 * grid.rows.pitch || top + (shown - 0.25) * grid.rows.pitch > pixels.height;
  const above = rows[0].map((tile) => rgbIn(pixels, tile, 0.5, -scene.gap - 0.05));
  const isFromTop = shown === MAX_ROWS || (isCropped && above.every((rgb) => rgb && isPage(rgb, palette)));
  return { palette, rows, isFromTop, mayGoOn, isTight };
}
