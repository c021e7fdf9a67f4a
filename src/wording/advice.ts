// What the views and the command line say about a board and a guess.
import { MAX_ROWS, type Position } from '../wordle/position.ts';
import {
  counted,
  guessesInGames,
  isCertain,
  listed,
  percentInWords,
  ROUNDING,
  timesInHundred,
  whole,
} from './numbers.ts';

/** Said of a word that the bundled list lacks, while the game's own list is not known. */
export const UNLISTED = "not in Sidle's list, though the game may take it";

/** The doubt about a picture that may have been cut off at the top. */
export const TOP_UNSEEN = 'Sidle cannot see all six rows, so one may be missing above row 1.';

export const NO_CLUE = 'Sidle has no clue for this board, but it can show a letter.';

export const NO_MORE_CLUES = 'Sidle has no more clues for this board.';

export const NO_MEANING = "Sidle's dictionary has no meaning for this word.";

/** "Should" marks a figure that was not proven. */
function wins(chance: number, isProven: boolean): string {
  if (isCertain(chance)) return isProven ? 'always wins' : 'should always win';
  return `${isProven ? 'wins' : 'should win'} ${timesInHundred(chance)}`;
}

/** A smaller chance of losing than this would change nobody's guess. */
const RISK_THAT_MATTERS = 0.01;

/** An average this close to a whole number of guesses is told as that number. */
const NEARLY_WHOLE = 0.2;

interface Prospects {
  expectedGuesses: number;
  winChance: number;
}

/** What to expect from playing a word. It speaks of winning only when that is in doubt. */
export function outlook({ expectedGuesses, winChance }: Prospects): string {
  const isRisky = 1 - winChance >= RISK_THAT_MATTERS - ROUNDING;
  const chance = `Your chance of winning: ${percentInWords(winChance)}`;
  const [fewest, most] = [
    Math.floor(expectedGuesses + NEARLY_WHOLE),
    Math.ceil(expectedGuesses - NEARLY_WHOLE),
  ];
  if (most === 1) return isRisky ? chance : 'This one should win it';
  const guesses = fewest === most ? `about ${most}` : `${fewest} or ${most}`;
  return `Expect ${guesses} more guesses, counting this one${isRisky ? `. ${chance}` : ''}`;
}

/** How a guess splits some words. */
interface SplitFigures {
  probability: number;
  largestBucket: number;
  expectedLeft: number;
}

/** The figures of the coach's `Suggestion` that `merit` uses. */
interface GuessFigures extends SplitFigures {
  isCandidate: boolean;
  amongLikely?: SplitFigures & { count: number };
}

/** What a guess that misses does for the likely words, of which there are several. */
function effectOf(guess: GuessFigures): string {
  const { amongLikely } = guess;
  const { probability, largestBucket, expectedLeft } = amongLikely ?? guess;
  if (largestBucket > 1) {
    const [left, noun] = [Math.round(expectedLeft / (1 - probability)), amongLikely ? 'likely word' : 'word'];
    return left === 1 ? `usually leaves one ${noun}` : `leaves about ${counted(left, noun)}`;
  }
  if (!amongLikely) return 'tells all the words apart';
  return `tells ${amongLikely.count === 2 ? 'the two' : `all ${whole(amongLikely.count)}`} likely words apart`;
}

/** Why a word is worth playing, in one line. */
export function merit(
  guess: GuessFigures,
  { count, position }: { count: number; position: Position },
): string {
  const { isCandidate, probability, amongLikely } = guess;
  if (isCandidate && isCertain(probability)) return 'The only word that fits';
  const chance = `(${percentInWords(probability)})`;
  // With one word left, or on the last row, there is nothing for a guess to find out.
  const isLastRow = position.rows.length === MAX_ROWS - 1;
  if (!isCandidate && (count === 1 || isLastRow)) return 'Not the answer';
  if (amongLikely?.count === 1) {
    if (!isCandidate) return 'A test, not the answer';
    return `${amongLikely.probability > 0 ? 'The one likely word' : 'A long shot'} ${chance}`;
  }
  if (isLastRow) return `Could be the answer ${chance}`;
  if (!isCandidate) return `A test, not the answer: it ${effectOf(guess)}`;
  const link = (amongLikely ?? guess).largestBucket > 1 ? '; if not, it' : ', and';
  return `Could be the answer${probability < 0.01 ? '' : ` ${chance}`}${link} ${effectOf(guess)}`;
}

/** The figures cannot tell apart two guesses that are closer than this, in guesses a game. */
const TOO_CLOSE = 0.02;

/** Such as "your chance of winning from 97% to 64%". */
export function lostChance(from: Prospects, to: Prospects): string {
  return `your chance of winning from ${percentInWords(from.winChance)} to ${percentInWords(to.winChance)}`;
}

/** How the player's own word compares with the best guess, which it does not name. */
export function comparison(tried: Prospects & { word: string }, best: Prospects & { word: string }): string {
  if (tried.word === best.word) return 'It is the top pick.';
  const extra = tried.expectedGuesses - best.expectedGuesses;
  const risk = best.winChance - tried.winChance;
  if (risk >= RISK_THAT_MATTERS - ROUNDING)
    return `It is riskier than the top pick: it cuts ${lostChance(best, tried)}.`;
  if (risk <= -RISK_THAT_MATTERS) return 'It looks safer than the top pick.';
  if (extra >= TOO_CLOSE) return `Next to the top pick, it would cost you ${guessesInGames(extra)}.`;
  if (extra > -TOO_CLOSE) return 'It is about as good as the top pick.';
  return risk > ROUNDING
    ? 'It looks quicker than the top pick, but a shade riskier.'
    : 'It looks quicker than the top pick.';
}

/** Such as "9 likely words, 148 possible", or "5 words left" where all are likely. */
export function wordsLeftPhrase({ count, likelyCount }: { count: number; likelyCount: number }): string {
  if (likelyCount === count) return `${counted(count, 'word')} left`;
  return `${counted(likelyCount, 'likely word')}, ${whole(count)} possible`;
}

/** The figures of the coach's `Trap` that its sentences use. */
interface TrapFigures {
  shape: string;
  size: number;
  loseChance: number;
  probeLeaves?: number;
  amongLikely?: { size: number; probeLeaves?: number };
}

function lookAlikes({ size, amongLikely }: TrapFigures): string {
  return amongLikely ? `${amongLikely.size} likely words` : `${size} words`;
}

/** The shape may hold letters that the board does not, so it is named only to a player who sees words. */
export function trapSentence(trap: TrapFigures, namesShape: boolean): string {
  const { shape, loseChance } = trap;
  const letters = /_.*_/.test(shape) ? 'one or two letters' : 'only one letter';
  const alike = namesShape ? `fit ${shape.toUpperCase()}` : `differ by ${letters}`;
  return `${lookAlikes(trap)} ${alike}. Trying one word after another loses ${timesInHundred(loseChance)}.`;
}

/** What to do about a trap, for a player who sees no word. */
export function trapAdvice({ probeLeaves }: TrapFigures): string {
  return probeLeaves === undefined ? '' : 'A word that tests several of their letters is safer.';
}

export function trapInBrief(trap: TrapFigures, { rows }: Position): string {
  return `Trap: ${lookAlikes(trap)} look alike, and ${MAX_ROWS - rows.length} rows are left.`;
}

/** What follows the name of a trap's safer word. It "separates" the words only if no two get the same colours. */
export function wayOut(trap: TrapFigures, winChance: number, isProven: boolean): string {
  const { size, probeLeaves = size } = trap.amongLikely ?? trap;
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
