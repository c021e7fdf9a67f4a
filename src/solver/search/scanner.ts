import { type Kernel, strideOf } from '../kernel/kernel.ts';
import { type Branch, boundWith, clashCost, NO_RULES, type SearchProblem } from './problem.ts';
import type { Meter } from './scorer.ts';

/** A scan looks at no more than this many candidates, the likeliest. Leaving some out only weakens its bounds. */
export const SCAN_MEMBERS = 128;

/** The kernel sums weights in 14 bits, and numbers probes in 18. */
const WEIGHT_UNITS = 2 ** 14 - 2;
const INDEX_BITS = 18;

/** A guess that a position might play, scored by its buckets alone. */
export interface ScoredGuess {
  guess: number;
  /** The position cannot cost less with this guess. */
  bound: number;
  /** Orders the guesses of one position. */
  estimate: number;
}

/** Runs through all the probes for those that split a set of candidates best. */
export class Scanner {
  private readonly stride: number;
  private readonly planes: number;
  private readonly illegal: number;
  private readonly rowList: number;
  private readonly units: number;
  private readonly out: number;
  /** A row is one candidate's pattern for every probe, made when first needed. */
  private readonly rows: number;
  private readonly rowSize: number;
  private readonly rowLimit: number;
  private readonly rowOf: Uint32Array;
  private rowCount = 0;
  private rules = -1;

  constructor(
    private readonly kernel: Kernel,
    private readonly problem: SearchProblem,
    private readonly probes: Float64Array,
    private readonly meter: Meter,
    /** How much memory it may keep rows in. It always has room for those of one scan. */
    rowBytes: number,
  ) {
    this.stride = strideOf(probes.length);
    this.planes = kernel.putPlanes(probes);
    this.illegal = kernel.reserve(this.stride);
    this.rowList = kernel.reserve(4 * SCAN_MEMBERS);
    this.units = kernel.reserve(2 * SCAN_MEMBERS);
    this.out = kernel.reserve(4 * this.stride);
    this.rowSize = kernel.patternBytes(probes.length);
    const affordable = Math.max(SCAN_MEMBERS, Math.floor(rowBytes / (this.rowSize || 1)));
    this.rowLimit = Math.min(problem.words.length, affordable);
    this.rows = kernel.reserve(this.rowLimit * this.rowSize);
    this.rowOf = new Uint32Array(problem.words.length);
  }

  /** The legal probes whose bound, by the clashes among `members`, is under `cutoff`, lowest first: all, or the best `most`. */
  scan(branch: Branch, members: readonly number[], cutoff: number, most: number): ScoredGuess[] {
    const { kernel, problem, rowList, units, illegal, out } = this;
    const below = (cutoff - boundWith(problem, branch, 0, 0)) / clashCost(problem, branch);
    if (below <= 0 || this.probes.length === 0) return [];
    let count = Math.min(members.length, SCAN_MEMBERS);
    // The first member never clashes, so however heavy it is, it takes none of the precision.
    let weight = 0;
    for (let i = 1; i < count; i++) weight += problem.weights[members[i]];
    const unit = Math.max(1, Math.ceil(weight / WEIGHT_UNITS));
    // A member lighter than one unit adds nothing to any total.
    while (count > 1 && problem.weights[members[count - 1]] < unit) count -= 1;
    if (this.rowCount + count > this.rowLimit && this.rowLimit < problem.words.length) {
      this.rowOf.fill(0);
      this.rowCount = 0;
    }
    for (let i = 0; i < count; i++) {
      kernel.u32[(rowList >> 2) + i] = this.rowOf[members[i]] || this.makeRow(members[i]);
      kernel.u16[(units >> 1) + i] = i && Math.floor(problem.weights[members[i]] / unit);
    }
    this.mark(branch.rules);
    const limit = Math.min(Math.ceil(below / unit), WEIGHT_UNITS + 1);
    const { length } = this.probes;
    const found = kernel.run.fewestClashes(rowList, units, count, length, illegal, limit, most, out);
    this.meter.nodes += 1 + kernel.run.takeWork() / 600;
    const first = out >> 2;
    if (most === 0) kernel.u32.subarray(first, first + found).sort();
    const scanned: ScoredGuess[] = [];
    for (let i = first; i < first + found; i++) {
      const key = kernel.u32[i];
      const bound = boundWith(problem, branch, 0, (key >>> INDEX_BITS) * unit);
      scanned.push({ guess: this.probes[key & ((1 << INDEX_BITS) - 1)], bound, estimate: bound });
    }
    return scanned;
  }

  legalProbes(rules: number): Float64Array {
    const { probes } = this;
    if (rules === NO_RULES) return probes;
    this.mark(rules);
    this.meter.nodes += probes.length / 100;
    return probes.filter((_, i) => !this.kernel.u8[this.illegal + i]);
  }

  private mark(rules: number): void {
    if (rules === this.rules) return;
    this.kernel.run.markIllegal(rules, this.planes, this.probes.length, this.illegal);
    this.meter.nodes += this.stride / 8000;
    this.rules = rules;
  }

  private makeRow(member: number): number {
    const row = this.rows + this.rowSize * this.rowCount++;
    this.kernel.run.colourGuesses(this.problem.words[member], this.planes, this.probes.length, row);
    this.meter.nodes += this.rowSize / 1500;
    this.rowOf[member] = row;
    return row;
  }
}
