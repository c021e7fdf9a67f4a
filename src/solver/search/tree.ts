import type { Kernel } from '../kernel/kernel.ts';
import { typicalProspects } from '../prospects.ts';
import type { Steps } from '../types.ts';
import { EVERYDAY, EXTRA_WIN_IN, OBSCURE, offeredAmong } from '../words/vocabulary.ts';
import { Cache, type CostBounds, floorOf } from './cache.ts';
import { byEstimate, Chooser } from './chooser.ts';
import { Families } from './families.ts';
import { FIRST_PLAN_BUDGETS, isExact, type Pass, type Plan } from './passes.ts';
import { innerProbes } from './probes.ts';
import { type Branch, branchOf, type SearchProblem, tollFor } from './problem.ts';
import { Scanner } from './scanner.ts';
import { Scorer } from './scorer.ts';
import { type Split, Splitter } from './splitter.ts';

export interface PlanCost {
  /** The plan's guesses, the price of its losses and its tolls, each times its weight. */
  cost: number;
  /** The weight of the games that it loses. */
  lost: number;
  /** What it is charged for obscure words: see `tollFor`. */
  toll: number;
}

/** `innerProbes` is used from this many candidates up. With fewer, it takes longer than the search that it would speed up. */
const LEAST_TO_SORT_PROBES = 40;
/** The memory in which a scanner keeps patterns, by its probes: every word, a thinned or everyday list, or the obscure words. */
const ROW_BYTES = { all: 8 * 2 ** 20, few: 4 * 2 ** 20, obscure: 3 * 2 ** 20 };
const NODES_PER_STEP = 1000;
/** Ranking guesses ignores the least likely candidates, up to this many times the pass's tolerance in weight. */
const TAIL_TOLERANCES = 5;
/** How many guesses the exact pass orders with care before it tries all the rest. */
const EXACT_SHORTLIST = 4;

/** Branch and bound over the rest of the game. */
export class Tree {
  nodes = 0;
  /** Whether any position was estimated rather than played, for want of budget. */
  estimated = false;
  /** Chooses the root's guess among the words that the vocabulary allows. */
  readonly chooser: Chooser;
  private innerChooser?: Chooser;
  private obscureChooser?: Chooser;
  private innerObscureChooser?: Chooser;
  private readonly scorer: Scorer;
  private readonly lastNode: number;
  private readonly cache: Cache;
  private readonly splitter: Splitter;
  private families?: Families;
  private nextPause = 0;
  private passNumber = 0;
  private width = 1;
  private tolerance = 0;
  private negligible = 0;
  private exact = false;

  constructor(
    private readonly kernel: Kernel,
    private readonly problem: SearchProblem,
    { cacheSize, budget }: Plan,
  ) {
    this.scorer = new Scorer(kernel, problem, this);
    const rowBytes = this.sortsProbes ? 0 : ROW_BYTES[problem.everyday ? 'few' : 'all'];
    this.chooser = this.chooserOf(problem.probes, this.offered, rowBytes);
    this.lastNode = FIRST_PLAN_BUDGETS * budget;
    this.cache = new Cache(cacheSize);
    this.splitter = new Splitter(problem, new Scorer(kernel, problem, this), this.cache, this);
  }

  begin(pass: Pass, root: Branch): void {
    this.passNumber += 1;
    this.width = pass.width;
    this.tolerance = Math.floor(pass.tolerance * root.weight);
    this.negligible = (pass.negligible ?? 0) * root.weight;
    this.exact = isExact(pass);
  }

  head(branch: Branch): number[] {
    return this.chooser.head(branch, TAIL_TOLERANCES * this.tolerance);
  }

  /** Chooses among the obscure words, if one of them may cost less than `cutoff` with its toll. */
  rescuer(branch: Branch, cutoff: number, atRoot = false): Chooser | undefined {
    const { problem } = this;
    const { everyday, weights } = problem;
    if (!everyday || cutoff <= 2 * branch.weight - weights[branch.members[0]] + tollFor(problem, branch))
      return undefined;
    const obscure = ({ members }: Branch): number[] =>
      members.filter((member) => everyday.registers[member] === OBSCURE);
    const probes = everyday.obscureProbes;
    if (atRoot) this.obscureChooser ??= this.chooserOf(probes(), obscure);
    else
      this.innerObscureChooser ??= this.chooserOf(innerProbes(problem, probes()), obscure, ROW_BYTES.obscure);
    return atRoot ? this.obscureChooser : this.innerObscureChooser;
  }

