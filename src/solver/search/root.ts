import { unpack } from '../kernel/packed.ts';
import { SUGGESTION_COUNT } from '../prospects.ts';
import type { Move, Steps } from '../types.ts';
import { familiarity } from '../words/lists.ts';
import { EXTRA_WIN_IN } from '../words/vocabulary.ts';
import { byEstimate } from './chooser.ts';
import { isExact, type Pass, WIDEST_SHORTLIST } from './passes.ts';
import { type Branch, branchOf, NO_RULES, type SearchProblem, tollFor } from './problem.ts';
import { SCAN_MEMBERS, type ScoredGuess } from './scanner.ts';
import type { PlanCost, Tree } from './tree.ts';

interface PlayedGuess extends PlanCost {
  guess: number;
}

/**
 * A search that ends in a proof takes about this many times the nodes of the passes before the exact one,
 * and this many nodes more for each rival. Both were measured on second rows of the pool `likely`.
 */
const PROOF_GROWTH = 2.5;
const NODES_PER_RIVAL = 40;

/** The position asked about. It differs from those below it in keeping several guesses and breaking ties. */
export class Root {
  /** The number of the last pass that found a better plan. */
  passes = 0;
  /** How many guesses the exact pass has dealt with. */
  checked = 0;
  private passesBegun = 0;
  /** The best guesses played out so far, best first. */
  private lines: PlayedGuess[] = [];
  /** The best obscure guess. Its own toll is not in its cost. */
  private rescue?: PlayedGuess;
  private shortlist: number[] = [];
  private rivals?: ScoredGuess[];
  private readonly branch: Branch;
  private readonly weightOf: Map<number, number>;

  constructor(
    private readonly tree: Tree,
    private readonly problem: SearchProblem,
    rowsLeft: number,
  ) {
    this.branch = branchOf(problem, [...problem.words.keys()], rowsLeft, NO_RULES);
    this.weightOf = new Map(Array.from(problem.words, (word, i) => [word, problem.weights[i]]));
  }

  get moves(): Move[] {
    const { weight } = this.branch;
    const lines = this.rescue && this.isWorthIt(this.rescue) ? [this.rescue, ...this.lines] : this.lines;
    return lines.slice(0, SUGGESTION_COUNT).map(({ guess, cost, lost, toll }) => ({
      word: this.wordOf(guess),
      expectedGuesses: (cost - toll - this.problem.lossCost * lost) / weight,
      winChance: 1 - lost / weight,
    }));
  }

  /**
   * Orders the guesses by a one-move score, after the seeds. A quick order, from as many candidates as
   * one scan takes, is yielded first if there are more.
   */
  *rank(pass: Pass, seeds: number[]): Steps<string[], string[]> {
    this.tree.begin(pass, this.branch);
    const head = this.tree.head(this.branch);
    if (head.length > SCAN_MEMBERS) yield yield* this.rankOn(head.slice(0, SCAN_MEMBERS), seeds);
    return yield* this.rankOn(head, seeds);
  }

  /** Improves the plan for one guess alone. */
  *follow(pass: Pass, guess: number): Steps<void> {
    this.begin(pass);
    yield* this.consider(guess, this.lines[0]?.cost ?? Infinity, true);
  }

  /** Looks for a better guess. After the exact pass the first is optimal and all the figures are exact. */
  *sweep(pass: Pass): Steps<void> {
    this.begin(pass);
    yield* this.sweepVocabulary(pass);
    if (EXTRA_WIN_IN * this.lines[0].lost >= this.branch.weight) yield* this.sweepObscure(pass);
  }

  /** Whether the exact pass is likely to end before the search has taken `budget` nodes in all. */
  *isProvableIn(budget: number): Steps<boolean> {
    const spare = budget - PROOF_GROWTH * this.tree.nodes;
    return spare > 0 && NODES_PER_RIVAL * (yield* this.findRivals()).length < spare;
  }

  /** The probes that a proof must refute one by one, as their bounds do not rule them out. */
  private *findRivals(): Steps<ScoredGuess[]> {
    const { tree, branch } = this;
    // `inner` lacks the probes that split no finer than another. Only among few candidates can those tie with the best.
    const chooser = branch.members.length > SCAN_MEMBERS ? tree.inner : tree.chooser;
    this.rivals ??= yield* chooser.everyProbe(branch, this.lines[0].cost + 1);
    return this.rivals;
  }

  private readonly wordOf = (guess: number): string => unpack(guess, this.problem.length);

  private begin(pass: Pass): void {
    this.tree.begin(pass, this.branch);
    this.passesBegun += 1;
  }

