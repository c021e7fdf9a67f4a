import { ALL_GREEN } from '../../wordle/feedback.ts';
import type { Kernel } from '../kernel/kernel.ts';
import type { Steps } from '../types.ts';
import { Cache, type Entry } from './cache.ts';
import { byEstimate, type Choice, Chooser } from './choices.ts';
import { demandAfter, NO_DEMAND } from './demand.ts';
import { Families } from './endgame.ts';
import { type Branch, branchOf, type Field } from './field.ts';
import { isExact, type Pass } from './passes.ts';

/** A plan's cost, with the cost of its losses counted in, and the weight of the games that it loses. */
export interface Result {
  cost: number;
  lost: number;
}

interface Open {
  branch: Branch;
  entry?: Entry;
  /** The share of the running total that this bucket has so far. */
  floor: number;
}

const NODES_PER_STEP = 1000;
/** A tail this many tolerances heavy is left out when guesses are ranked. */
const TAIL_TOLERANCES = 5;
/** How many guesses the exact pass orders with care before it tries all the rest. */
const EXACT_SHORTLIST = 4;

/** Branch and bound over the rest of the game. */
export class Tree {
  nodes = 0;
  readonly chooser: Chooser;
  private readonly cache: Cache;
  private readonly families: Families;
  private nextPause = 0;
  private passNumber = 0;
  private width = 1;
  private tolerance = 0;
  private exact = false;

  constructor(
    kernel: Kernel,
    private readonly field: Field,
    cacheSize: number,
  ) {
    this.chooser = new Chooser(kernel, field, this);
    this.cache = new Cache(cacheSize);
    this.families = new Families(field);
  }

  begin(pass: Pass, root: Branch): void {
    this.passNumber += 1;
    this.width = pass.width;
    this.tolerance = Math.floor(pass.tolerance * root.weight);
    this.exact = isExact(pass);
  }

  head(branch: Branch): number[] {
    return this.chooser.head(branch, TAIL_TOLERANCES * this.tolerance);
  }

  /** The best plan that starts with `guess`, if it costs less than `cutoff`. */
  *play(branch: Branch, guess: number, cutoff: number, evenIfUseless = false): Steps<Result | undefined> {
    if (this.nodes >= this.nextPause) {
      this.nextPause = this.nodes + NODES_PER_STEP;
      yield;
    }
    const { field } = this;
    const { patterns, buckets } = this.chooser.scorer.split(branch.members, guess);
    if (buckets.length === 1 && patterns[0] !== ALL_GREEN && !evenIfUseless) return undefined;

    const rowsLeft = branch.rowsLeft - 1;
    const open: Open[] = [];
    let cost = branch.weight;
    let lost = 0;
    for (let i = 0; i < buckets.length; i++) {
      if (patterns[i] === ALL_GREEN) continue;
      const members = buckets[i];
      if (members.length <= 2 || rowsLeft <= 1) {
        // Nothing beats guessing the likeliest first.
        for (let rank = 0; rank < members.length; rank++) {
          cost += field.weights[members[rank]] * (rank < rowsLeft ? rank + 1 : rowsLeft + field.lossCost);
          if (rank >= rowsLeft) lost += field.weights[members[rank]];
        }
        continue;
      }
      const child = branchOf(
        field,
        members,
        rowsLeft,
        field.hard ? demandAfter(guess, patterns[i]) : NO_DEMAND,
      );
      const entry = this.cache.find(child);
      const floor = entry ? this.floorOf(entry) : 2 * child.weight - field.weights[members[0]];
      open.push({ branch: child, entry, floor });
      cost += floor;
    }
    if (cost >= cutoff) return undefined;

    // Cheap refutations first: traps, then every bucket looked at one guess deep, then the search.
    open.sort((a, b) => b.branch.weight - a.branch.weight);
    for (const each of open) {
      if (yield* this.isTrapped(each.branch, cutoff - cost + each.floor)) return undefined;
    }
    for (const each of open) {
      each.entry = this.bounded(each.branch, each.entry);
      cost += this.floorOf(each.entry) - each.floor;
      each.floor = this.floorOf(each.entry);
      if (cost >= cutoff) return undefined;
    }
    for (const each of open) {
      const entry = each.entry as Entry;
      cost -= each.floor;
      if (!(yield* this.solve(each.branch, entry, cutoff - cost))) return undefined;
      cost += entry.upper;
      lost += entry.lost;
    }
    return { cost, lost };
  }

  /** Whether the position has a plan that costs less than `beta`. If so, `entry` holds the best one. */
  private *solve(branch: Branch, entry: Entry, beta: number): Steps<boolean> {
    const floor = this.floorOf(entry);
    const cutoff = (): number => Math.min(beta, entry.upper - this.tolerance);
    if (floor >= cutoff()) return entry.upper < beta;

    const tried = new Set<number>();
    const attempt = function* (this: Tree, choices: Choice[], most: number): Steps<void> {
      const stop = tried.size + most;
      for (const { guess, bound } of choices) {
        if (tried.size >= stop || floor >= cutoff()) return;
        if (bound >= cutoff() || tried.has(guess)) continue;
        tried.add(guess);
        const result = yield* this.play(branch, guess, cutoff());
        if (!result) continue;
        entry.upper = result.cost;
        entry.lost = result.lost;
      }
    };

    // No probe costs less than twice the weight, so a candidate that reaches this spares the scan.
    const head = this.head(branch);
    const candidates = yield* this.chooser.candidates(branch, head, cutoff());
    const promising = candidates.filter(({ bound }) => bound <= 2 * branch.weight + this.tolerance);
    yield* attempt.call(this, promising, this.width);
    if (floor < cutoff()) {
      const count = this.exact ? EXACT_SHORTLIST : this.width;
      const [probes, complete] = yield* this.chooser.shortlist(branch, head, cutoff(), count);
      yield* attempt.call(this, [...candidates, ...probes].sort(byEstimate), this.width);
      if (this.exact && !complete && floor < cutoff()) {
        yield* attempt.call(this, yield* this.chooser.everyProbe(branch, cutoff()), Infinity);
      }
    }
    entry.floor = cutoff() === beta ? beta : entry.upper;
    entry.pass = this.passNumber;
    return entry.upper < beta;
  }

  /** The endgame cut: whether one family of the branch's words alone makes it cost `beta` or more. */
  private *isTrapped(branch: Branch, beta: number): Steps<boolean> {
    const { field } = this;
    if (beta - 2 * branch.weight > field.lossCost * branch.weight) return false;
    const members = this.families.trapIn(branch);
    // A plan for the branch is a plan for the family only if its other candidates can be played as probes.
    if (!members || !branch.members.every((member) => field.isProbe[member])) return false;
    const family = branchOf(field, members, branch.rowsLeft, branch.demand);
    const atRisk = members.slice(branch.rowsLeft).reduce((sum, member) => sum + field.weights[member], 0);
    const familyBeta = beta - (branch.weight - family.weight);
    if (2 * family.weight + field.lossCost * atRisk < familyBeta) return false;
    return !(yield* this.solve(family, this.bounded(family, this.cache.find(family)), familyBeta));
  }

  private bounded(branch: Branch, known: Entry | undefined): Entry {
    if (known && (known.bounded || this.tolerance > 0)) return known;
    const entry = known ?? this.cache.add(branch, 0);
    const head = this.head(branch);
    entry.lower = Math.max(entry.lower, this.chooser.bound(branch, head));
    entry.bounded = head === branch.members;
    return entry;
  }

  private floorOf({ lower, floor, pass }: Entry): number {
    return pass === this.passNumber ? Math.max(lower, floor) : lower;
  }
}
