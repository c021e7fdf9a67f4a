// The game's message after a loss, which is the answer in capitals.

import { ALPHABET } from '../wordle/word.ts';
import { CAP_HEIGHT, CAP_TOP, FRAME_HEIGHT, FRAME_WIDTH } from './frame.ts';
import { extentOf } from './letters.ts';
import { type Box, brightness, brightnessGrid, centreX, median, type Pixels, range } from './pixels.ts';
import type { Region } from './regions.ts';
import { allShapes, type Shape, softened } from './shapes.ts';
import type { PicturedBoard } from './tiles.ts';

/** A message is first looked at as a square of this many cells a side. */
const CELLS = 96;

/** The cells at each edge of a message that its text never reaches. */
const PADDING = 9;

/** Letters are tried at so many places to a cell of the frame. */
const PLACES = 2;

/** The letters that tuck under or over a neighbour, and how many cells narrower that makes them. */
const KERNED = 'atvwy';
const KERNING = 2;

/** The most of a text's ink that its word may leave unexplained. */
const MOST_MISFIT = 0.2;

/** One spelling is clearly worse than another when its misfit is this many times as large. */
const SLACK = 1.15;

/** A line of capitals, and the brightness behind and in them. */
interface Text extends Box {
  ground: number;
  depth: number;
}

/** A box in the opposite of the page's colour, centred on or above the board's first rows. */
function messageOver({ rows, palette }: PicturedBoard, regions: readonly Region[]): Region | undefined {
  const [[first]] = rows;
  const middle = { ...first, left: (first.left + rows[0][rows[0].length - 1].left) / 2 };
  return regions.find(
    (region) =>
      Math.abs(brightness(region.rgb) - brightness(palette.page)) > 0.75 * palette.contrast &&
      Math.abs(centreX(region) - centreX(middle)) < middle.width / 3 &&
      region.top < middle.top + 2 * middle.height &&
      region.width > Math.max(region.height, 0.8 * middle.width) &&
      region.width < 0.6 * rows[0].length * region.height,
  );
}

function textIn(pixels: Pixels, message: Region, { palette }: PicturedBoard): Text | undefined {
  const ground = brightness(message.rgb);
  const depth = brightness(palette.page) - ground;
  const ink = brightnessGrid(pixels, message, CELLS, CELLS).map((level) => (level - ground) / depth);
  const [lines, columns] = [new Float32Array(CELLS), new Float32Array(CELLS)];
  // A tile's letter of the message's colour may have joined its region, so only lines that it spans count.
  const spanned = range(0, CELLS).filter((y) => ink[y * CELLS + PADDING] < 0.2);
  for (const y of spanned.slice(PADDING, -PADDING)) {
    for (const x of range(PADDING, CELLS - PADDING)) {
      lines[y] += Math.max(0, ink[y * CELLS + x]);
      columns[x] = Math.max(columns[x], ink[y * CELLS + x]);
    }
  }
  // Against the usual line's ink, the tail of a Q is too little to count as height.
  const usual = median(lines.filter((sum) => sum > Math.max(...lines) / 4));
  const [top, bottom] = extentOf(lines.map((sum) => sum / usual));
  const [left, right] = extentOf(columns);
  const [across, down] = [message.width / CELLS, message.height / CELLS];
  const [width, height] = [(right - left) * across, (bottom - top) * down];
  if (!(width > 2 * height && width < 11 * height)) return undefined;
  return { left: message.left + left * across, top: message.top + top * down, width, height, ground, depth };
}

/** The frames of a letter centred at each place along the text. */
function framesAlong(pixels: Pixels, { left, top, width, height, ground, depth }: Text): Float32Array[] {
  const cell = height / CAP_HEIGHT;
  const margin = 2 * cell;
  const steps = Math.ceil((width + 2 * margin) / cell);
  const columns = steps + FRAME_WIDTH;
  const strips = range(0, PLACES).map((phase) => {
    const box = {
      left: left - margin + (phase / PLACES - FRAME_WIDTH / 2) * cell,
      top: top - CAP_TOP * cell,
      width: columns * cell,
      height: FRAME_HEIGHT * cell,
    };
    const levels = brightnessGrid(pixels, box, columns, FRAME_HEIGHT);
    return softened(
      levels.map((level) => Math.min(1, Math.max(0, (level - ground) / depth || 0))),
      columns,
    );
  });
  return range(0, steps).flatMap((step) =>
    strips.map((strip) => {
      const frame = new Float32Array(FRAME_WIDTH * FRAME_HEIGHT);
      for (let row = 0, from = step; row < FRAME_HEIGHT; row++, from += columns) {
        frame.set(strip.subarray(from, from + FRAME_WIDTH), row * FRAME_WIDTH);
      }
      return frame;
    }),
  );
}

