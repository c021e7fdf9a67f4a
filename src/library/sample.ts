import { createHash } from 'node:crypto';
import { InputError } from '../wordle/input-error.ts';

/** `size` of the items, in their order, drawn by lots that depend on the seed alone. */
export function sampleOf<Item>(items: readonly Item[], size: number | undefined, seed = 0): readonly Item[] {
  if (size === undefined) return items;
  if (!Number.isInteger(size) || size < 1) {
    throw new InputError(`A sample is a whole number of games from 1 up, not ${size}`);
  }
  const lots = createHash('shake128', { outputLength: 4 * items.length })
    .update(String(seed))
    .digest();
  return items
    .map((_, index) => index)
    .sort((a, b) => lots.readUInt32LE(4 * a) - lots.readUInt32LE(4 * b))
    .slice(0, size)
    .sort((a, b) => a - b)
    .map((index) => items[index]);
}
