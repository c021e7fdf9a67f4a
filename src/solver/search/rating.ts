// Rates fixed first words. Unlike `search`, which stops at a budget, it gives every opener the same
// passes, so that the figures of two openers can stand side by side.
import { allGreen, type Pattern } from '../../wordle/feedback.ts';
import type { GameTurn } from '../game-turn.ts';
import { Kernel } from '../kernel/kernel.ts';
import { pack, unpack } from '../kernel/packed.ts';
import type { Move, Steps } from '../types.ts';
import { groupBy, memo } from '../util.ts';
import { GUESSES_PER_STEP } from './chooser.ts';
import { PLANS, type Plan } from './passes.ts';
import { branchOf, NO_RULES, problemOf, rulesAfter, type SearchProblem } from './problem.ts';
import { Scorer } from './scorer.ts';
import { type PlanCost, Tree } from './tree.ts';

/** `quick` makes the table of openers, `careful` rates a few on any lists, and `prove` is exact. */
export type Depth = 'quick' | 'careful' | 'prove';

const RATING_PLANS: Record<Depth, Plan> = {
  quick: { ...PLANS.standard, passes: [{ rootWidth: 1, width: 2, tolerance: 1e-4 }] },
  careful: { ...PLANS.deep, passes: [{ rootWidth: 1, width: 10, tolerance: 3e-5 }] },
  prove: PLANS.prove,
};

export type Prospects = Omit<Move, 'word'>;

/** The fixed word that follows a colouring of the first, or undefined where the search is free. */
export type SecondWord = (pattern: Pattern) => string | undefined;

const problems = memo((start: GameTurn) => memo(({ pairs }: Plan) => problemOf(start, pairs)));

/** All the problem's candidates, by the colours that they give `guess`. */
function bucketsOf(scorer: Scorer, { words }: SearchProblem, guess: number): Map<Pattern, number[]> {
  const members = [...words.keys()];
  const patterns = scorer.colours(members, guess);
  return groupBy(members, (member) => patterns[member]);
}

/** The figures of a game that opens with `first`. Yields the share of the work that is done. */
export function* searchOpener(
  start: GameTurn,
  first: string,
  secondAfter: SecondWord,
  depth: Depth,
): Steps<Prospects, number> {
  const plan = RATING_PLANS[depth];
  const problem = problems(start)(plan);
  const root = branchOf(problem, [...problem.words.keys()], start.rowsLeft, NO_RULES);
  const opener = pack(first);
  const kernel = Kernel.borrow(problem.length);
  try {
    const tree = new Tree(kernel, problem, plan);
    const buckets = [...bucketsOf(new Scorer(kernel, problem, tree), problem, opener)];

    const play = function* (members: number[], pattern: Pattern): Steps<PlanCost> {
      const second = pattern === allGreen(problem.length) ? undefined : secondAfter(pattern);
      const rules = second && problem.hard ? rulesAfter(opener, pattern, problem.length) : NO_RULES;
      const branch = branchOf(problem, members, root.rowsLeft - (second ? 1 : 0), rules);
      const result = (yield* tree.play(branch, second ? pack(second) : opener, Infinity, true)) as PlanCost;
      return second ? { ...result, cost: result.cost + branch.weight } : result;
    };

    const results: PlanCost[] = [];
    let done = 0;
    for (const pass of plan.passes) {
      tree.begin(pass, root);
      for (const [i, [pattern, members]] of buckets.entries()) {
        results[i] = yield* play(members, pattern);
        done += members.length;
        yield done / (plan.passes.length * root.members.length);
      }
    }
    const lost = results.reduce((sum, result) => sum + result.lost, 0);
    const cost = results.reduce((sum, result) => sum + result.cost - result.toll, 0);
    return {
      expectedGuesses: (cost - problem.lossCost * lost) / root.weight,
      winChance: 1 - lost / root.weight,
    };
  } finally {
    kernel.giveBack();
  }
}

/** The words that split the colourings of `first` best, by a one-move estimate. */
export function* promisingPartners(start: GameTurn, first: string, count: number): Steps<string[]> {
  const plan = RATING_PLANS.quick;
  const problem = problems(start)(plan);
  const words =
    problem.probes.length > 0
      ? problem.probes
      : Float64Array.from(start.offered.slice(0, plan.pairs / problem.words.length), pack);
  const costs = new Float64Array(words.length);
  const kernel = Kernel.borrow(problem.length);
  try {
    const scorer = new Scorer(kernel, problem, { nodes: 0 });
    const next = { rowsLeft: start.rowsLeft - 1 };
    for (const members of bucketsOf(scorer, problem, pack(first)).values()) {
      for (let i = 0; i < words.length; i++) {
        costs[i] += scorer.estimate(next, members, words[i]);
        if (i % GUESSES_PER_STEP === 0) yield;
      }
    }
  } finally {
    kernel.giveBack();
  }
  return [...words.keys()]
    .sort((a, b) => costs[a] - costs[b])
    .map((i) => unpack(words[i], problem.length))
    .filter((word) => word !== first)
    .slice(0, count);
}
