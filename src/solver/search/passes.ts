import type { Effort } from '../types.ts';

/** One sweep of the game tree. Each starts from the plans that the last one left in the cache. */
export interface Pass {
  /** How many guesses are tried at the root, and at each position below it. */
  rootWidth: number;
  width: number;
  /** Gains below this share of a guess are not pursued, which spares the search a weighted pool's long tail. */
  tolerance: number;
  /** Positions less likely than this are estimated from their size rather than played. */
  negligible?: number;
}

const EXACT: Pass = { rootWidth: Infinity, width: Infinity, tolerance: 0 };

const WIDENING: Pass[] = [
  { rootWidth: 5, width: 1, tolerance: 1e-4 },
  { rootWidth: 12, width: 2, tolerance: 1e-4 },
  { rootWidth: 40, width: 4, tolerance: 3e-5 },
  { rootWidth: 150, width: 12, tolerance: 1e-5 },
];

/** On a weighted pool the fourth pass seldom changes the first guess, and its nodes are better spent on the proof. */
const WEIGHTED_WIDENING: Pass[] = [...WIDENING.slice(0, 2), { ...WIDENING[2], rootWidth: 80 }];

export const WIDEST_SHORTLIST = 150;

export interface Plan {
  passes: Pass[];
  /** In nodes. A node is one guess tried on a position, or as much work in the kernel. */
  budget: number;
  /** A lower budget for the exact pass on a weighted pool, where it confirms the best guess far more often than it changes it. */
  proofBudget?: number;
  /** The most pairs of probe and candidate. The game's own list makes 221 million. */
  pairs: number;
  cacheSize: number;
}

export const PLANS: Record<Effort, Plan> = {
  sketch: {
    passes: [{ rootWidth: 5, width: 1, tolerance: 2e-4, negligible: 2e-4 }],
    budget: 300_000,
    pairs: 250e6,
    cacheSize: 10_000,
  },
  standard: {
    passes: [...WIDENING, EXACT],
    budget: 250_000,
    proofBudget: 200_000,
    pairs: 250e6,
    cacheSize: 40_000,
  },
  deep: { passes: [...WIDENING, EXACT], budget: 2_000_000, pairs: 1e9, cacheSize: 400_000 },
  prove: {
    passes: [...WIDENING.slice(0, 3), EXACT],
    budget: Infinity,
    pairs: Infinity,
    cacheSize: 2_000_000,
  },
};

/** The first plan may take this many budgets. What is left of it then is estimated from bucket sizes. */
export const FIRST_PLAN_BUDGETS = 4;

export function passesOf(effort: Effort, weighted: boolean): Pass[] {
  return weighted && effort === 'standard' ? [...WEIGHTED_WIDENING, EXACT] : PLANS[effort].passes;
}

export function isExact(pass: Pass): boolean {
  return pass === EXACT;
}