/** The misfit of a frame's middle column with blank paper. */
function middleInk(frame: Float32Array): number {
  let sum = 0;
  for (let at = FRAME_WIDTH / 2; at < frame.length; at += FRAME_WIDTH) sum += frame[at] ** 2;
  return sum;
}

function widthOf({ sharp }: Shape): number {
  const columns = new Set<number>();
  for (let at = 0; at < sharp.length; at++) if (sharp[at] > 0.5) columns.add(at % FRAME_WIDTH);
  return columns.size;
}

/** How a letter fits along a text. */
interface Fit {
  /** What the letter adds to the misfit when it is centred at each place. Below zero where it explains ink. */
  costs: number[];
  /** The places that it takes up on each side of its centre. */
  reach: number;
}

function overlap(frame: Float32Array, shape: Float32Array, cells: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < cells.length; i++) sum += frame[cells[i]] * shape[cells[i]];
  return sum;
}

/** The misfit with the shape, less that without it. Only the cells that it inks differ. */
function costsAlong(frames: readonly Float32Array[], { soft }: Shape): number[] {
  const inked: number[] = [];
  // Blurred cells are much like their neighbours, so every other one stands for two.
  for (let at = 0; at < soft.length; at++) {
    if (soft[at] > 0.1 && (at + Math.floor(at / FRAME_WIDTH)) % 2 === 0) inked.push(at);
  }
  const own = overlap(soft, soft, inked);
  return frames.map((frame) => 2 * (own - 2 * overlap(frame, soft, inked)));
}

function fitsAlong(frames: readonly Float32Array[]): Fit[] {
  return range(0, ALPHABET.length).map((letter) => {
    const shapes = allShapes().filter((shape) => shape.letter === letter);
    const width = Math.min(...shapes.map(widthOf)) - (KERNED.includes(ALPHABET[letter]) ? KERNING : 0);
    const byFont = shapes.map((shape) => costsAlong(frames, shape));
    return {
      costs: frames.map((_, place) => Math.min(...byFont.map((costs) => costs[place]))),
      reach: Math.floor((width * PLACES) / 2),
    };
  });
}

/** The least cost of setting one of each step's letters, from left to right, with none on top of another. */
function costOfSetting(steps: readonly (readonly Fit[])[], places: number): number {
  let upTo = new Float32Array(places);
  for (const letters of steps) {
    const next = new Float32Array(places).fill(Infinity);
    for (const { costs, reach } of letters) {
      for (let end = 2 * reach; end < places; end++) {
        next[end] = Math.min(next[end], next[end - 1], upTo[end - 2 * reach] + costs[end - reach]);
      }
    }
    upTo = next;
  }
  return upTo[places - 1];
}

/** The candidate that the message clearly spells, if there is a message and it spells one. */
export function answerShown(
  pixels: Pixels,
  board: PicturedBoard,
  regions: readonly Region[],
  candidates: () => readonly string[],
): string | undefined {
  const message = messageOver(board, regions);
  const text = message && textIn(pixels, message, board);
  if (!text) return undefined;
  const frames = framesAlong(pixels, text);
  const fits = fitsAlong(frames);
  const ink = frames.reduce((sum, frame) => sum + middleInk(frame), 0) / PLACES;
  // Fonts differ by about a twentieth of the ink, so a closer fit than that says little.
  const misfitOf = (steps: Fit[][]): number =>
    Math.max(0, ink + costOfSetting(steps, frames.length)) + ink / 20;
  const stepsOf = (word: string): Fit[][] => [...word].map((letter) => [fits[ALPHABET.indexOf(letter)]]);
  const [best, next] = candidates()
    .map((word) => ({ word, misfit: misfitOf(stepsOf(word)) }))
    .sort((a, b) => a.misfit - b.misfit);
  if (!best || best.misfit > MOST_MISFIT * ink || next?.misfit < SLACK * best.misfit) return undefined;
  // The answer may be a word that the list lacks, a letter away from one that it has.
  const changed = range(0, best.word.length).map((place) => misfitOf(stepsOf(best.word).with(place, fits)));
  return best.misfit < SLACK * Math.min(...changed) ? best.word : undefined;
}