  /** The best plan that starts with `guess`, if it costs less than `cutoff`. Only a `forced` guess may tell nothing. */
  *play(branch: Branch, guess: number, cutoff: number, forced = false): Steps<PlanCost | undefined> {
    if (this.isPauseDue()) yield;
    const split = this.splitter.split(branch, guess, cutoff, this.passNumber, forced);
    return split && (yield* this.playOn(split, cutoff));
  }

  private isPauseDue(): boolean {
    if (this.nodes < this.nextPause) return false;
    this.nextPause = this.nodes + NODES_PER_STEP;
    return true;
  }

  /** Searches the open buckets, after two cheaper ways to refute the guess: traps, and a look one guess into each. */
  private *playOn(split: Split, cutoff: number): Steps<PlanCost | undefined> {
    const { weighted } = this.problem;
    const { open } = split;
    // The search of a trap makes other splits, after which this one's buckets could not be listed.
    if (!weighted) for (const bucket of open) this.splitter.list(bucket);
    for (let i = 0; i < open.length && !weighted; i++) {
      if (yield* this.isTrapped(open[i], cutoff - split.cost + open[i].floor)) return undefined;
    }
    if ((cutoff < Infinity || !weighted) && this.isRefuted(split, cutoff)) return undefined;
    for (const bucket of open) this.splitter.list(bucket);
    let { cost, lost } = split;
    let toll = 0;
    for (let i = 0; i < open.length; i++) {
      const bucket = open[i];
      const known = bucket.known ?? this.cache.add(bucket, bucket.floor);
      cost -= bucket.floor;
      if (!(yield* this.solve(bucket, known, cutoff - cost))) return undefined;
      cost += known.upper;
      lost += known.lost;
      toll += known.toll;
    }
    return { cost, lost, toll };
  }

  /** Raises the split's cost by a look one guess into each bucket, and says whether it reaches `cutoff`. */
  private isRefuted(split: Split, cutoff: number): boolean {
    for (const bucket of split.open) {
      if (this.isBounded(bucket.known)) continue;
      this.splitter.list(bucket);
      bucket.known = this.bounded(bucket, bucket.known, cutoff - split.cost + bucket.floor);
      const floor = floorOf(bucket.known, this.passNumber);
      split.cost += floor - bucket.floor;
      bucket.floor = floor;
      if (split.cost >= cutoff) return true;
    }
    return false;
  }

  /** Whether the position has a plan that costs less than `beta`. If so, `known` holds the best one. */
  private *solve(branch: Branch, known: CostBounds, beta: number): Steps<boolean> {
    if (floorOf(known, this.passNumber) >= this.cutoffOf(known, beta)) return known.upper < beta;
    if (branch.weight < this.negligible) return this.estimate(branch, known) < beta;
    if (this.nodes > this.lastNode) {
      this.estimated = true;
      return this.estimate(branch, known) < beta;
    }

    yield* this.improve(branch, known, beta, this.inner, 0);
    const rescuer = this.rescuer(branch, this.cutoffOf(known, beta));
    const losesLittle = known.upper < Infinity && EXTRA_WIN_IN * known.lost < branch.weight;
    if (rescuer && (this.exact || !losesLittle))
      yield* this.improve(branch, known, beta, rescuer, tollFor(this.problem, branch));
    known.floor = this.cutoffOf(known, beta) === beta ? beta : known.upper;
    known.pass = this.passNumber;
    return known.upper < beta;
  }

  /** Tries the chooser's guesses, each charged `toll`, and keeps any better plan in `known`. */
  private *improve(
    branch: Branch,
    known: CostBounds,
    beta: number,
    chooser: Chooser,
    toll: number,
  ): Steps<void> {
    const floor = floorOf(known, this.passNumber) - toll;
    const head = this.head(branch);
    const tried: number[] = [];
    let cutoff = this.cutoffOf(known, beta) - toll;
    const candidates = yield* chooser.candidates(branch, head, cutoff);
    // Three rounds: the candidates that may do as well as a perfect probe, which takes two guesses a game;
    // then all candidates and a shortlist of probes; then, in a proof, every probe.
    let guesses = candidates.filter(({ bound }) => bound <= 2 * branch.weight + this.tolerance);
    let complete = false;
    for (let round = 0; round < 3 && floor < cutoff; round++) {
      if (round === 1) {
        const count = this.exact ? EXACT_SHORTLIST : this.width;
        [guesses, complete] = yield* chooser.shortlist(branch, head, cutoff, count);
        guesses = candidates.concat(guesses).sort(byEstimate);
      } else if (round === 2) {
        if (!this.exact || complete) return;
        guesses = yield* chooser.everyProbe(branch, cutoff);
      }
      const stop = tried.length + this.width;
      for (let i = 0; i < guesses.length && tried.length < stop && floor < cutoff; i++) {
        const { guess, bound } = guesses[i];
        if (bound >= cutoff || tried.includes(guess)) continue;
        if (round < 2) tried.push(guess);
        // This repeats `play`, to spare the many guesses that the splitter refutes a generator each.
        if (this.isPauseDue()) yield;
        const split = this.splitter.split(branch, guess, cutoff, this.passNumber, false);
        const result = split && (yield* this.playOn(split, cutoff));
        if (!result) continue;
        known.upper = result.cost + toll;
        known.lost = result.lost;
        known.toll = result.toll + toll;
        cutoff = this.cutoffOf(known, beta) - toll;
      }
    }
  }

