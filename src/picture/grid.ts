import { centreX, centreY, median } from './pixels.ts';
import type { Region } from './regions.ts';

/** A square region with its place in a grid. It may be a coloured tile or the inside of an empty one. */
export interface Square extends Region {
  column: number;
  row: number;
}

/** Evenly spaced columns or rows: the centre of number 0, and the distance from each to the next. */
export interface Spacing {
  origin: number;
  pitch: number;
}

export interface Grid {
  columns: Spacing;
  rows: Spacing;
  squares: Square[];
  /** The number of columns. An outer one that gave few squares is not among them. */
  length: number;
}

export const centreOf = ({ origin, pitch }: Spacing, index: number): number => origin + index * pitch;

/** How far a square may lie from its place, as a share of the pitch. */
const SLACK = 0.13;

/** A picture with more squares is a pattern, not a screen. The largest are kept, which bounds the search. */
const MOST_SQUARES = 600;

const isSquare = ({ width, height }: Region): boolean => width < 1.5 * height && height < 1.4 * width;
const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 0.2 * Math.max(a, b);
const isSameSize = (a: Region, b: Region): boolean =>
  isClose(a.width, b.width) && isClose(a.height, b.height);

function isRightNeighbour(region: Region, other: Region): boolean {
  const pitch = centreX(other) - centreX(region);
  const isLevel = Math.abs(centreY(other) - centreY(region)) < SLACK * region.height;
  return isLevel && pitch > region.width && pitch < 1.45 * region.width && isSameSize(region, other);
}

/** The squares that can be reached from `first` in steps of one or two places. */
function squaresAround(first: Region, pitchX: number, regions: readonly Region[]): Map<Region, Square> {
  const pitchY = pitchX - first.width + first.height;
  const alike = regions.filter((region) => isSameSize(first, region));
  const found = new Map([[first, { ...first, column: 0, row: 0 }]]);
  for (const from of found.values()) {
    for (const region of alike) {
      const across = (centreX(region) - centreX(from)) / pitchX;
      const down = (centreY(region) - centreY(from)) / pitchY;
      if (Math.max(Math.abs(across), Math.abs(down)) > 2.5 || found.has(region)) continue;
      if (Math.abs(across - Math.round(across)) > SLACK || Math.abs(down - Math.round(down)) > SLACK)
        continue;
      found.set(region, {
        ...region,
        column: from.column + Math.round(across),
        row: from.row + Math.round(down),
      });
    }
  }
  return found;
}

/** Medians, so that a tile that is cut, covered or bouncing does not pull the grid out of place. */
function spacingOf(
  places: readonly (readonly [index: number, centre: number])[],
  usualPitch: number,
): Spacing {
  const pitches = places.flatMap(([index, centre]) =>
    places.filter(([other]) => other > index).map(([other, at]) => (at - centre) / (other - index)),
  );
  const pitch = pitches.length > 0 ? median(pitches) : usualPitch;
  return { origin: median(places.map(([index, centre]) => centre - index * pitch)), pitch };
}

/** The squares that are not cut, or all of them if all are. */
function unless(squares: readonly Square[], isCut: (square: Square) => boolean): readonly Square[] {
  return squares.every(isCut) ? squares : squares.filter((square) => !isCut(square));
}

/** The grid of the squares, less any strays that happen to be in line with it. */
function gridOver(all: readonly Square[], pitch: number): Grid {
  const counts = all.map(({ column }) => all.filter((other) => other.column === column).length);
  const numbers = all.filter((_, i) => counts[i] > Math.max(...counts) / 3).map(({ column }) => column);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  const squares = all
    .filter(({ column }) => column >= first && column <= last)
    .map((square) => ({ ...square, column: square.column - first }));
  const columns = spacingOf(
    unless(squares, ({ isCutAcross }) => isCutAcross).map((square) => [square.column, centreX(square)]),
    pitch,
  );
  const whole = unless(squares, ({ isCutAcross, isCutDown }) => isCutAcross || isCutDown);
  const rows = spacingOf(
    unless(squares, ({ isCutDown }) => isCutDown).map((square) => [square.row, centreY(square)]),
    columns.pitch + median(whole.map(({ width, height }) => height - width)),
  );
  return { columns, rows, squares, length: last - first + 1 };
}

/** The grids that the regions form, the largest first. */
export function findGrids(regions: readonly Region[]): Grid[] {
  const squares = regions
    .filter(isSquare)
    .sort((a, b) => b.width * b.height - a.width * a.height)
    .slice(0, MOST_SQUARES);
  const used = new Set<Region>();
  const grids: Grid[] = [];
  for (const first of squares) {
    const neighbour = used.has(first) ? undefined : squares.find((other) => isRightNeighbour(first, other));
    if (!neighbour) continue;
    const pitch = centreX(neighbour) - centreX(first);
    const found = squaresAround(first, pitch, squares);
    for (const region of found.keys()) used.add(region);
    grids.push(gridOver([...found.values()], pitch));
  }
  const area = ({ columns, squares }: Grid): number => columns.pitch ** 2 * squares.length;
  return grids.filter(({ length }) => length > 2).sort((a, b) => area(b) - area(a));
}
