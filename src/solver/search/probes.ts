import { DAILY_LENGTH } from '../../wordle/word.ts';
import { letterAt } from '../kernel/packed.ts';
import type { SearchProblem } from './problem.ts';

const BLANK = 31;

/** Each letter's share of the weight: how likely it is to be in the answer. */
function letterChances({ words, weights }: SearchProblem): Float64Array {
  const chances = new Float64Array(BLANK + 1);
  let total = 0;
  words.forEach((word, i) => {
    total += weights[i];
    for (let place = 0, seen = 0; place < DAILY_LENGTH; place++) {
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
function undominated(probes: Uint32Array, chances: Float64Array): Uint32Array {
  // A probe's shape is the word with its blanks masked. Shapes are filed by the places of their blanks.
  const shapesByBlanks = new Map<number, Set<number>>();
  const blanksOf = probes.map((word) => {
    let blanks = 0;
    for (let place = 0; place < DAILY_LENGTH; place++) {
      if (chances[letterAt(word, place)] === 0) blanks |= BLANK << (5 * place);
    }
    if (blanks)
      shapesByBlanks.set(blanks, (shapesByBlanks.get(blanks) ?? new Set<number>()).add(word | blanks));
    return blanks;
  });
  for (const [blanks, shapes] of shapesByBlanks) {
    for (let i = 0; i < probes.length && shapes.size > 0; i++) {
      if (blanksOf[i] !== blanks && (blanksOf[i] | blanks) === blanks) shapes.delete(probes[i] | blanks);
    }
  }
  // Deleting a shape as it is kept leaves one word for each.
  return probes.filter((word, i) => shapesByBlanks.get(blanksOf[i])?.delete(word | blanksOf[i]) ?? true);
}

/**
 * The probes for the positions below the root, where only a plan's cost matters and not which word
 * achieves it. Probes with informative letters come first: once a scan has found a good one, it can
 * drop the others 32 at a time.
 */
export function innerProbes(problem: SearchProblem, probes: Uint32Array): Uint32Array {
  const chances = letterChances(problem);
  // In hard mode a finer word may be illegal, or bind later rows.
  const useful = problem.hard ? probes : undominated(probes, chances);
  const keys = new Float64Array(useful).map((word) => {
    let doubt = 0;
    for (let place = 0, seen = 0; place < DAILY_LENGTH; place++) {
      const chance = chances[letterAt(word, place)];
      if (!(seen & (1 << letterAt(word, place)))) doubt += chance * (1.2 - chance);
      seen |= 1 << letterAt(word, place);
    }
    return Math.round(1000 * (DAILY_LENGTH - doubt)) * 2 ** 25 + word;
  });
  return new Uint32Array(keys.sort()).map((key) => key & (2 ** 25 - 1));
}
