import { brightness, brightnessGrid, median, type Pixels, quantile, range } from './pixels.ts';
import type { PicturedBoard, Tile } from './tiles.ts';

/** A tile is looked at as a square of this many cells a side. */
export const PATCH = 44;

/** A tile's cells, from 0 for its own colour to 1 for its letter's. NaN where something hides the tile. */
export type Ink = Float32Array;

/** The cells along each edge that may hold an outline, or a gap if the grid is a little off. */
const RIM = 4;

/** No letter reaches the cells this far in from the left and right, so another colour there is a cover. */
const MARGIN = [RIM, RIM + 1, RIM + 2];

/** A cover is at least this many cells tall. Anything thinner is noise. */
const LEAST_COVER = 3;

/** Each cell's brightness less that of the tile's colour. */
function reliefOf(pixels: Pixels, tile: Tile): Float32Array {
  const ground = tile.paint ? brightness(tile.paint.rgb) : Number.NaN;
  const cells = brightnessGrid(pixels, tile, PATCH, PATCH);
  for (let at = 0; at < cells.length; at++) cells[at] -= ground;
  const hiddenFrom = Math.floor((((tile.hiddenFrom ?? Infinity) - tile.top) / tile.height) * PATCH) - 1;
  return cells.fill(Number.NaN, Math.max(0, hiddenFrom) * PATCH);
}

/** The runs of neighbouring numbers in a sorted list. */
function runsOf(numbers: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const [i, number] of numbers.entries()) {
    if (numbers[i - 1] === number - 1) runs[runs.length - 1].push(number);
    else runs.push([number]);
  }
  return runs;
}

/**
 * The cells that a message hides. It is wider than a letter, so it always crosses a tile's margin. It may be as
 * white as the letter, so its shortest lines tell how far in it reaches.
 */
function coveredCells(relief: Float32Array, tolerance: number): number[] {
  const sides = [(x: number) => x, (x: number) => PATCH - 1 - x].map((columnAt) => {
    const differs = (x: number, y: number): boolean => Math.abs(relief[y * PATCH + columnAt(x)]) > tolerance;
    const lines = range(RIM, PATCH - RIM).filter((y) => MARGIN.filter((x) => differs(x, y)).length > 1);
    return { columnAt, differs, lines };
  });
  return sides.flatMap(({ columnAt, differs, lines }, side) =>
    runsOf(lines)
      .filter((run) => run.length >= LEAST_COVER || run[0] === RIM)
      .flatMap((run) => {
        const reachOf = (y: number): number => range(RIM + 1, PATCH).find((x) => !differs(x, y)) ?? PATCH;
        const crosses = run.filter((y) => sides[1 - side].lines.includes(y)).length > run.length / 2;
        const reach = crosses ? PATCH : Math.min(PATCH, quantile(run.map(reachOf), 0.4) + 1);
        const hidden = range(run[0] - 1, run[run.length - 1] + 2);
        return hidden.flatMap((y) => range(0, reach).map((x) => y * PATCH + columnAt(x)));
      }),
  );
}

/** The cells within the rim. */
const INSIDE = range(RIM, PATCH - RIM).flatMap((y) => range(y * PATCH + RIM, (y + 1) * PATCH - RIM));

/** How much brighter than its tile a letter is. It is darker in the high contrast of later builds. */
function depthOf(relief: Float32Array): number {
  const shown = new Float32Array(INSIDE.length);
  let length = 0;
  // A fifth of the cells tell as much, and are quicker to sort.
  for (let i = 0; i < INSIDE.length; i += 5)
    if (!Number.isNaN(relief[INSIDE[i]])) shown[length++] = relief[INSIDE[i]];
  const cells = shown.subarray(0, length).sort();
  const few = Math.floor(cells.length / 60);
  const [darkest = 0, brightest = 0] = [cells[few], cells[cells.length - 1 - few]];
  return brightest > -darkest ? brightest : darkest;
}

/** The ink of every tile, row after row, or undefined when the tiles have no letters, as in a shared grid. */
export function inkOf(pixels: Pixels, { rows, palette }: PicturedBoard): Ink[] | undefined {
  const tiles = rows.flat();
  const reliefs = tiles.map((tile) => reliefOf(pixels, tile));
  for (const relief of reliefs) {
    for (const at of coveredCells(relief, 0.12 * palette.contrast)) relief[at] = Number.NaN;
  }
  const depths = reliefs.map(depthOf);
  const usual = quantile(depths.map(Math.abs), 0.6);
  if (!(usual > Math.max(6, 0.2 * palette.contrast))) return undefined;
  return reliefs.map((relief, i) => {
    // A tile whose letter is hidden has no depth of its own, and takes that of its colour.
    const alike = depths.filter(
      (depth, other) => tiles[other].paint?.colour === tiles[i].paint?.colour && Math.abs(depth) > usual / 4,
    );
    const depth = alike.length > 0 ? median(alike) : usual;
    const ink = new Float32Array(relief.length);
    for (let at = 0; at < ink.length; at++) if (Number.isNaN(relief[at])) ink[at] = Number.NaN;
    for (const at of INSIDE) ink[at] = Math.min(1, Math.max(0, relief[at] / depth));
    return ink;
  });
}
