import { allGreen, patternCount } from '../../wordle/feedback.ts';
import { WORD_LENGTHS } from '../../wordle/word.ts';
import type { Patterns } from '../kernel/kernel.ts';
import { type Cache, type CostBounds, floorOf } from './cache.ts';
import {
  type Branch,
  boundWith,
  checkSalt,
  keySalt,
  NO_RULES,
  rulesAfter,
  type SearchProblem,
} from './problem.ts';
import type { Meter, Scorer } from './scorer.ts';

/** A bucket that has to be searched. The others are so small, or so late, that the likeliest word is the best guess. */
export interface OpenBucket extends Branch {
  size: number;
  /** Where its least likely candidate stands among the members of the position that was split. */
  last: number;
  known: CostBounds | undefined;
  /** The lower bound that stands for this bucket in its split's `cost`. */
  floor: number;
}

/** A position after a guess, before any of its buckets is searched. */
export interface Split {
  /** A lower bound: the guess itself, the buckets that need no search, and the floors of the open ones. */
  cost: number;
  /** The weight of the games lost in the buckets that need no search. */
  lost: number;
  /** Heaviest first. */
  open: OpenBucket[];
}

const PATTERN_COUNT = patternCount(Math.max(...WORD_LENGTHS));

// Each bucket's totals, by its pattern. Between calls every size is zero.
const sizes = new Int32Array(PATTERN_COUNT);
const keys = new Int32Array(PATTERN_COUNT);
const checks = new Int32Array(PATTERN_COUNT);
const totals = new Float64Array(PATTERN_COUNT);
const likeliest = new Float64Array(PATTERN_COUNT);
/** The patterns that occur, in the order of their likeliest candidates. */
const present = new Uint16Array(PATTERN_COUNT);
const lasts = new Int32Array(PATTERN_COUNT);
const UNLISTED: number[] = [];

/**
 * Sorts a position's candidates into buckets. Most guesses are refuted by their buckets' totals and what
 * the cache knows of them, so a bucket's members are listed only on request.
 */
export class Splitter {
  private members: number[] = [];
  /** For each place in `members`, the place before it that is in the same bucket. */
  private readonly previous: Int32Array;

  constructor(
    private readonly problem: SearchProblem,
    /** A scorer of its own, which keeps the position loaded while another looks into its buckets. */
    private readonly scorer: Scorer,
    private readonly cache: Cache,
    private readonly meter: Meter,
  ) {
    this.previous = new Int32Array(problem.words.length);
  }

  /** Undefined if the guess costs `cutoff` or more in the pass numbered `pass`, or tells nothing and is not `forced`. */
  split(branch: Branch, guess: number, cutoff: number, pass: number, forced: boolean): Split | undefined {
    const { problem } = this;
    const rowsLeft = branch.rowsLeft - 1;
    this.members = branch.members;
    const count = this.tally(this.scorer.colours(branch.members, guess));
    const win = allGreen(problem.length);
    let won = 0;
    let clashes = 0;
    for (let i = 0; i < count; i++) {
      if (present[i] === win) won = totals[win];
      clashes += totals[present[i]] - likeliest[present[i]];
    }
    let cost = count === 1 && won === 0 && !forced ? Infinity : boundWith(problem, branch, won, clashes);
    const open: OpenBucket[] = [];
    for (let i = 0; i < count; i++) {
      const pattern = present[i];
      const size = sizes[pattern];
      sizes[pattern] = 0;
      if (size <= 2 || rowsLeft <= 1 || cost >= cutoff) continue;
      const rules = problem.hard ? rulesAfter(guess, pattern, problem.length) : NO_RULES;
      const key = keys[pattern] ^ keySalt(rowsLeft, rules);
      const check = checks[pattern] ^ checkSalt(rowsLeft, rules);
      const known = this.cache.find(key, check);
      const weight = totals[pattern];
      const plain = 2 * weight - likeliest[pattern];
      const floor = known ? floorOf(known, pass) : plain;
      cost += floor - plain;
      let at = open.length;
      for (; at > 0 && open[at - 1].weight < weight; at--) open[at] = open[at - 1];
      const last = lasts[pattern];
      open[at] = { members: UNLISTED, size, last, weight, rowsLeft, rules, key, check, known, floor };
    }
    if (cost >= cutoff) return undefined;
    this.meter.nodes += 0.5 + open.length / 8;
    return { cost, open, lost: rowsLeft > 1 ? 0 : rowsLeft === 1 ? clashes : branch.weight - won };
  }

  /** Fills in the `members` of a bucket of the latest split. */
  list(bucket: OpenBucket): void {
    if (bucket.members !== UNLISTED) return;
    bucket.members = new Array(bucket.size);
    for (let i = bucket.size - 1, place = bucket.last; i >= 0; i--, place = this.previous[place])
      bucket.members[i] = this.members[place];
  }

  /** Fills in the totals of each bucket, and returns how many buckets there are. */
  private tally(patterns: Patterns): number {
    const { members, previous } = this;
    const { weights, keys: keyOf, checks: checkOf } = this.problem;
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      const pattern = patterns[i];
      if (sizes[pattern]++ === 0) {
        present[count++] = pattern;
        keys[pattern] = checks[pattern] = totals[pattern] = 0;
        likeliest[pattern] = weights[member];
      }
      keys[pattern] ^= keyOf[member];
      checks[pattern] ^= checkOf[member];
      previous[i] = lasts[pattern];
      lasts[pattern] = i;
      totals[pattern] += weights[member];
    }
    this.meter.nodes += 0.1 + members.length / 200;
    return count;
  }
}
