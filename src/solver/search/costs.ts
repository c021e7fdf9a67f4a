import { typicalGuesses } from '../estimate.ts';

/** `bound` never overstates a guess's cost; `estimate` orders guesses. */
export type CostKind = 'bound' | 'estimate';

/** What a candidate costs after the guess at hand, when `rank` likelier ones share its bucket. */
export function costAfter(kind: CostKind, rowsLeft: number, rank: number, lossCost: number): number {
  if (rowsLeft === 1) return lossCost;
  if (rank === 0) return 1;
  if (rowsLeft === 2) return 1 + lossCost;
  return kind === 'bound' ? 2 : typicalGuesses(rank);
}
