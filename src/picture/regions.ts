import { type Box, channelAt, type Pixels, type Rgb } from './pixels.ts';

/** A connected patch of one colour, such as a tile around its letter. */
export interface Region extends Box {
  rgb: Rgb;
  /** True when it reaches the picture's left or right edge, so that its true centre is unknown. */
  isCutAcross: boolean;
  /** The same for the top and bottom edges. */
  isCutDown: boolean;
}

/** In samples. A letter in a smaller tile cannot be read. */
const LEAST_SIDE = 7;

/** A tile fills its box, less its letter. */
const LEAST_FILL = 0.5;

/** Every `step`th pixel of every `step`th row, with red, green and blue packed into one number. */
function sampled({ width, data }: Pixels, step: number, columns: number, rows: number): Int32Array {
  const samples = new Int32Array(columns * rows);
  const sampleRow = (row: number): void => {
    for (let column = 0, at = 4 * row * step * width; column < columns; column++, at += 4 * step) {
      samples[row * columns + column] =
        data[at + 3] === 255
          ? data[at] | (data[at + 1] << 8) | (data[at + 2] << 16)
          : channelAt(data, at, 0) | (channelAt(data, at, 1) << 8) | (channelAt(data, at, 2) << 16);
    }
  };
  for (let row = 0; row < rows; row++) sampleRow(row);
  return samples;
}

const channelOf = (sample: number, channel: number): number => (sample >> (8 * channel)) & 255;

/** A patch's colour is the mean of about so many of its samples. */
const MEAN_OF = 100;

/**
 * The patches that fill most of their box, found among every `step`th pixel. A patch takes in what lies within
 * `tolerance` of its first sample, so that it cannot creep across a blurred edge.
 */
export function flatRegions(pixels: Pixels, step: number, tolerance: number): Region[] {
  const [columns, rows] = [Math.ceil(pixels.width / step), Math.ceil(pixels.height / step)];
  const samples = sampled(pixels, step, columns, rows);
  const taken = new Uint8Array(columns * rows);
  const queue = new Int32Array(columns * rows);

  const isNear = (a: number, b: number, channel: number): boolean =>
    Math.abs(channelOf(samples[a], channel) - channelOf(samples[b], channel)) <= tolerance;
  const isAlike = (a: number, b: number): boolean =>
    samples[a] === samples[b] || (isNear(a, b, 0) && isNear(a, b, 1) && isNear(a, b, 2));

  /** Adds a sample to the queue if it belongs to the seed's patch, and returns the queue's length. */
  function take(at: number, seed: number, length: number): number {
    if (taken[at] || !isAlike(at, seed)) return length;
    taken[at] = 1;
    queue[length] = at;
    return length + 1;
  }

  function meanOf(channel: number, length: number): number {
    const stride = Math.ceil(length / MEAN_OF);
    let sum = 0;
    for (let i = 0; i < length; i += stride) sum += channelOf(samples[queue[i]], channel);
    return sum / Math.ceil(length / stride);
  }

  function grow(seed: number): Region | undefined {
    let [left, right, first, last] = [columns, 0, seed, seed];
    let length = take(seed, seed, 0);
    for (let next = 0; next < length; next++) {
      const at = queue[next];
      const column = at % columns;
      if (column < left) left = column;
      if (column > right) right = column;
      if (at < first) first = at;
      if (at > last) last = at;
      if (column > 0) length = take(at - 1, seed, length);
      if (column < columns - 1) length = take(at + 1, seed, length);
      if (at >= columns) length = take(at - columns, seed, length);
      if (at < taken.length - columns) length = take(at + columns, seed, length);
    }
    const top = Math.floor(first / columns);
    const [width, height] = [right - left + 1, Math.floor(last / columns) - top + 1];
    if (Math.min(width, height) < LEAST_SIDE || length < LEAST_FILL * width * height) return undefined;
    return {
      left: left * step - (step - 1) / 2,
      top: top * step - (step - 1) / 2,
      width: width * step,
      height: height * step,
      rgb: [meanOf(0, length), meanOf(1, length), meanOf(2, length)],
      isCutAcross: left === 0 || right === columns - 1,
      isCutDown: top === 0 || top + height === rows,
    };
  }

  const regions: Region[] = [];
  // A seed must match its neighbours, or it could be the blend of two colours at an edge.
  for (let at = columns + 1; at < taken.length - columns - 1; at++) {
    if (taken[at] || !isAlike(at, at - 1) || !isAlike(at, at + 1)) continue;
    if (!isAlike(at, at - columns) || !isAlike(at, at + columns)) continue;
    const region = grow(at);
    if (region) regions.push(region);
  }
  return regions;
}
