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

export const centreX = ({ left, width }: Box): number => left + width / 2;
export const centreY = ({ top, height }: Box): number => top + height / 2;

/** One channel of the pixel that starts at `at`, as it looks on white paper if it is transparent. */
export function channelAt(data: Pixels['data'], at: number, channel: number): number {
  const alpha = data[at + 3];
  return alpha === 255 ? data[at + channel] : 255 - ((255 - data[at + channel]) * alpha) / 255;
}

/** Where a pixel starts in the data, or -1 outside the picture. */
function indexOf({ width, height }: Pixels, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? 4 * (Math.floor(y) * width + Math.floor(x)) : -1;
}

/** Undefined outside the picture. */
export function rgbAt(pixels: Pixels, x: number, y: number): Rgb | undefined {
  const at = indexOf(pixels, x, y);
  if (at < 0) return undefined;
  return [channelAt(pixels.data, at, 0), channelAt(pixels.data, at, 1), channelAt(pixels.data, at, 2)];
}

/** JPEG's own weights: it keeps this brightness sharp, and blurs the hue. */
const weigh = (red: number, green: number, blue: number): number =>
  0.299 * red + 0.587 * green + 0.114 * blue;

export const brightness = (rgb: Rgb): number => weigh(rgb[0], rgb[1], rgb[2]);

/** NaN outside the picture. */
function brightnessAt(pixels: Pixels, x: number, y: number): number {
  const at = indexOf(pixels, x, y);
  if (at < 0) return Number.NaN;
  const { data } = pixels;
  return 255 - ((255 - weigh(data[at], data[at + 1], data[at + 2])) * data[at + 3]) / 255;
}

/** The brightness of each cell of a grid laid over the box, row after row. NaN outside the picture. */
export function brightnessGrid(pixels: Pixels, box: Box, columns: number, rows: number): Float32Array {
  const cells = new Float32Array(columns * rows);
  const [stepX, stepY] = [box.width / columns, box.height / rows];
  for (let row = 0; row < rows; row++) {
    const y = box.top + (row + 0.25) * stepY;
    for (let column = 0; column < columns; column++) {
      const x = box.left + (column + 0.25) * stepX;
      const upper = brightnessAt(pixels, x, y) + brightnessAt(pixels, x + stepX / 2, y);
      const lower =
        brightnessAt(pixels, x, y + stepY / 2) + brightnessAt(pixels, x + stepX / 2, y + stepY / 2);
      cells[row * columns + column] = (upper + lower) / 4;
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
