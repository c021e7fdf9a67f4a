export type { ReviewOptions } from './coach/review/review.ts';
export type {
  ExplainedReview,
  ExplainedRow,
  Finding,
  FindingKind,
  Lesson,
  OwnGame,
  Review,
  ReviewedRow,
} from './coach/review/types.ts';
export type { AnalyseOptions, Analysis, Candidate, Suggestion } from './coach/types.ts';
export type { Benchmark, BenchmarkOptions, Score } from './library/benchmark.ts';
export { benchmark, compare } from './library/benchmark.ts';
export type { GameScore, ReviewGamesOptions } from './library/games.ts';
export { reviewGames } from './library/games.ts';
export { readPicture } from './library/picture.ts';
export { analyse, difficulty, feedback, review, simulate, typicalGuesses } from './library/solver.ts';
export type { Pixels } from './picture/pixels.ts';
export type { BoardReading, Doubt } from './picture/types.ts';
export { getStrategy, registerStrategy, strategyNames } from './solver/strategies/registry.ts';
export type { Game, PlayOptions, SolverOptions, Strategy, Turn } from './solver/types.ts';
export { ACCEPTED_WORDS, CURATED_WORDS } from './solver/words/lists.ts';
export type { Difficulty } from './wording/difficulty.ts';
export type { Habit } from './wording/habits.ts';
export type { PastAnswer } from './wordle/dates.ts';
export type { Pattern } from './wordle/feedback.ts';
export { patternToString } from './wordle/feedback.ts';
export { InputError } from './wordle/input-error.ts';
export type { Position, Row } from './wordle/position.ts';
export type { WordLength } from './wordle/word.ts';
