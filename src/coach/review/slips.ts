// How a guess goes against each habit's tip. A rule sees the board and the words that fit, never the answer.
import {
  howWellKnown,
  isCrude,
  isCurated,
  isEveryday,
  isInflected,
  WELL_KNOWN,
} from '../../solver/words/lists.ts';
import type { Habit } from '../../wording/habits.ts';
import { counted, percentInWords } from '../../wording/numbers.ts';
import { feedback } from '../../wordle/feedback.ts';
import { countLetter, isVowel } from '../../wordle/word.ts';
import { type BrokenClue, brokenClues, capitalList, describeClues } from '../explain.ts';
import { isAlike, type Left, type Situation } from './choice.ts';
import type { FindingKind } from './types.ts';

export interface Slip {
  kind: FindingKind;
  /** What the guess did, to follow its name. It names no other word. */
  text: string;
  /** The same, cut down to what a better word does otherwise. */
  textBeside?(better: string): string;
  /** Whether another word does as the tip says. */
  follows(word: string): boolean;
}

type Rule = (at: Situation, guess: string) => Slip | false;

/** With more likely words than this, a guess is for its letters. With no more, a player can list them. */
const FEW = 8;
/** A word is a long shot when the likeliest, which has 5% or more, is five times as likely. */
const [WORTH_AIMING, LONG_ODDS] = [0.05, 5];
/** Look-alikes with these shares of the odds are a guess's likely result, and a risk worth naming. */
const [LIKELY_RESULT, REAL_RISK] = [0.3, 0.08];
/** A player has overlooked a kind of word when such words hold this share of the odds. */
const MOST_ODDS = 0.8;

/** The commonest consonants of the answers. */
const COMMON = 'rtlsnc';
export const DOUBLE = /(.).*\1/;
const isForLetters = ({ likely, turn }: Situation): boolean => likely.length > FEW && turn.rowsLeft > 1;
const likelyWords = ({ likely }: Situation): string => counted(likely.length, 'likely word');

/** The letters that the board has shown to be in the answer. */
function foundIn({ turn }: Situation): string[] {
  const shown = turn.rows.flatMap(({ word, colours }) => [...word].filter((_, i) => colours[i] !== 'x'));
  return [...new Set(shown)];
}

function brokenBy({ turn }: Situation, word: string, kinds = /./): BrokenClue[] {
  return brokenClues(word, turn.rows).filter(({ kind }) => kinds.test(kind));
}

/** Whether the guess sets most of the known letters aside for new ones, and so was not meant to fit. */
function isTest(at: Situation, guess: string): boolean {
  const setsAside = 2 * brokenBy(at, guess, /green|yellow/).length > foundIn(at).length;
  return setsAside && at.turn.rowsLeft > 1 && at.newLettersOf(guess).length > 1;
}

function isLongShot(at: Situation, guess: string): boolean {
  const top = at.candidates[0].probability;
  return top >= WORTH_AIMING && LONG_ODDS * at.chanceThat((word) => word === guess) <= top;
}

/** A try at the answer that did not fit or hardly could be it, while the odds were on words with some trait. */
function overlooked(at: Situation, guess: string, trait: string, pattern: RegExp): Slip | false {
  const isOn = at.likely.length <= FEW && at.chanceThat((word) => pattern.test(word)) >= MOST_ODDS;
  if (!isOn || pattern.test(guess) || !isLongShot(at, guess) || isTest(at, guess)) return false;
  const clues = brokenBy(at, guess);
  const miss = clues.length > 0 ? `could not be the answer: ${describeClues(clues)}` : 'was a long shot';
  return {
    kind: clues.length > 0 ? 'ignored-clue' : 'unlikely-word',
    text: `${miss}. A word with ${trait} was far likelier`,
    follows: (word) => pattern.test(word) && at.likely.includes(word),
  };
}

function longShot(at: Situation, guess: string, why: string): Slip | false {
  if (brokenBy(at, guess).length > 0 || !isLongShot(at, guess)) return false;
  return {
    kind: 'unlikely-word',
    text: `fitted, but ${why}: its chance was ${percentInWords(at.chanceThat((word) => word === guess))}`,
    follows: (word) => at.likely.includes(word) && isEveryday(word) && !isLongShot(at, word),
  };
}

/** The look-alikes that a miss with the guess may well leave, or that would outnumber the rows. */
export function lookAlikesOf(at: Situation, guess: string): Left | undefined {
  const { rowsLeft } = at.turn;
  return at.groupsOf(guess).find(({ colours, probability, likely }) => {
    const isMost = probability >= LIKELY_RESULT && likely.length + Number(at.likely.includes(guess)) >= 3;
    const canLose = probability >= REAL_RISK && likely.length >= rowsLeft;
    return rowsLeft > 1 && isAlike(colours) && (isMost || canLose);
  });
}

/** Such as "in a trap, with 4 likely words of the shape _OUND and only 3 rows to go". */
export function plightOf({ turn }: Situation, guess: string, { colours, likely }: Left): string {
  const shape = [...guess].map((letter, i) => (colours[i] === 'g' ? letter : '_')).join('');
  const rows = turn.rowsLeft === 2 ? 'one row' : `${turn.rowsLeft - 1} rows`;
  const words = `${likely.length} likely words of the shape ${shape.toUpperCase()}`;
  const short = likely.length >= turn.rowsLeft ? ` and only ${rows} to go` : '';
  return `${likely.length > 2 ? 'in a trap, ' : ''}with ${words}${short}`;
}

