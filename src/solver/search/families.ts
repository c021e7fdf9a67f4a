import { blanked } from '../kernel/packed.ts';
import type { Branch, SearchProblem } from './problem.ts';

const INDEXES = 2 ** 18;

/** Finds the families, such as _IGHT, whose words differ in one place and so are hard to tell apart. */
export class Families {
  /** For each candidate and place, the number of the family that it belongs to. */
  private readonly familyOf: Int32Array;
  private readonly sizes: Int32Array;
  private readonly length: number;

  constructor({ words, length }: SearchProblem) {
    this.length = length;
    this.familyOf = new Int32Array(length * words.length);
    let family = 0;
    for (let place = 0; place < length; place++) {
      // Sorting typed keys, each a shape above its index, leaves less garbage than a map of the shapes.
      const keys = words.map((word, i) => blanked(word, 1 << place) * INDEXES + i).sort();
      keys.forEach((key, i) => {
        if (Math.floor(key / INDEXES) !== Math.floor(keys[i - 1] / INDEXES)) family += 1;
        this.familyOf[length * (key % INDEXES) + place] = family;
      });
    }
    this.sizes = new Int32Array(family + 1);
  }

  /** The largest family that is only a part of the branch, if it has more words than there are rows. */
  trapIn({ members, rowsLeft }: Branch): number[] | undefined {
    if (members.length <= rowsLeft + 1) return undefined;
    const { familyOf, sizes, length } = this;
    let size = 0;
    let found = 0;
    for (const member of members) {
      for (let i = length * member; i < length * (member + 1); i++) {
        if (++sizes[familyOf[i]] <= size) continue;
        size += 1;
        found = i;
      }
    }
    for (const member of members) {
      for (let i = length * member; i < length * (member + 1); i++) sizes[familyOf[i]] = 0;
    }
    if (size <= rowsLeft || size === members.length) return undefined;
    return members.filter((member) => familyOf[length * member + (found % length)] === familyOf[found]);
  }
}