  private *sweepVocabulary(pass: Pass): Steps<void> {
    const { tree, branch } = this;
    const seen = new Set<number>();
    // The current suggestions are searched again to sharpen their figures; any other guess must beat the best.
    for (const { guess, cost } of this.lines.slice()) {
      seen.add(guess);
      yield* this.consider(guess, cost);
    }
    if (!isExact(pass)) {
      for (const [i, guess] of this.shortlist.entries()) {
        // A guess that tells nothing gets no plan, so the pass goes beyond its width until one guess has a plan.
        if (i >= pass.rootWidth && this.lines.length > 0) break;
        yield* this.challenge({ guess, bound: 0 }, pass, seen);
      }
      return;
    }
    for (const scored of yield* tree.chooser.candidates(branch, branch.members, this.lines[0].cost + 1)) {
      yield* this.challenge(scored, pass, seen);
      this.checked = seen.size;
    }
    const probes = yield* this.findRivals();
    for (const [i, scored] of probes.entries()) {
      yield* this.challenge(scored, pass, seen);
      this.checked = Math.max(this.checked, this.problem.probes.length - probes.length + i);
    }
  }

  private *challenge(
    { guess, bound }: Omit<ScoredGuess, 'estimate'>,
    pass: Pass,
    seen: Set<number>,
  ): Steps<void> {
    const [best] = this.lines;
    const hasRoom = this.lines.length < SUGGESTION_COUNT && !isExact(pass);
    const cutoff = hasRoom ? Infinity : best.cost + (this.breakTie(guess, best.guess) < 0 ? 1 : 0);
    if (bound >= cutoff || seen.has(guess)) return;
    seen.add(guess);
    yield* this.consider(guess, cutoff);
  }

  private *sweepObscure(pass: Pass): Steps<void> {
    const { tree, branch } = this;
    const [best] = this.lines;
    const chooser = tree.rescuer(branch, best.cost + 1, true);
    if (!chooser) return;
    const most = best.cost + 1 - tollFor(this.problem, branch);
    const head = tree.head(branch);
    const probes = isExact(pass)
      ? yield* chooser.everyProbe(branch, most)
      : (yield* chooser.shortlist(branch, head, most, pass.rootWidth))[0];
    const guesses = [...(yield* chooser.candidates(branch, head, most)), ...probes];
    if (!isExact(pass)) guesses.sort(byEstimate);
    const known = this.rescue ? [{ guess: this.rescue.guess, bound: 0 }] : [];
    for (const { guess, bound } of [...known, ...guesses.slice(0, pass.rootWidth)]) {
      const cutoff = Math.min(most, this.rescue?.cost ?? Infinity);
      const result = bound < cutoff ? yield* tree.play(branch, guess, cutoff) : undefined;
      if (result && this.isWorthIt(result)) this.rescue = { guess, ...result };
    }
  }

  /** Whether an obscure guess pays its toll, and wins one game in 100 more than the best of the others. */
  private isWorthIt({ cost, lost }: PlanCost): boolean {
    const { branch } = this;
    const [best] = this.lines;
    return (
      cost + tollFor(this.problem, branch) <= best.cost && EXTRA_WIN_IN * (best.lost - lost) >= branch.weight
    );
  }

  private *rankOn(head: number[], seeds: number[]): Steps<string[]> {
    const { chooser } = this.tree;
    const candidates = yield* chooser.candidates(this.branch, head, Infinity);
    const [probes] = yield* chooser.shortlist(this.branch, head, Infinity, WIDEST_SHORTLIST);
    const ranked = [...candidates, ...probes].sort(
      (a, b) => byEstimate(a, b) || this.breakTie(a.guess, b.guess),
    );
    const guesses = new Set([...seeds, ...ranked.map(({ guess }) => guess)]);
    this.shortlist = [...guesses].slice(0, WIDEST_SHORTLIST);
    return this.shortlist.map(this.wordOf);
  }

  private *consider(guess: number, cutoff: number, forced = false): Steps<void> {
    const result = yield* this.tree.play(this.branch, guess, cutoff, forced);
    if (!result) return;
    this.passes = this.passesBegun;
    this.lines = [...this.lines.filter((line) => line.guess !== guess), { guess, ...result }]
      .sort((a, b) => a.cost - b.cost || this.breakTie(a.guess, b.guess))
      .slice(0, SUGGESTION_COUNT);
  }

  /** Between equally good guesses: the likelier answer, then the more familiar word, then the alphabet. */
  private breakTie(a: number, b: number): number {
    const likelier = (this.weightOf.get(b) ?? 0) - (this.weightOf.get(a) ?? 0);
    if (likelier || a === b) return likelier;
    const [first, second] = [a, b].map(this.wordOf);
    return familiarity(first) - familiarity(second) || (first < second ? -1 : 1);
  }
}