  /** What a new plan must cost less than. */
  private cutoffOf(known: CostBounds, beta: number): number {
    return Math.min(beta, known.upper - this.tolerance);
  }

  /** Gives a position without a plan the figures that are typical of its size, and returns its cost. */
  private estimate({ members, rowsLeft }: Branch, known: CostBounds): number {
    if (known.upper < Infinity) return known.upper;
    const { weights, lossCost } = this.problem;
    const { more, lost } = typicalProspects(members, (member) => weights[member], rowsLeft);
    known.lost = lost;
    known.upper = more + lossCost * lost;
    return known.upper;
  }

  /** Whether one family of the branch's words, such as _IGHT, is enough to make it cost `beta` or more. */
  private *isTrapped(branch: Branch, beta: number): Steps<boolean> {
    const { problem } = this;
    if (beta - 2 * branch.weight > problem.lossCost * branch.weight) return false;
    // An obscure candidate outside the family is a free guess for the branch but not for the family alone,
    // so the family may cost more than the branch. Only a proof needs to allow for that.
    const registers = this.exact ? problem.everyday?.registers : undefined;
    if (registers && branch.members.some((member) => registers[member] !== EVERYDAY)) return false;
    this.families ??= new Families(problem);
    const members = this.families.trapIn(branch);
    // A plan for the branch is a plan for the family only if its other candidates can be played as probes.
    if (!members || !branch.members.every((member) => problem.isProbe[member])) return false;
    const family = branchOf(problem, members, branch.rowsLeft, branch.rules);
    const atRisk = members.slice(branch.rowsLeft).reduce((sum, member) => sum + problem.weights[member], 0);
    const familyBeta = beta - (branch.weight - family.weight);
    if (2 * family.weight + problem.lossCost * atRisk < familyBeta) return false;
    const known = this.bounded(family, this.cache.find(family.key, family.check));
    return !(yield* this.solve(family, known, familyBeta));
  }

  /** Whether a look one guess ahead would add nothing to what is known. */
  private isBounded(known: CostBounds | undefined): boolean {
    return known?.bounded === 'fully' || (known?.bounded === 'by its head' && this.tolerance > 0);
  }

  /**
   * Raises a position's lower bound by a look one guess ahead. The look stops once the bound is `enough`,
   * which takes the kernel a fraction of the time that the full bound would.
   */
  private bounded(branch: Branch, cached: CostBounds | undefined, enough = Infinity): CostBounds {
    if (cached && this.isBounded(cached)) return cached;
    const known =
      cached ?? this.cache.add(branch, 2 * branch.weight - this.problem.weights[branch.members[0]]);
    if (this.nodes > this.lastNode || branch.weight < this.negligible) return known;
    const head = this.head(branch);
    const plain = this.inner.bound(branch, head, enough);
    const toll = tollFor(this.problem, branch);
    const rescuer = this.rescuer(branch, plain);
    known.lower = Math.max(known.lower, rescuer ? toll + rescuer.bound(branch, head, plain - toll) : plain);
    if (known.lower < enough) known.bounded = head === branch.members ? 'fully' : 'by its head';
    return known;
  }

  /** The chooser for the positions below the root. It is made late, so that the first hint need not wait for it. */
  get inner(): Chooser {
    const { problem } = this;
    this.innerChooser ??= this.sortsProbes
      ? this.chooserOf(innerProbes(problem, problem.probes), this.offered, ROW_BYTES.few)
      : this.chooser;
    return this.innerChooser;
  }

  private get sortsProbes(): boolean {
    return this.problem.weighted && this.problem.words.length >= LEAST_TO_SORT_PROBES;
  }

  private readonly offered = (branch: Branch): number[] =>
    this.problem.everyday ? offeredAmong(this.problem.everyday, branch) : branch.members;

  private chooserOf(probes: Float64Array, playable: (branch: Branch) => number[], rowBytes = 0): Chooser {
    const scanner = new Scanner(this.kernel, this.problem, probes, this, rowBytes);
    return new Chooser(this.problem, this.scorer, scanner, playable);
  }
}
