import { centreOf, type Grid, type Square } from './grid.ts';
import {
  brightness,
  brightnessGrid,
  distance,
  median,
  type Pixels,
  type Rgb,
  range,
  rgbAt,
} from './pixels.ts';

/** What a board's colours are judged against. All is measured in the picture, so that dimming changes nothing. */
export interface Palette {
  page: Rgb;
  /** The span of brightness among the page, a tile and its letter. */
  contrast: number;
}

export type TileColour = 'g' | 'y' | 'x';

/** Each hue's upper end in degrees. High contrast has orange for green, and blue for yellow. */
const HUES: readonly [below: number, colour: TileColour | undefined][] = [
  [34, 'g'],
  [75, 'y'],
  [175, 'g'],
  [250, 'y'],
  [360, undefined],
];

const DARK_BELOW = 100;

/** The page shows between the columns. Blur tints those gaps, so a colour near their extreme is taken. */
function pageOf(pixels: Pixels, { columns, rows, squares }: Grid): Rgb {
  const gaps = [...new Set(squares.map(({ row }) => row))]
    .flatMap((row) => [row - 0.5, row, row + 0.5])
    .flatMap((row) =>
      range(0, 4).map((gap) => rgbAt(pixels, centreOf(columns, gap + 0.5), centreOf(rows, row))),
    )
    .filter((rgb) => rgb !== undefined)
    .sort((a, b) => brightness(a) - brightness(b));
  const at = (share: number): Rgb => gaps[Math.floor(gaps.length * share)];
  return at(brightness(at(0.5)) < DARK_BELOW ? 0.25 : 0.75);
}

function contrastIn(pixels: Pixels, square: Square, page: Rgb): number {
  const levels = [brightness(page), ...brightnessGrid(pixels, square, 16, 16).filter(Number.isFinite)];
  return Math.max(...levels) - Math.min(...levels);
}

export function paletteOf(pixels: Pixels, grid: Grid): Palette {
  const page = pageOf(pixels, grid);
  const furthest = Math.max(...grid.squares.map(({ rgb }) => distance(rgb, page)));
  const coloured = grid.squares.filter(({ rgb }) => distance(rgb, page) >= furthest / 2);
  return { page, contrast: median(coloured.map((square) => contrastIn(pixels, square, page))) };
}

export function isPage(rgb: Rgb, { page, contrast }: Palette): boolean {
  return Math.abs(brightness(rgb) - brightness(page)) <= Math.max(3, 0.08 * contrast);
}

export const chroma = (rgb: Rgb): number => Math.max(...rgb) - Math.min(...rgb);

function hue([red, green, blue]: Rgb): number {
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((radians * 180) / Math.PI + 360) % 360;
}

/** Any neutral colour but the page's counts as grey here. Undefined for the page, and for a hue that no theme has. */
export function colourOf(rgb: Rgb, palette: Palette): TileColour | undefined {
  if (isPage(rgb, palette)) return undefined;
  if (chroma(rgb) < Math.max(0.1 * palette.contrast, 0.24 * distance(rgb, palette.page))) return 'x';
  return HUES.find(([below]) => hue(rgb) < below)?.[1];
}
