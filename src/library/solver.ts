import { analyse as analysePosition } from '../coach/analyse.ts';
import { difficultyOf } from '../coach/difficulty/difficulty.ts';
import { type ReviewOptions, review as reviewPosition } from '../coach/review/review.ts';
import type { ExplainedReview } from '../coach/review/types.ts';
import type { AnalyseOptions, Analysis } from '../coach/types.ts';
import { simulate as playGame } from '../solver/play.ts';
import type { Game, PlayOptions } from '../solver/types.ts';
import type { Difficulty } from '../wording/difficulty.ts';
import { feedback as colour, type Pattern } from '../wordle/feedback.ts';
import { lengthOf, type Position } from '../wordle/position.ts';
import { DAILY_LENGTH, type WordLength } from '../wordle/word.ts';
import { cluesFor } from './data.ts';
import { checkOptions, checkPosition, checkWord } from './input.ts';

/** The colours that the game gives `guess` when the answer is `answer`; `patternToString` spells them. */
export function feedback(guess: string, answer: string): Pattern {
  const word = checkWord(guess);
  return colour(word, checkWord(answer, word.length as WordLength));
}

/** The words that are left in a position, and what to play next. */
export function analyse(position: Position, options: AnalyseOptions & PlayOptions = {}): Analysis {
  const checked = checkOptions(options);
  const board = checkPosition(position, checked);
  return analysePosition(board, checked, cluesFor(lengthOf(board)));
}

/** Plays one game, always taking the first suggestion. */
export function simulate(answer: string, options: PlayOptions = {}): Game {
  return playGame(checkWord(answer), checkOptions(options));
}

/** The skill and the luck of each row, why it fell short, the game's lesson and Sidle's own game. */
export function review(position: Position, options: ReviewOptions & PlayOptions = {}): ExplainedReview {
  const checked = checkOptions(options);
  return reviewPosition(checkPosition(position, checked), checked);
}

/** An estimate of how players fare when `answer` is the daily game's word. */
export const difficulty = (answer: string): Difficulty => difficultyOf(checkWord(answer, DAILY_LENGTH));

/** The guesses that they take on average, a loss counting 7. */
export const typicalGuesses = (answer: string): number => difficulty(answer).typicalGuesses;
