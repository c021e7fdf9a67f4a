export type { Benchmark, BenchmarkOptions } from './library/benchmark.ts';
export { benchmark, compare } from './library/benchmark.ts';
export type { Score } from './library/score.ts';
export { analyse, feedback, review, simulate } from './library/solver.ts';
export { ACCEPTED_WORDS, CURATED_WORDS } from './solver/lists.ts';
export { getStrategy, registerStrategy, strategyNames } from './solver/strategies/registry.ts';
export type { Strategy, Turn } from './solver/strategies/strategy.ts';
export type {
  AnalyseOptions,
  Analysis,
  Candidate,
  Game,
  PlayOptions,
  Review,
  ReviewedRow,
  SolverOptions,
  Suggestion,
} from './solver/types.ts';
export type { PastAnswer } from './wordle/dates.ts';
export type { Pattern } from './wordle/feedback.ts';
export { patternToString } from './wordle/feedback.ts';
export { InputError } from './wordle/input-error.ts';
export type { Position, Row } from './wordle/position.ts';
