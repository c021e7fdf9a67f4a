// What the views and the command line say about a board and a guess.
import { MAX_ROWS, type Position } from '../wordle/position.ts';
import { ORDINALS, WORD_LENGTH } from '../wordle/word.ts';
import { counted, isCertain, listed, percent, ROUNDING, timesInHundred } from './numbers.ts';

/** Said of a word that the bundled list lacks, while the game's own list is not known. */
export const UNLISTED = "not in Sidle's list, though the game may take it";

export const NO_CLUE = 'Sidle has no clue for this board, but it can show a letter.';

export const NO_MEANING = "Sidle's dictionary has no meaning for this word.";

/** Such as "It starts with R.", where `place` counts from 1. "It" is the word of the clue, if there was one. */
export function letterSentence(
  { place, letter }: { place: number; letter: string },
  hasClue: boolean,
): string {
  const [subject, shown] = [hasClue ? 'It' : 'One word that fits', letter.toUpperCase()];
  if (place === 1) return `${subject} starts with ${shown}.`;
  if (place === WORD_LENGTH) return `${subject} ends in ${shown}.`;
  return `${subject} has ${shown} as its ${ORDINALS[place - 1]} letter.`;
}

/** "Should" marks a figure that was not proven. */
function wins(chance: number, isProven: boolean): string {
  if (isCertain(chance)) return isProven ? 'always wins' : 'should always win';
  return `${isProven ? 'wins' : 'should win'} ${timesInHundred(chance)}`;
}

/** A smaller chance of losing than this would change nobody's guess. */
const RISK_THAT_MATTERS = 0.01;

/** What to expect after playing a word. It speaks of winning only when that is in doubt. */
export function outlook(
  { expectedGuesses, winChance }: { expectedGuesses: number; winChance: number },
  isProven: boolean,
): string {
  const guesses = expectedGuesses < 1.005 ? '1 guess' : `${expectedGuesses.toFixed(2)} guesses`;
  const isRisky = 1 - winChance >= RISK_THAT_MATTERS - ROUNDING;
  return `${isProven ? '' : 'About '}${guesses} to go${isRisky ? `, ${wins(winChance, isProven)}` : ''}`;
}

/** Why a word is worth playing, in one line. */
export function merit(guess: { isCandidate: boolean; probability: number; expectedLeft: number }): string {
  const { isCandidate, probability, expectedLeft } = guess;
  if (isCandidate && isCertain(probability)) return 'The only word that fits';
  const left = `leaves about ${counted(Math.max(1, Math.round(expectedLeft)), 'word')}`;
  if (!isCandidate) return `Not the answer, but ${left}`;
  return `${probability < 0.01 ? 'Could be' : `${percent(probability)} to be`} the answer, ${left}`;
}

/** The figures of the coach's `Trap` that its sentences use. */
interface TrapFigures {
  shape: string;
  size: number;
  loseChance: number;
  probeLeaves?: number;
}

/** The shape may hold letters that the board does not, so it is named only to a player who sees words. */
export function trapSentence({ shape, size, loseChance }: TrapFigures, namesShape: boolean): string {
  const letters = /_.*_/.test(shape) ? 'one or two letters' : 'only one letter';
  const words = namesShape ? `words fit ${shape.toUpperCase()}` : `possible words differ by ${letters}`;
  return `${size} ${words}. Trying one word after another loses ${timesInHundred(loseChance)}.`;
}

export function trapInBrief({ size }: TrapFigures, { rows }: Position): string {
  return `Trap: ${size} look-alike words fit, and ${MAX_ROWS - rows.length} rows are left.`;
}

/** What follows the name of a trap's safer word. It "separates" the words only if no two get the same colours. */
export function wayOut(
  { size, probeLeaves = size }: TrapFigures,
  winChance: number,
  isProven: boolean,
): string {
  let effect = `is safer, though it may leave ${probeLeaves === size ? 'all' : probeLeaves} of them`;
  if (probeLeaves <= size / 2) effect = `narrows them to ${probeLeaves} at most`;
  return `${probeLeaves === 1 ? 'separates them' : effect}. Playing it ${wins(winChance, isProven)}.`;
}

/** Names the rows, counted from 1, whose colours the answer would not give. */
export function wrongRowsSentence(wrong: readonly { row: number }[], answer: string): string {
  const numbers = listed(wrong.map(({ row }) => row));
  return `${wrong.length > 1 ? `Rows ${numbers} do` : `Row ${numbers} does`} not fit ${answer.toUpperCase()}`;
}

/** What comes before the word that is best when obscure ones are allowed. */
export function strictLead(isProven: boolean, isSame: boolean): string {
  const is = `${isProven ? 'is' : 'found is'}${isSame ? ' still' : ''}`;
  return `With obscure words allowed on every row, the best guess ${is}`;
}
