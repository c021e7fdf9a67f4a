import type { Branch } from './problem.ts';

/** What is known of a position's cost: its candidates' weights times the guesses that each takes. */
export interface CostBounds {
  /** The position's second hash, which tells apart two positions with the same key. */
  check: number;
  /** No plan costs less. */
  lower: number;
  /** Whether `lower` has looked one guess ahead, at all the candidates or only the likely ones (`Chooser.head`). */
  bounded: false | 'by its head' | 'fully';
  /** The pass numbered `pass` found no plan that costs less. */
  floor: number;
  pass: number;
  /** The cost of the best plan found, the weight of the games that it loses, and the tolls in that cost. */
  upper: number;
  lost: number;
  toll: number;
}

/** The least that a position can cost, for all that the pass numbered `pass` can find. */
export function floorOf(known: CostBounds, pass: number): number {
  return known.pass === pass ? Math.max(known.lower, known.floor) : known.lower;
}

/** Keys are cut to 30 bits, which a `Map` holds without allocating. With `check`, a position is known by 62 bits. */
const KEY_MASK = 2 ** 30 - 1;

/** Holds at most `size` positions, and forgets those not used since it was last half full. */
export class Cache {
  private recent = new Map<number, CostBounds>();
  private older = new Map<number, CostBounds>();

  constructor(private readonly size: number) {}

  find(key: number, check: number): CostBounds | undefined {
    const known = this.recent.get(key & KEY_MASK) ?? this.renew(key & KEY_MASK);
    return known?.check === check ? known : undefined;
  }

  add({ key, check }: Branch, lower: number): CostBounds {
    const known: CostBounds = {
      check,
      lower,
      bounded: false,
      floor: 0,
      pass: -1,
      upper: Infinity,
      lost: 0,
      toll: 0,
    };
    this.keep(key & KEY_MASK, known);
    return known;
  }

  private renew(key: number): CostBounds | undefined {
    const known = this.older.get(key);
    if (known) this.keep(key, known);
    return known;
  }

  private keep(key: number, known: CostBounds): void {
    if (this.recent.size >= this.size / 2) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(key, known);
  }
}
