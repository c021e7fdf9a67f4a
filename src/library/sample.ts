import { hashText } from '../solver/seeded.ts';
import { InputError } from '../wordle/input-error.ts';

/** `size` of the items, in their order, drawn by lots that depend on the seed alone. */
export function sampleOf<Item>(items: readonly Item[], size: number | undefined, seed = 0): readonly Item[] {
  if (size === undefined) return items;
  if (!Number.isInteger(size) || size < 1) {
    throw new InputError(`A sample is a whole number of games from 1 up, not ${size}`);
  }
  return items
    .map((_, index) => ({ index, lot: hashText(`sample ${seed} ${index}`) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size)
    .sort((a, b) => a.index - b.index)
    .map(({ index }) => items[index]);
}