/** The plainest slips come first, since a row is put down to the first one that explains it. */
export const RULES: Record<Habit, Rule> = {
  'needless-probe': (at, guess) =>
    at.likely.length <= 3 &&
    isTest(at, guess) && {
      kind: 'needless-probe',
      text: `could only test letters, with just ${likelyWords(at)} left`,
      follows: (word) => at.likely.includes(word),
    },
  // Only the daily game is known to avoid them.
  plural: (at, guess) =>
    !at.turn.setup.lexicon.custom &&
    isInflected(guess) &&
    !isCurated(guess) &&
    longShot(at, guess, `answers seldom end in an added -${guess.endsWith('s') ? 'S' : 'ED'}`),
  'missed-y': (at, guess) =>
    at.newLettersOf('aeiou').length <= 2 &&
    at.newLettersOf('y').length > 0 &&
    overlooked(at, guess, 'a Y', /y/),
  'missed-double': (at, guess) => overlooked(at, guess, 'a repeated letter', DOUBLE),
  'unmoved-letter'(at, guess) {
    const clue = brokenBy(at, guess, /misplaced/).find((it) => countLetter(guess, it.letter) === it.times);
    if (!clue) return false;
    return {
      kind: 'ignored-clue',
      text: `kept ${capitalList([clue.letter])} where it could not be: ${describeClues([clue])}`,
      follows: (word) => word.includes(clue.letter) && brokenBy(at, word, /misplaced/).length === 0,
    };
  },
  'ignored-clue'(at, guess) {
    // A test may leave known letters out, but it gains nothing from one that is ruled out.
    const isTry = !isTest(at, guess) && at.likely.length <= 2 * FEW;
    const clues = brokenBy(at, guess, isTry ? /./ : /absent/);
    if (clues.length === 0) return false;
    return {
      kind: 'ignored-clue',
      text: `${isTry ? 'could not be the answer' : 'wasted a tile'}: ${describeClues(clues)}`,
      follows: (word) => (isTry ? at.likely.includes(word) : brokenBy(at, word, /absent/).length === 0),
    };
  },
  'rare-word': (at, guess) =>
    howWellKnown(guess) < WELL_KNOWN &&
    !isCurated(guess) &&
    !isCrude(guess) &&
    longShot(at, guess, 'so rare a word is seldom the answer'),
  trap(at, guess) {
    const group = lookAlikesOf(at, guess);
    if (!group) return false;
    const [{ length }, most] = [group.likely, at.mostLeftBy(guess)];
    const splits = (word: string): number => new Set(group.likely.map((each) => feedback(word, each))).size;
    return {
      kind: 'trap-risk',
      text: `could have left you ${plightOf(at, guess, group)}`,
      follows: (word) => splits(word) >= Math.min(length, 3) && at.mostLeftBy(word) < most,
    };
  },
  'early-double'(at, guess) {
    const letter = DOUBLE.exec(guess)?.[1];
    if (!letter || !isForLetters(at)) return false;
    return {
      kind: 'dead-letters',
      text: `spent a second tile on ${capitalList([letter])}, while ${likelyWords(at)} were left`,
      follows: (word) => !DOUBLE.test(word) && at.newLettersOf(word).length > at.newLettersOf(guess).length,
    };
  },
  'known-letters'(at, guess) {
    const fresh = at.newLettersOf(guess).length;
    const known = foundIn(at).filter((letter) => guess.includes(letter));
    if (at.turn.hard || !isForLetters(at) || known.length < 2) return false;
    return {
      kind: 'dead-letters',
      text: `played ${capitalList(known)} again, so it tested only ${counted(fresh, 'new letter')} while ${likelyWords(at)} were left`,
      follows: (word) => at.testedBy(word).length > Math.max(fresh, 3),
    };
  },
  'extra-vowels'(at, guess) {
    const consonantsIn = (word: string): number => at.testedBy(word).filter((each) => !isVowel(each)).length;
    const [found, spent] = [foundIn(at).filter(isVowel), at.newLettersOf(guess).filter(isVowel)];
    if (!isForLetters(at) || found.length * spent.length < 2) return false;
    return {
      kind: 'weak-split',
      text: `went on to test ${capitalList(spent)}, when you had already found ${capitalList(found)}`,
      follows: (word) =>
        consonantsIn(word) > 2 && at.newLettersOf(word).filter(isVowel).length < spent.length,
    };
  },
  'close-call'(at, guess) {
    const most = at.mostLeftBy(guess);
    if (at.turn.rowsLeft === 1 || at.likely.length > 2 * FEW || most < 2) return false;
    return {
      kind: 'weak-split',
      text: `could leave you choosing ${most > 2 ? 'among' : 'between'} ${most} of the ${likelyWords(at)}`,
      follows: (word) => at.mostLeftBy(word) <= 0.7 * most,
    };
  },
  'rare-letters'(at, guess) {
    const commonIn = (word: string): string[] => at.testedBy(word).filter((each) => COMMON.includes(each));
    const missed = commonIn(COMMON).filter((each) => !guess.includes(each));
    const most = Math.max(...missed.map((letter) => at.shareOf(letter)));
    const rare = at
      .newLettersOf(guess)
      .filter((it) => !`aeiou${COMMON}`.includes(it) && at.shareOf(it) < 0.8 * most);
    if (!isForLetters(at) || rare.length === 0) return false;
    const contrast = (spent: string[], skipped: string[]): string =>
      `tested ${capitalList(spent)}, while the commoner ${capitalList(skipped)} ${skipped.length > 1 ? 'were' : 'was'} still untried`;
    return {
      kind: 'dead-letters',
      text: contrast(rare, missed),
      textBeside: (better) =>
        contrast(
          rare.filter((letter) => !better.includes(letter)),
          missed.filter((letter) => better.includes(letter)),
        ),
      follows: (word) =>
        commonIn(word).length > commonIn(guess).length && !rare.every((letter) => word.includes(letter)),
    };
  },
};
