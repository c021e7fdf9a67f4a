import type { Steps } from '../types.ts';
import { type Branch, boundWith, type SearchProblem } from './problem.ts';
import { SCAN_MEMBERS, type Scanner, type ScoredGuess } from './scanner.ts';
import type { Scorer } from './scorer.ts';

/** An estimate looks at no more than this many candidates. */
const SAMPLE = 1200;

/** A scan can stand in for scoring every probe if the candidates that it skips hold less than this share of the weight. */
const UNSCANNED_SHARE = 0.05;

/** Short of a proof, no more candidates than this are ranked as guesses. */
const MOST_RANKED = 15_000;

export const GUESSES_PER_STEP = 512;

export function byEstimate(a: ScoredGuess, b: ScoredGuess): number {
  return a.estimate - b.estimate;
}

/** Finds the guesses worth trying at a position: those whose lower bound, from `boundWith`, is under a cutoff. */
export class Chooser {
  constructor(
    private readonly problem: SearchProblem,
    private readonly scorer: Scorer,
    /** Holds the probes to choose from. */
    private readonly scanner: Scanner,
    /** The candidates to choose from, in the branch's order. */
    private readonly playable: (branch: Branch) => number[],
  ) {}

  /** The branch's candidates without the least likely ones, which together weigh `slack` at most. */
  head({ members, weight }: Branch, slack: number): number[] {
    let count = slack > 0 ? Math.min(members.length, MOST_RANKED) : members.length;
    let spare = Math.min(slack, weight / 50);
    while (count > 2 && spare >= this.problem.weights[members[count - 1]])
      spare -= this.problem.weights[members[--count]];
    return firstOf(members, count);
  }

  /** A lower bound on the position over all its guesses, from the candidates in `head`; `most` if that is less. */
  bound(branch: Branch, head: number[], most = Infinity): number {
    const { problem } = this;
    const { members } = branch;
    const seen = firstOf(head, SCAN_MEMBERS);
    let least = most;
    // A candidate that was left out may split the rest perfectly, and win outright besides.
    if (seen.length < members.length)
      least = Math.min(least, boundWith(problem, branch, problem.weights[members[seen.length]], 0));
    for (const member of this.playableIn(branch, seen)) {
      const won = problem.weights[member];
      if (boundWith(problem, branch, won, 0) >= least) break;
      least = Math.min(least, this.scorer.bound(branch, seen, problem.words[member], won, least));
    }
    return this.scanner.scan(branch, seen, least, 1)[0]?.bound ?? least;
  }

  /** The candidates in `head` that may cost less than `cutoff`, best first. */
  *candidates(branch: Branch, head: number[], cutoff: number): Steps<ScoredGuess[]> {
    const { problem, scorer } = this;
    const sample = firstOf(head, SAMPLE);
    const playable = this.playableIn(branch, head);
    const found: ScoredGuess[] = [];
    for (let i = 0; i < playable.length; i++) {
      if ((i + 1) % GUESSES_PER_STEP === 0) yield;
      const guess = problem.words[playable[i]];
      const won = problem.weights[playable[i]];
      if (boundWith(problem, branch, won, 0) >= cutoff) break;
      const bound = scorer.bound(branch, sample, guess, won, cutoff);
      if (bound < cutoff) found.push({ guess, bound, estimate: scorer.estimate(branch, sample, guess, won) });
    }
    return found.sort(byEstimate);
  }

  /** About the best `count` probes that may cost less than `cutoff`, and whether there are no others. */
  *shortlist(branch: Branch, head: number[], cutoff: number, count: number): Steps<[ScoredGuess[], boolean]> {
    if (this.suitsScan(branch, head)) {
      const most = 2 * count + 10;
      const found = this.scanner.scan(branch, head, cutoff, most);
      for (const each of found) each.estimate = this.scorer.estimate(branch, head, each.guess);
      return [found.sort(byEstimate), found.length < most];
    }
    const guesses = this.scanner.legalProbes(branch.rules);
    const sample = firstOf(head, SAMPLE);
    const found: ScoredGuess[] = [];
    let bar = Infinity;
    for (let i = 0; i < guesses.length; i++) {
      if ((i + 1) % GUESSES_PER_STEP === 0) yield;
      const estimate = this.scorer.estimate(branch, sample, guesses[i]);
      if (estimate >= bar || found.push({ guess: guesses[i], bound: 0, estimate }) < 4 * count) continue;
      found.sort(byEstimate).length = 2 * count;
      bar = found[2 * count - 1].estimate;
    }
    return [found.sort(byEstimate), guesses.length === 0];
  }

  /** Every probe that may cost less than `cutoff`, lowest bound first. */
  *everyProbe(branch: Branch, cutoff: number): Steps<ScoredGuess[]> {
    const { members } = branch;
    if (this.suitsScan(branch, members)) return this.scanner.scan(branch, members, cutoff, 0);
    const guesses = this.scanner.legalProbes(branch.rules);
    const found: ScoredGuess[] = [];
    for (let i = 0; i < guesses.length; i++) {
      if ((i + 1) % GUESSES_PER_STEP === 0) yield;
      const bound = this.scorer.bound(branch, members, guesses[i], 0, cutoff);
      if (bound < cutoff) found.push({ guess: guesses[i], bound, estimate: bound });
    }
    return found.sort(byEstimate);
  }

  /** Whether the members that a scan would leave out weigh too little to matter. */
  private suitsScan({ weight }: Branch, members: number[]): boolean {
    let unscanned = 0;
    for (let i = SCAN_MEMBERS; i < members.length; i++) unscanned += this.problem.weights[members[i]];
    return unscanned === 0 || (this.problem.weighted && unscanned < UNSCANNED_SHARE * weight);
  }

  /** The playable candidates in `head`, or the first playable one if `head` has none. */
  private playableIn(branch: Branch, head: number[]): number[] {
    const playable = this.playable(branch);
    let count = playable.length;
    while (count > 1 && playable[count - 1] > head[head.length - 1]) count -= 1;
    return firstOf(playable, count);
  }
}

/** The same array when it is short enough, so that the scorer sees that it is already loaded. */
function firstOf(members: number[], count: number): number[] {
  return members.length > count ? members.slice(0, count) : members;
}
