import type { GameTurn } from '../game-turn.ts';
import { Kernel } from '../kernel/kernel.ts';
import { pack } from '../kernel/packed.ts';
import { estimate, SUGGESTION_COUNT } from '../prospects.ts';
import { finish, withInterim } from '../steps.ts';
import type { RankedMoves, SearchOptions, Steps } from '../types.ts';
import { isExact, PLANS, passesOf } from './passes.ts';
import { problemOf } from './problem.ts';
import { Root } from './root.ts';
import { Tree } from './tree.ts';

/** A proof says this often how far it has got: a few times a second. */
const NODES_PER_REPORT = 200_000;

/** Widens pass by pass until the result is proven or the budget is spent, yielding what each pass finds. */
export function* search(
  turn: GameTurn,
  { effort, seeds = [], only, passes: mostPasses }: SearchOptions,
): Steps<RankedMoves, RankedMoves> {
  const plan = PLANS[effort];
  const kernel = Kernel.borrow(turn.setup.lexicon.length);
  try {
    const problem = problemOf(turn, plan.pairs);
    const passes = passesOf(effort, problem.weighted)
      .filter((pass) => !(problem.sampled && isExact(pass)))
      .slice(0, mostPasses);
    const tree = new Tree(kernel, problem, plan);
    const root = new Root(tree, problem, turn.rowsLeft);
    if (!only) {
      const glance = (words: string[]): RankedMoves => ({
        moves: words.slice(0, SUGGESTION_COUNT).map((word) => estimate(turn, word)),
        quality: 'heuristic',
      });
      yield glance(yield* withInterim(root.rank(passes[0], seeds.map(pack)), glance));
    }
    const found = (): RankedMoves => ({
      moves: root.moves,
      quality: tree.estimated ? 'heuristic' : 'searched',
      passes: root.passes,
    });
    let reportAt = NODES_PER_REPORT;
    for (const pass of passes) {
      const proofBudget = isExact(pass) && problem.weighted && !only ? plan.proofBudget : undefined;
      if (proofBudget && !(yield* root.isProvableIn(proofBudget))) break;
      for (const _ of only ? root.follow(pass, pack(only)) : root.sweep(pass)) {
        if (tree.nodes > (proofBudget ?? plan.budget) && root.passes > 0) return found();
        const reports = effort === 'prove' && tree.nodes > reportAt && root.passes > 0;
        if (reports) reportAt = tree.nodes + NODES_PER_REPORT;
        yield reports
          ? { ...found(), progress: { checked: root.checked, of: turn.guesses.length } }
          : undefined;
      }
      if (tree.estimated) return found();
      if (isExact(pass)) return { moves: root.moves, quality: 'proven' };
      yield found();
    }
    return found();
  } finally {
    kernel.giveBack();
  }
}

/** The guesses that the search would try first, best first. */
export function shortlistFor(turn: GameTurn): string[] {
  const plan = PLANS.standard;
  const kernel = Kernel.borrow(turn.setup.lexicon.length);
  try {
    const problem = problemOf(turn, plan.pairs);
    const root = new Root(new Tree(kernel, problem, plan), problem, turn.rowsLeft);
    return finish(root.rank(plan.passes[0], []));
  } finally {
    kernel.giveBack();
  }
}
