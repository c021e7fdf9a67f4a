import { type Advice, estimate, SUGGESTION_COUNT } from '../estimate.ts';
import type { GameTurn } from '../game-turn.ts';
import { Kernel } from '../kernel/kernel.ts';
import { pack } from '../kernel/packed.ts';
import { finish, withInterim } from '../steps.ts';
import type { Steps } from '../types.ts';
import { fieldOf } from './field.ts';
import { type Effort, isExact, PLANS } from './passes.ts';
import { Root } from './root.ts';
import { Tree } from './tree.ts';

export interface SearchOptions {
  effort: Effort;
  /** Legal guesses to try before all others. */
  seeds?: string[];
  /** Plans for this guess alone. */
  only?: string;
}

/** Widens pass by pass until the result is proven or the budget is spent, yielding what each pass finds. */
export function* search(turn: GameTurn, { effort, seeds = [], only }: SearchOptions): Steps<Advice, Advice> {
  const { passes, budget, cacheSize } = PLANS[effort];
  const kernel = Kernel.borrow();
  try {
    const field = fieldOf(turn);
    const tree = new Tree(kernel, field, cacheSize);
    const root = new Root(tree, field, turn.rowsLeft);
    if (!only) {
      const glance = (words: string[]): Advice => ({
        moves: words.slice(0, SUGGESTION_COUNT).map((word) => estimate(turn, word)),
        quality: 'heuristic',
      });
      yield glance(yield* withInterim(root.rank(passes[0], seeds.map(pack)), glance));
    }
    for (const pass of passes) {
      for (const _ of only ? root.follow(pass, pack(only)) : root.sweep(pass)) {
        // One guess is always played out, whatever it takes.
        if (tree.nodes > budget && root.moves.length > 0) return { moves: root.moves, quality: 'searched' };
        yield;
      }
      if (!isExact(pass)) yield { moves: root.moves, quality: 'searched' };
    }
    return { moves: root.moves, quality: 'proven' };
  } finally {
    kernel.giveBack();
  }
}

/** The guesses that the search would try first, best first. */
export function shortlistFor(turn: GameTurn): string[] {
  const { passes, cacheSize } = PLANS.standard;
  const kernel = Kernel.borrow();
  try {
    const field = fieldOf(turn);
    return finish(new Root(new Tree(kernel, field, cacheSize), field, turn.rowsLeft).rank(passes[0], []));
  } finally {
    kernel.giveBack();
  }
}
