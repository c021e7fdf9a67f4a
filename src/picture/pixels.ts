/** A decoded picture as `ImageData` has it: red, green, blue and alpha for each pixel, row after row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A part of a box, or beyond it. Its place and size are shares of the box's. */
export function partOf({ left, top, width, height }: Box, x: number, y: number, w: number, h: number): Box {
  return { left: left + x * width, top: top + y * height, width: w * width, height: h * height };
}

export const centreX = ({ left, width }: Box): number => left + width / 2;
export const centreY = ({ top, height }: Box): number => top + height / 2;

/** One channel of the pixel that starts at `at`, as it looks on white paper if it is transparent. */
export function channelAt(data: Pixels['data'], at: number, channel: number): number {
  const alpha = data[at + 3];
  return alpha === 255 ? data[at + channel] : 255 - ((255 - data[at + channel]) * alpha) / 255;
}

/** Undefined outside the picture. */
export function rgbAt(pixels: Pixels, x: number, y: number): Rgb | undefined {
  if (!(x >= 0 && y >= 0 && x < pixels.width && y < pixels.height)) return undefined;
  const at = 4 * (Math.floor(y) * pixels.width + Math.floor(x));
  return [channelAt(pixels.data, at, 0), channelAt(pixels.data, at, 1), channelAt(pixels.data, at, 2)];
}

/** The colour at a point of a box, or beyond it, given as shares of its width and height. */
export function rgbIn(pixels: Pixels, box: Box, x: number, y: number): Rgb | undefined {
  return rgbAt(pixels, box.left + x * box.width, box.top + y * box.height);
}

/** JPEG's own weights, in 256ths: it keeps this brightness sharp, and blurs the hue. */
const [RED, GREEN, BLUE] = [77, 150, 29];

export const brightness = (rgb: Rgb): number => (RED * rgb[0] + GREEN * rgb[1] + BLUE * rgb[2]) / 256;

/** The pixels a quarter and three quarters of the way through each cell, along one axis. -1 outside the picture. */
function stopsAlong(from: number, length: number, cells: number, limit: number): Int32Array {
  const stops = new Int32Array(2 * cells);
  for (let i = 0; i < stops.length; i++) {
    const at = Math.floor(from + ((i + 0.5) * length) / stops.length);
    stops[i] = at >= 0 && at < limit ? at : -1;
  }
  return stops;
}

/** Adds one line's darkness to a row of cells. It keeps to whole numbers, which are quick even in cold code. */
function addDarkness(sums: Int32Array, data: Pixels['data'], line: number, xs: Int32Array): void {
  for (let i = 0; i < xs.length; i++) {
    if (xs[i] < 0) continue;
    const at = 4 * (line + xs[i]);
    sums[i >> 1] += (255 * 256 - RED * data[at] - GREEN * data[at + 1] - BLUE * data[at + 2]) * data[at + 3];
  }
}

/** The brightness of each cell of a grid laid over the box, row after row. NaN outside the picture. */
export function brightnessGrid(pixels: Pixels, box: Box, columns: number, rows: number): Float32Array {
  const xs = stopsAlong(box.left, box.width, columns, pixels.width);
  const ys = stopsAlong(box.top, box.height, rows, pixels.height);
  const cells = new Float32Array(columns * rows).fill(Number.NaN);
  const sums = new Int32Array(columns);
  for (let row = 0; row < rows; row++) {
    if (ys[2 * row] < 0 || ys[2 * row + 1] < 0) continue;
    addDarkness(sums.fill(0), pixels.data, ys[2 * row] * pixels.width, xs);
    addDarkness(sums, pixels.data, ys[2 * row + 1] * pixels.width, xs);
    for (let column = 0; column < columns; column++) {
      if (xs[2 * column] < 0 || xs[2 * column + 1] < 0) continue;
      cells[row * columns + column] = 255 - sums[column] / (4 * 255 * 256);
    }
  }
  return cells;
}

/** The largest difference in any one channel. */
export function distance(a: Rgb, b: Rgb): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** The value that has this share of the others below it. NaN when there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.round((values.length - 1) * share)] ?? Number.NaN;
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

export function medianRgb(colours: readonly Rgb[]): Rgb {
  const middle = (channel: number): number => median(colours.map((rgb) => rgb[channel]));
  return [middle(0), middle(1), middle(2)];
}

/** The whole numbers from `from` up to, but without, `to`. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);
}
