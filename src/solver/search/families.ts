import { DAILY_LENGTH } from '../../wordle/word.ts';
import type { Branch, SearchProblem } from './problem.ts';

const INDEXES = 2 ** 21;

/** Finds the families, such as _IGHT, whose words differ in one place and so are hard to tell apart. */
export class Families {
  /** For each candidate and place, the number of the family that it belongs to. */
  private readonly familyOf: Int32Array;
  private readonly sizes: Int32Array;

  constructor({ words }: SearchProblem) {
    // Sorting typed keys, each a shape above its index, leaves less garbage than a map of the shapes.
    const keys = new Float64Array(DAILY_LENGTH * words.length).map((_, i) => {
      const shape = words[Math.floor(i / DAILY_LENGTH)] | (31 << (5 * (i % DAILY_LENGTH)));
      return shape * INDEXES + i;
    });
    this.familyOf = new Int32Array(keys.length);
    let family = 0;
    keys.sort().forEach((key, i) => {
      if (i > 0 && Math.floor(key / INDEXES) !== Math.floor(keys[i - 1] / INDEXES)) family += 1;
      this.familyOf[key % INDEXES] = family;
    });
    this.sizes = new Int32Array(family + 1);
  }

  /** The largest family that is only a part of the branch, if it has more words than there are rows. */
  trapIn({ members, rowsLeft }: Branch): number[] | undefined {
    if (members.length <= rowsLeft + 1) return undefined;
    const { familyOf, sizes } = this;
    let size = 0;
    let found = 0;
    for (const member of members) {
      for (let i = DAILY_LENGTH * member; i < DAILY_LENGTH * (member + 1); i++) {
        if (++sizes[familyOf[i]] <= size) continue;
        size += 1;
        found = i;
      }
    }
    for (const member of members) {
      for (let i = DAILY_LENGTH * member; i < DAILY_LENGTH * (member + 1); i++) sizes[familyOf[i]] = 0;
    }
    if (size <= rowsLeft || size === members.length) return undefined;
    return members.filter(
      (member) => familyOf[DAILY_LENGTH * member + (found % DAILY_LENGTH)] === familyOf[found],
    );
  }
}
