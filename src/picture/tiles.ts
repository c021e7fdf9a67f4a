import { MAX_ROWS } from '../wordle/position.ts';
import { isWordLength } from '../wordle/word.ts';
import { centreOf, type Grid } from './grid.ts';
import { chroma, colourOf, isPage, type Paint, type Palette, paletteOf } from './palette.ts';
import {
  type Box,
  brightness,
  brightnessGrid,
  centreX,
  median,
  medianRgb,
  type Pixels,
  type Rgb,
  range,
  rgbAt,
} from './pixels.ts';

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
  /** How many of the board's rows show, from the first played one down to the last empty one. */
  rowsShown: number;
  /** True when the first of them is known to be the board's first: six show, or the page does just above it. */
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
}

type Point = readonly [x: number, y: number];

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
function hasMark({ pixels, palette }: Scene, { left, top, width, height }: Tile): boolean {
  const middle = {
    left: left + 0.3 * width,
    top: top + 0.3 * height,
    width: 0.4 * width,
    height: 0.4 * height,
  };
  const levels = brightnessGrid(pixels, middle, 6, 6);
  return levels.some((level) => Math.abs(level - brightness(palette.page)) > 0.3 * palette.contrast);
}

/** Whether the first point is plainly more like the page than the second, as a gap is beside a tile. */
function isGap({ pixels, palette }: Scene, gap: Point, inside: Point): boolean {
  const [offGap, offInside] = [gap, inside].map(([x, y]) => {
    const rgb = rgbAt(pixels, x, y);
    return rgb ? Math.abs(brightness(rgb) - brightness(palette.page)) : Number.NaN;
  });
  return offGap < 0.85 * offInside && offInside > 0.05 * palette.contrast;
}

/** In how many places the page shows between the tiles, as it does not in a banner or a row of keys. */
function gapsIn(scene: Scene, row: readonly Tile[]): number {
  const gaps = row
    .slice(1)
    .filter(({ left, top, width, height }, i) =>
      [top + INSET * height, top + (1 - INSET) * height].some((y) =>
        isGap(scene, [(row[i].left + width + left) / 2, y], [left + INSET * width, y]),
      ),
    );
  return gaps.length;
}

/** Whether some of the row's height shows tiles that are only outlines, as empty and typed ones are. */
function isOutlined({ pixels, palette }: Scene, row: readonly Tile[]): boolean {
  const isOutlineAt = (share: number, { left, top, width, height }: Tile, before: Tile): boolean => {
    const from = before.left + 0.82 * width;
    const box = {
      left: from,
      top: top + share * height,
      width: left + 0.18 * width - from,
      height: height / 10,
    };
    const levels = brightnessGrid(pixels, box, 24, 1).map((level) =>
      Math.abs(level - brightness(palette.page)),
    );
    const insides = Math.max(levels[0], levels[23]);
    return insides < 0.08 * palette.contrast && Math.max(...levels) > 2 * insides + 0.03 * palette.contrast;
  };
  return [0.1, 0.45, 0.8].some(
    (share) =>
      row.slice(1).filter((tile, i) => isOutlineAt(share, tile, row[i])).length >= 0.75 * (row.length - 1),
  );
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

/** The tile at a place in the grid, or beyond it. */
function tileAt({ columns, rows }: Grid, width: number, column: number, row: number): Tile {
  const height = rows.pitch - columns.pitch + width;
  return {
    left: centreOf(columns, column) - width / 2,
    top: centreOf(rows, row) - height / 2,
    width,
    height,
  };
}

/**
 * The number of the board's outermost column on one side, -1 for left and 1 for right. The grid lacks a column that is
 * cut or covered, but the edge of its tiles still shows, with a gap beside it and another above or below.
 */
function outerColumn(
  scene: Scene,
  grid: Grid,
  played: readonly number[],
  width: number,
  side: number,
): number {
  const halfGap = (grid.columns.pitch - width) / 2;
  const isTile = (column: number, row: number): boolean => {
    const { top, height } = tileAt(grid, width, column, row);
    const x = centreOf(grid.columns, column) - side * 0.44 * width;
    return [-1, 1].some((end) => {
      const y = top + height / 2 + end * (0.5 - INSET) * height;
      const beside: Point = [centreOf(grid.columns, column - side / 2), y];
      return (
        isGap(scene, beside, [x, y]) &&
        isGap(scene, [x, top + height / 2 + end * (height / 2 + halfGap)], [x, y])
      );
    });
  };
  let column = side < 0 ? 0 : grid.length - 1;
  while (played.filter((row) => isTile(column + side, row)).length > played.length / 2) column += side;
  return column;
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
  if (!isOutlined(scene, row)) return 'unseen';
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

/**
 * Whether the page shows where a row above would end. A banner may have the page's colour, so the picture must also be
 * cropped: too closely for a row to fit above, or through the last row that shows.
 */
function isClearAbove(
  { pixels, palette }: Scene,
  first: readonly Tile[],
  rowsShown: number,
  pitch: number,
): boolean {
  const [{ top, height }] = first;
  const above = first.map((tile) => rgbAt(pixels, centreX(tile), top - pitch + 0.95 * height));
  const isCropped = top < 0.8 * pitch || top + (rowsShown - 0.25) * pitch > pixels.height;
  return isCropped && above.every((rgb) => rgb && isPage(rgb, palette));
}

/** The played rows of a grid, with their colours. Undefined if it has none, or has no board's number of columns. */
export function boardOn(pixels: Pixels, grid: Grid): PicturedBoard | undefined {
  const palette = paletteOf(pixels, grid);
  const coloured = grid.squares.filter(({ rgb }) => !isPage(rgb, palette));
  if (coloured.length === 0) return undefined;
  const greys = coloured.filter(({ rgb }) => colourOf(rgb, palette) === 'x');
  const scene = { pixels, palette, grey: median(greys.map(({ rgb }) => brightness(rgb))) };
  const width = median(coloured.map((square) => square.width));
  const colouredRows = [...new Set(coloured.map(({ row }) => row))];
  const [left, right] = [-1, 1].map((side) => outerColumn(scene, grid, colouredRows, width, side));
  if (!isWordLength(right - left + 1)) return undefined;

  // Rows are looked for as far beyond the grid as a board could reach.
  const numbers = grid.squares.map(({ row }) => row);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  const places = range(Math.min(first, last - MAX_ROWS + 1), last + MAX_ROWS).map((row) => {
    const still = range(left, right + 1).map((column) => tileAt(grid, width, column, row));
    const drops = bounceOf(scene, still);
    const tiles: Tile[] = still.map((tile, i) => ({ ...tile, top: tile.top + (drops?.[i] ?? 0) }));
    // A message may hide two gaps. The keyboard, which may come next below the grid, has its gaps elsewhere.
    const leastGaps = tiles.length - (row > last && !drops ? 1 : 3);
    return {
      tiles,
      isWinning: Boolean(drops),
      kind: kindOf(scene, tiles, gapsIn(scene, still) >= leastGaps),
    };
  });
  const kinds = places.map(({ kind }) => kind);
  const [from, to] = playedAmong(kinds);
  const played = places.slice(from, to);
  const rowsShown = kinds.slice(from, from + MAX_ROWS).findLastIndex((kind) => kind !== 'unseen') + 1;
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
  const isTight =
    centreOf(grid.columns, left - 0.6) < 0 || centreOf(grid.columns, right + 0.6) > pixels.width;
  const isFromTop = rowsShown === MAX_ROWS || isClearAbove(scene, rows[0], rowsShown, grid.rows.pitch);
  return { palette, rows, rowsShown, isFromTop, mayGoOn, isTight };
}
