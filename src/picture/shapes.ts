import fonts from '../../data/letters.json' with { type: 'json' };
import { FRAME_WIDTH, FULL_INK } from './frame.ts';

export interface Shape {
  /** The letter's place in the alphabet, from 0. */
  letter: number;
  sharp: Float32Array;
  soft: Float32Array;
}

function blurred(from: Float32Array, step: number): Float32Array {
  const to = from.slice();
  for (let at = step; at < from.length - step; at++) {
    to[at] = (from[at - step] + 2 * from[at] + from[at + step]) / 4;
  }
  return to;
}

/** A frame blurred by a cell, so that a stroke a little out of place still matches. */
export function softened(cells: Float32Array, width = FRAME_WIDTH): Float32Array {
  return blurred(blurred(cells, 1), width);
}

function shapeOf(digits: string, letter: number): Shape {
  const cells = new Float32Array(digits.length);
  for (let at = 0; at < cells.length; at++) {
    if (digits[at] !== '0') cells[at] = Number.parseInt(digits[at], 16) / FULL_INK;
  }
  return { letter, sharp: cells, soft: softened(cells) };
}

let shapes: Shape[] | undefined;

/** The capitals of every font. */
export function allShapes(): Shape[] {
  shapes ??= Object.values(fonts).flatMap((font) => font.map(shapeOf));
  return shapes;
}

/** The summed squares of the differences, over the cells that are not hidden. */
export function misfit(seen: Float32Array, shape: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < seen.length; at++) {
    const difference = seen[at] - shape[at];
    if (!Number.isNaN(difference)) sum += difference * difference;
  }
  return sum;
}
