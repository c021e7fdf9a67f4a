import type { Kernel, Patterns } from '../kernel/kernel.ts';
import { typicalGuesses } from '../prospects.ts';
import { type Branch, boundWith, clashCost, type SearchProblem } from './problem.ts';

/** Counts the search's work. The same position takes the same number of nodes on every machine. */
export interface Meter {
  nodes: number;
}

const PAIRS_PER_NODE = 500;

/** Colours and scores one guess at a time against a set of candidates. */
export class Scorer {
  private readonly words: number;
  private readonly weights: number;
  private readonly planes: number;
  private readonly scratch: number;
  /** For one, two and more rows left: a table of what a candidate typically costs after a guess, by its rank in its bucket. */
  private readonly costsByRank: number[];
  private loaded?: readonly number[];
  private view: Patterns = new Uint8Array(0);

  constructor(
    private readonly kernel: Kernel,
    private readonly problem: SearchProblem,
    private readonly meter: Meter,
  ) {
    const { words, weights, lossCost } = problem;
    this.words = kernel.reserve(8 * words.length);
    this.weights = kernel.reserve(8 * words.length);
    this.planes = kernel.reservePlanes(words.length);
    this.scratch = kernel.reserve(kernel.patternBytes(words.length));
    this.costsByRank = [() => lossCost, (rank: number) => (rank ? 1 + lossCost : 1), typicalGuesses].map(
      (cost) => kernel.putNumbers(weights.map((_, rank) => cost(rank))),
    );
  }

  /** The pattern that each member gives `guess`, as a view that the next call overwrites. */
  colours(members: readonly number[], guess: number): Patterns {
    this.load(members);
    this.kernel.run.colourAnswers(guess, this.planes, members.length, this.scratch);
    // A view of the kernel's memory is emptied whenever that memory grows.
    if (this.view.length === 0) this.view = this.kernel.patternsAt(this.scratch, this.problem.words.length);
    return this.view;
  }

  /**
   * A lower bound on the branch after `guess`, from the clashes among `members`. `won` is the guess's own
   * weight as an answer. The count of clashes stops once the bound reaches `cutoff`.
   */
  bound(branch: Branch, members: readonly number[], guess: number, won: number, cutoff: number): number {
    const { problem, planes, scratch, weights } = this;
    const enough = Math.ceil((cutoff - boundWith(problem, branch, won, 0)) / clashCost(problem, branch));
    this.load(members);
    const clashes = this.kernel.run.clashesOf(guess, planes, members.length, scratch, weights, enough);
    return boundWith(problem, branch, won, clashes);
  }

  /** What the members typically cost after `guess`. It serves to order the guesses of one position. */
  estimate(
    { rowsLeft }: Pick<Branch, 'rowsLeft'>,
    members: readonly number[],
    guess: number,
    won = 0,
  ): number {
    const { planes, scratch, weights } = this;
    const costs = this.costsByRank[Math.min(rowsLeft, 3) - 1];
    this.load(members);
    const cost = this.kernel.run.costByRank(guess, planes, members.length, scratch, weights, costs);
    return cost - won * (rowsLeft === 1 ? this.problem.lossCost : 1);
  }

  /** Readies the kernel to colour one guess against the members, and counts that work. */
  private load(members: readonly number[]): void {
    this.meter.nodes += (members.length + 20) / PAIRS_PER_NODE;
    if (members === this.loaded) return;
    const { words, weights } = this.problem;
    const { f64, run } = this.kernel;
    for (let i = 0; i < members.length; i++) {
      f64[(this.words >> 3) + i] = words[members[i]];
      f64[(this.weights >> 3) + i] = weights[members[i]];
    }
    run.layOut(this.words, members.length, this.planes);
    this.meter.nodes += 0.3 + members.length / 60;
    this.loaded = members;
  }
}
