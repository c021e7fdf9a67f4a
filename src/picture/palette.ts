import { centreOf, type Grid, type Square } from './grid.ts';
import {
  brightness,
  brightnessGrid,
  distance,
  median,
  medianRgb,
  type Pixels,
  type Rgb,
  range,
  rgbAt,
  rgbIn,
} from './pixels.ts';

/** What a board's colours are judged against. All is measured in the picture, so that dimming changes nothing. */
export interface Palette {
  page: Rgb;
  /** The span of brightness among the page, a tile and its letter. */
  contrast: number;
  /** What white has become in the picture, which tells of a tint such as a night light's. */
  white: Rgb;
}

export type TileColour = 'g' | 'y' | 'x';

/** A tile's colour as the picture has it, and as it is read. */
export interface Paint {
  rgb: Rgb;
  colour: TileColour;
}

/**
 * The game's colours: orange, yellow, green and blue. Any hue in degrees `below` the limit is read as that colour, but
 * only one `within` the range, and with the `strength`, is as the game draws it. `depths` are how far its brightness is
 * from the page's, in the dark theme and the light one.
 */
const HUES = [
  { below: 34, colour: 'g', theme: 'contrast', within: [12, 28], strength: 0.55, depths: [132, 104] },
  { below: 75, colour: 'y', theme: 'usual', within: [42, 60], strength: 0.45, depths: [136, 79] },
  { below: 175, colour: 'g', theme: 'usual', within: [95, 145], strength: 0.3, depths: [98, 112] },
  { below: 250, colour: 'y', theme: 'contrast', within: [198, 220], strength: 0.4, depths: [163, 74] },
] as const;

const GREY_DEPTHS = [40, 132];

const DARK_BELOW = 100;

/** The page shows between the columns. Blur tints those gaps, so the half nearer their extreme is taken. */
function pageOf(pixels: Pixels, { columns, rows, squares, length }: Grid): Rgb {
  const gaps = [...new Set(squares.map(({ row }) => row))]
    .flatMap((row) => [row - 0.5, row, row + 0.5])
    .flatMap((row) =>
      range(0, length - 1).map((gap) => rgbAt(pixels, centreOf(columns, gap + 0.5), centreOf(rows, row))),
    )
    .filter((rgb) => rgb !== undefined)
    .sort((a, b) => brightness(a) - brightness(b));
  const half = Math.floor(gaps.length / 2);
  return medianRgb(brightness(gaps[half]) < DARK_BELOW ? gaps.slice(0, half + 1) : gaps.slice(half));
}

function contrastIn(pixels: Pixels, square: Square, page: Rgb): number {
  const levels = [brightness(page), ...brightnessGrid(pixels, square, 16, 16).filter(Number.isFinite)];
  return Math.max(...levels) - Math.min(...levels);
}

/** On a dark page, only the letters are white. The darkest tile smears the least hue over its letter. */
function whiteOf(pixels: Pixels, squares: readonly Square[], page: Rgb): Rgb {
  if (brightness(page) >= DARK_BELOW) return page;
  const tile = squares.toSorted((a, b) => brightness(a.rgb) - brightness(b.rgb))[0];
  const letter = range(0, 144)
    .map((i) => rgbIn(pixels, tile, (6 + (i % 12)) / 24, (6 + i / 12) / 24) ?? tile.rgb)
    .reduce((a, b) => (brightness(a) > brightness(b) ? a : b));
  return brightness(letter) > 1.5 * brightness(tile.rgb) ? letter : [255, 255, 255];
}

export function paletteOf(pixels: Pixels, grid: Grid): Palette {
  const page = pageOf(pixels, grid);
  const furthest = Math.max(...grid.squares.map(({ rgb }) => distance(rgb, page)));
  const coloured = grid.squares.filter(({ rgb }) => distance(rgb, page) >= furthest / 2);
  const contrast = median(coloured.map((square) => contrastIn(pixels, square, page)));
  return { page, contrast, white: whiteOf(pixels, coloured, page) };
}

/** How far a brightness is from the page's towards a tile's, as a share of the contrast. */
export function depthOf(level: number, { page, contrast }: Palette): number {
  return ((level - brightness(page)) * (brightness(page) < DARK_BELOW ? 1 : -1)) / contrast;
}

export function isPage(rgb: Rgb, { page, contrast }: Palette): boolean {
  return Math.abs(brightness(rgb) - brightness(page)) <= Math.max(3, 0.08 * contrast);
}

export const chroma = (rgb: Rgb): number => Math.max(...rgb) - Math.min(...rgb);

function hue([red, green, blue]: Rgb): number {
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((radians * 180) / Math.PI + 360) % 360;
}

const hueNear = (rgb: Rgb): (typeof HUES)[number] | undefined => HUES.find(({ below }) => hue(rgb) < below);

/** The colour as it would be if the picture's black and white had no tint. */
function untinted(rgb: Rgb, { page, white }: Palette): Rgb {
  const black: Rgb = page === white ? [0, 0, 0] : page;
  const [from, span] = [brightness(black), brightness(white) - brightness(black)];
  const level = (i: number): number => from + (span * (rgb[i] - black[i])) / Math.max(1, white[i] - black[i]);
  return [level(0), level(1), level(2)];
}

/** The likeliest reading. Any dull colour but the page's is grey. Undefined for the page, and for red or purple. */
export function colourOf(rgb: Rgb, palette: Palette): TileColour | undefined {
  if (isPage(rgb, palette)) return undefined;
  const pure = untinted(rgb, palette);
  const near = hueNear(pure);
  // Other games' greys are often bluish, so blue must be strong to count.
  const [ofContrast, ofDistance] = near === HUES[3] ? [0.27, near.strength] : [0.1, 0.24];
  const least = Math.max(ofContrast * palette.contrast, ofDistance * distance(rgb, palette.page));
  // JPEG may tint the gaps alone, and that must not give a plain grey a hue.
  return Math.min(chroma(pure), chroma(rgb)) < least ? 'x' : near?.colour;
}

/** Whether the tiles are all in the colours of one of the game's themes, dimmed or not. */
export function isOneTheme(paints: readonly Paint[], { page, contrast }: Palette): boolean {
  const tiles = paints.map(({ rgb, colour }) => {
    const [near, away] = [colour === 'x' ? undefined : hueNear(rgb), distance(rgb, page)];
    const isOfHue = near?.colour === colour && hue(rgb) > near.within[0] && hue(rgb) < near.within[1];
    const isNeutral = colour === 'x' && chroma(rgb) < Math.max(0.06 * contrast, 0.15 * away);
    const isTrue = isOfHue ? chroma(rgb) > near.strength * away : isNeutral;
    const usual = (near?.depths ?? GREY_DEPTHS)[brightness(page) < DARK_BELOW ? 0 : 1];
    return { theme: near?.theme, isTrue, usual, share: Math.abs(brightness(rgb) - brightness(page)) / usual };
  });
  const themes = new Set(tiles.flatMap(({ theme }) => theme ?? []));
  const greys = tiles.filter(({ theme }) => !theme);
  // With no colour beside it, a dimmed grey could be a green in a picture that has lost its colours.
  const dimming = themes.size ? median((greys.length ? greys : tiles).map(({ share }) => share)) : 1;
  const isAsBright = tiles.every(({ share, usual }) => Math.abs(share - dimming) * usual < 0.1 * contrast);
  return themes.size < 2 && isAsBright && tiles.every(({ isTrue }) => isTrue);
}
