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

/** Every `step`th pixel of every `step`th row, as red, green and blue. */
function sampled({ width, data }: Pixels, step: number, columns: number, rows: number): Uint8Array {
  const samples = new Uint8Array(3 * columns * rows);
  for (let row = 0, to = 0; row < rows; row++) {
    for (let column = 0, at = 4 * row * step * width; column < columns; column++, at += 4 * step) {
      samples[to++] = channelAt(data, at, 0);
      samples[to++] = channelAt(data, at, 1);
      samples[to++] = channelAt(data, at, 2);
    }
  }
  return samples;
}

/**
 * The patches that fill most of their box, found among every `step`th pixel. A patch takes in what lies within
 * `tolerance` of its first sample, so that it cannot creep across a blurred edge.
 */
export function flatRegions(pixels: Pixels, step: number, tolerance: number): Region[] {
  const [columns, rows] = [Math.ceil(pixels.width / step), Math.ceil(pixels.height / step)];
  const samples = sampled(pixels, step, columns, rows);
  const taken = new Uint8Array(columns * rows);
  const queue = new Int32Array(columns * rows);

  const isAlike = (a: number, b: number): boolean =>
    Math.abs(samples[3 * a] - samples[3 * b]) <= tolerance &&
    Math.abs(samples[3 * a + 1] - samples[3 * b + 1]) <= tolerance &&
    Math.abs(samples[3 * a + 2] - samples[3 * b + 2]) <= tolerance;

  /** Adds a sample to the queue if it belongs to the seed's patch, and returns the queue's length. */
  function take(at: number, seed: number, length: number): number {
    if (taken[at] || !isAlike(at, seed)) return length;
    taken[at] = 1;
    queue[length] = at;
    return length + 1;
  }

  function meanOf(channel: number, length: number): number {
    let sum = 0;
    for (let i = 0; i < length; i++) sum += samples[3 * queue[i] + channel];
    return sum / length;
  }

  function grow(seed: number): Region | undefined {
    let [left, right, first, last] = [columns, 0, seed, seed];
    let length = take(seed, seed, 0);
    for (let next = 0; next < length; next++) {
      const at = queue[next];
      const column = at % columns;
      left = Math.min(left, column);
      right = Math.max(right, column);
      first = Math.min(first, at);
      last = Math.max(last, at);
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
