import { BLANK, blanked, letterAt, PLACE_VALUES } from '../kernel/packed.ts';
import type { SearchProblem } from './problem.ts';

/** Each letter's share of the weight: how likely it is to be in the answer. */
function letterChances({ words, weights, length }: SearchProblem): Float64Array {
  const chances = new Float64Array(BLANK + 1);
  let total = 0;
  words.forEach((word, i) => {
    total += weights[i];
    for (let place = 0, seen = 0; place < length; place++) {
      const letter = letterAt(word, place);
      if (!(seen & (1 << letter))) chances[letter] += weights[i];
      seen |= 1 << letter;
    }
  });
  return chances.map((weight) => weight / total);
}

/**
 * Drops each probe that can tell nothing that another does not. A letter that no candidate has is a
 * blank, and a word with a letter in place of a blank splits any candidates at least as finely.
 */
function undominated(probes: Float64Array, chances: Float64Array, length: number): Float64Array {
  // A probe's shape is the word with its blanks masked. Shapes are filed by the places of their blanks.
  const shapesByBlanks = new Map<number, Set<number>>();
  const blanksOf = new Uint8Array(probes.length).map((_, i) => {
    const word = probes[i];
    let blanks = 0;
    for (let place = 0; place < length; place++) {
      if (chances[letterAt(word, place)] === 0) blanks |= 1 << place;
    }
    if (blanks)
      shapesByBlanks.set(
        blanks,
        (shapesByBlanks.get(blanks) ?? new Set<number>()).add(blanked(word, blanks)),
      );
    return blanks;
  });
  for (const [blanks, shapes] of shapesByBlanks) {
    for (let i = 0; i < probes.length && shapes.size > 0; i++) {
      if (blanksOf[i] !== blanks && (blanksOf[i] | blanks) === blanks)
        shapes.delete(blanked(probes[i], blanks));
    }
  }
  // Deleting a shape as it is kept leaves one word for each.
  return probes.filter(
    (word, i) => shapesByBlanks.get(blanksOf[i])?.delete(blanked(word, blanksOf[i])) ?? true,
  );
}

/**
 * The probes for the positions below the root, where only a plan's cost matters and not which word
 * achieves it. Probes with informative letters come first: once a scan has found a good one, it can
 * drop the others 32 at a time.
 */
export function innerProbes(problem: SearchProblem, probes: Float64Array): Float64Array {
  const { length } = problem;
  const chances = letterChances(problem);
  // In hard mode a finer word may be illegal, or bind later rows.
  const useful = problem.hard ? probes : undominated(probes, chances, length);
  const keys = useful.map((word) => {
    let doubt = 0;
    for (let place = 0, seen = 0; place < length; place++) {
      const chance = chances[letterAt(word, place)];
      if (!(seen & (1 << letterAt(word, place)))) doubt += chance * (1.2 - chance);
      seen |= 1 << letterAt(word, place);
    }
    return Math.round(1000 * (length - doubt)) * PLACE_VALUES[length] + word;
  });
  return keys.sort().map((key) => key - Math.floor(key / PLACE_VALUES[length]) * PLACE_VALUES[length]);
}
