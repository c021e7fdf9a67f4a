// Why a guess fell short. Each fault is a contrast: what it says of the word played is not true of the best guess.
import { traitsOf } from '../../solver/odds/traits.ts';
import { groupBy } from '../../solver/util.ts';
import { familiarity, isOffensive } from '../../solver/words/lists.ts';
import { percentInWords, whole } from '../../wording/numbers.ts';
import { feedback, patternToString } from '../../wordle/feedback.ts';
import { countLetter } from '../../wordle/word.ts';
import { type Choice, CLEARLY_FEWER, type Group, REAL_CHANCE, SHARED_PLACES } from './choice.ts';
import { brokenClues, capitalList, describeClues, wastesTile } from './clues.ts';
import type { Finding } from './types.ts';

/** A finding before its cost is added. `text` is one sentence. */
export interface Fault extends Omit<Finding, 'cost'> {
  /** A sentence on what would have done better. Like `text`, it names no word that is not on the board. */
  instead?: string;
}

/** The skill below which a fault is worth a word: the plainer the fault, the smaller the cost that it needs. */
export const WORTH_SAYING = { slip: 97, letters: 91, loose: 86 };

function ignoredClue(choice: Choice): Fault | undefined {
  const { broken, name, turn } = choice;
  const { best, played } = choice.comparison;
  if (broken.length === 0 || choice.isProbe) return undefined;
  const byBest = brokenClues(best.word, turn.rows);
  const own = broken.filter((clue) => !byBest.some(({ letter }) => letter === clue.letter));
  const repeated = turn.rows.findIndex(({ word }) => word === played.word);
  const why =
    repeated < 0 ? describeClues(own.length > 0 ? own : broken) : `row ${repeated + 1} had already tried it`;
  // The best guess may set the same clues aside, and is then better only as a test.
  let verdict =
    own.length > 0 ? 'overlooked a clue' : 'could not be the answer, and was no sharp test either';
  if (best.isCandidate) verdict = 'could not be the answer';
  return {
    kind: 'ignored-clue',
    text: `${name} ${verdict}: ${why}.`,
    tiles: broken.map(({ row, place }) => ({ row, place })),
  };
}

/** A word is unlikely when the likeliest is this many times likelier. */
const LONG_ODDS = 5;
/** While no word has this chance, a guess is for its letters, and its own odds hardly matter. */
const WORTH_AIMING = 0.05;
/** The SCOWL level from which a word is called rare. */
const RARE = 50;

/** What about a word itself makes it a long shot. */
function handicapOf(word: string): string | undefined {
  // The odds bar offensive words as they do these forms, but a player is not told that their word may offend.
  if (traitsOf(word).barred && !isOffensive(word)) {
    return `${word.endsWith('s') ? 'plurals and other -S forms' : 'past tenses in -ED'} are almost never the answer`;
  }
  return familiarity(word) >= RARE ? 'so rare a word is seldom the answer' : undefined;
}

function unlikelyWord(choice: Choice): Fault | undefined {
  const { best, played } = choice.comparison;
  const top = choice.candidates[0].probability;
  const isLongShot = (chance: number): boolean => chance * LONG_ODDS <= top;
  if (choice.broken.length > 0 || top < WORTH_AIMING || !isLongShot(played.probability)) return undefined;
  const isBestLikelier = !isLongShot(best.probability) && best.probability >= 2 * played.probability;
  if (!isBestLikelier && !choice.isBestSharper) return undefined;
  const handicap = played.isCandidate ? handicapOf(played.word) : 'it is not on Sidle’s list of answers';
  const odds = `its chance was ${percentInWords(played.probability)}, and the likeliest word’s ${percentInWords(top)}`;
  const why = handicap && handicap !== handicapOf(best.word) ? handicap : odds;
  let verdict = isBestLikelier
    ? 'fitted, but it was a long shot'
    : 'fitted, but it was a long shot and no sharp test either';
  if (choice.isWin) verdict = 'won, but it was a long shot';
  return { kind: 'unlikely-word', text: `${choice.name} ${verdict}: ${choice.isWin ? odds : why}.` };
}

/** Look-alikes with this share of the odds are a guess's likely result, and not a mere risk. */
const LIKELY_RESULT = 0.4;

/** Whether the words that give a guess these colours are look-alikes. */
function isAlike(colours: string): boolean {
  return countLetter(colours, 'g') >= SHARED_PLACES;
}

/**
 * How the best guess escapes the guess's look-alikes, if it does: it splits them up, or in hard mode it pins too
 * few letters to hold the player to their shape. Trading them for as many other look-alikes is no escape.
 */
function escapeFrom(choice: Choice, words: readonly string[]): 'splits' | 'stays free' | undefined {
  const { best, played } = choice.comparison;
  const isFewer = ({ length }: readonly string[]): boolean => length <= CLEARLY_FEWER * words.length;
  const others = choice.groupsOf(best.word).filter(({ colours }) => isAlike(colours));
  if (!others.every(({ likely }) => likely.length < words.length)) return undefined;
  const family = played.isCandidate ? [played.word, ...words] : words;
  const groups = groupBy(family, (word) => patternToString(feedback(best.word, word)));
  if ([...groups.values()].every(isFewer)) return 'splits';
  return choice.turn.hard && ![...groups.keys()].some(isAlike) ? 'stays free' : undefined;
}

/** Whether the guess's group is look-alikes that the best guess escapes: most of the words, or enough to lose by. */
function isTrap(choice: Choice, { colours, probability, likely }: Group): boolean {
  const { best, played } = choice.comparison;
  const canLose = best.winChance - played.winChance >= 0.005 && likely.length >= choice.turn.rowsLeft;
  const isMost = likely.length >= 3 && probability >= LIKELY_RESULT;
  return isAlike(colours) && (canLose || isMost) && escapeFrom(choice, likely) !== undefined;
}

/** Such as "4 likely words of the shape _OUND and only 3 rows to go". */
function plightOf(choice: Choice, { colours, likely }: Group): string {
  const shape = [...choice.name].map((letter, i) => (colours[i] === 'g' ? letter : '_')).join('');
  const rowsAfter = choice.turn.rowsLeft - 1;
  const short = ` and only ${rowsAfter === 1 ? 'one row' : `${rowsAfter} rows`} to go`;
  return `${whole(likely.length)} likely words of the shape ${shape}${likely.length > rowsAfter ? short : ''}`;
}

/** A trap that the real colours sprang, or else the risk of one that came off. */
function trap(choice: Choice): Fault | undefined {
  const { name, result, turn } = choice;
  const { best, played } = choice.comparison;
  if (turn.rowsLeft === 1 || (choice.broken.length > 0 && !choice.isProbe)) return undefined;
  const groups = choice.groupsOf(played.word);
  const real = groups.find(({ colours }) => colours === result.colours);
  // The count is the one that the row's own sentence gives.
  const left = real && { ...real, likely: [...result.likely] };
  if (left && real.likely.length > 1 && isTrap(choice, left)) {
    const other = best.isCandidate ? 'Another word that fitted' : 'A test of new letters';
    return {
      kind: 'trap',
      text: `${name} left you in a trap, with ${plightOf(choice, left)}.`,
      instead:
        escapeFrom(choice, left.likely) === 'splits'
          ? `${other} would have split them up.`
          : 'Hard mode then held you to that shape, where another word would have left room to test letters.',
    };
  }
  const [risked] = groups
    .filter((group) => group !== real && isTrap(choice, group))
    .sort((a, b) => b.likely.length - a.likely.length);
  if (!risked || 2 * result.likely.length > risked.likely.length) return undefined;
  const outcome = choice.isWin ? 'won' : 'worked out';
  return {
    kind: 'trap-risk',
    text: `${name} ${outcome}, but it was a gamble: it could have left you with ${plightOf(choice, risked)}.`,
  };
}

function needlessProbe(choice: Choice): Fault | undefined {
  const { best } = choice.comparison;
  if (!choice.isProbe || best.probability < REAL_CHANCE) return undefined;
  const state =
    choice.likely.size === 1
      ? `only one ${choice.candidates.length > 1 ? 'likely ' : ''}word was left`
      : `one word already had a chance of ${percentInWords(best.probability)}`;
  return {
    kind: 'needless-probe',
    text: `${choice.name} could only test letters, when it was time to go for the win: ${state}.`,
  };
}

/** A letter that fewer of the answers have is next to certain to be absent. */
const HOPELESS = 0.02;
/** And a letter that fewer of them have twice is not worth a second tile. */
const SELDOM = 0.25;

function repeatsIn(word: string): string[] {
  return [...new Set(word)].filter((letter) => countLetter(word, letter) > 1);
}

function tilesOn(letters: readonly string[]): string {
  return `${letters.length > 1 ? 'tiles' : 'a tile'} on ${capitalList(letters)}`;
}

/** The plainest way in which the guess wasted a tile and the best guess did not. */
function deadLetters(choice: Choice): Fault | undefined {
  const { best, played } = choice.comparison;
  if (!choice.isBestSharper || choice.isWin) return undefined;
  const wastes: ((word: string) => string | false)[] = [
    (word) => {
      const clues = brokenClues(word, choice.turn.rows).filter(wastesTile);
      return clues.length > 0 && `asked what you already knew: ${describeClues(clues)}`;
    },
    (word) => {
      const letters = choice.newLettersOf(word).filter((letter) => choice.shareOf(letter) < HOPELESS);
      const inAny = [...choice.likely].some((each) => letters.some((letter) => each.includes(letter)));
      return (
        letters.length > 0 &&
        `spent ${tilesOn(letters)}, which ${inAny ? 'hardly any' : 'none'} of the likely words had`
      );
    },
    (word) => {
      const letters = repeatsIn(word).filter(
        (letter) => word === best.word || choice.shareOf(letter, 2) < SELDOM,
      );
      const fresh = choice.newLettersOf(best.word).length > choice.newLettersOf(played.word).length;
      return (
        fresh &&
        letters.length > 0 &&
        `repeated ${capitalList(letters)}, where a new letter would have told you more`
      );
    },
  ];
  const waste = wastes.map((of) => !of(best.word) && of(played.word)).find(Boolean);
  return waste ? { kind: 'dead-letters', text: `${choice.name} ${waste}.` } : undefined;
}

/** An opener's letter is uncommon when fewer of the answers have it. */
const UNCOMMON = 0.15;

function weakOpener(choice: Choice): Fault {
  const { best, played } = choice.comparison;
  const flaws: ((word: string) => string | false)[] = [
    (word) =>
      new Set(word.match(/[aeiou]/g)).size >= 4 &&
      'finds the vowels, but it is the consonants that tell words apart',
    (word) =>
      new Set(word).size < word.length &&
      `repeats ${capitalList(repeatsIn(word))}, so it tests only ${new Set(word).size} different letters`,
    (word) => {
      const letters = [...new Set(word)].filter((letter) => choice.shareOf(letter) < UNCOMMON);
      return letters.length > 0 && `spends ${tilesOn(letters)}, which few answers have`;
    },
  ];
  const flaw = flaws.map((of) => !of(best.word) && of(played.word)).find(Boolean);
  const text = flaw || 'tends to leave you more to do than the best openers do';
  return { kind: 'weak-opener', text: `${choice.name} ${text}.` };
}

/** The guess can leave clearly more words than the best one can. The sentence starts from what it did leave. */
function widerWorstCase(choice: Choice): Fault | undefined {
  const { name, likely, result } = choice;
  const [most, mostByBest] = [choice.comparison.played, choice.comparison.best].map(({ word }) =>
    choice.mostLeftBy(word),
  );
  if (!choice.isBestSharper || mostByBest > CLEARLY_FEWER * most || most < 2) return undefined;
  const words = `${most === likely.size ? 'all' : `${whole(most)} of the`} ${whole(likely.size)} likely words`;
  let lead = 'was not the sharpest test: it could have left';
  if (choice.isWin) lead = 'won, but a miss could have left';
  else if (result.likely.length === most) lead = 'was not the sharpest test: it left';
  else if (4 * result.likely.length <= most) lead = 'worked out well, but it could have left';
  return {
    kind: 'weak-split',
    text: `${name} ${lead} ${words}.`,
    instead: `Another word would have ${mostByBest > 1 ? `left ${whole(mostByBest)} at worst` : 'told them all apart'}.`,
  };
}

/** For a guess with no fault that has a name: it was less likely to be the answer, or it told less. */
function lesserWord(choice: Choice): Fault {
  const { best, played } = choice.comparison;
  const { name, isWin } = choice;
  const [chance, bestChance] = [played, best].map(({ probability }) => percentInWords(probability));
  const isLikelier = best.probability >= REAL_CHANCE && best.probability > 1.1 * played.probability;
  // On the last row nothing but the odds can make one word better than another.
  if (choice.turn.rowsLeft === 1 || (played.isCandidate && isLikelier)) {
    const odds = chance === bestChance ? '' : `: ${bestChance} against ${chance}`;
    return {
      kind: 'unlikely-word',
      text: `${name} ${isWin ? 'won' : 'fitted'}, but another word was likelier${odds}.`,
    };
  }
  if (!played.isCandidate && best.isCandidate && !choice.isBestSharper) {
    return {
      kind: 'needless-probe',
      text: `${name} could not be the answer, and a word that fitted would have told you about as much.`,
    };
  }
  const left = choice.isBestSharper ? 'more words' : 'a harder choice';
  const lead = isWin ? 'won, but a miss with it' : 'was not quite the sharpest test: it';
  return { kind: 'weak-split', text: `${name} ${lead} tends to leave ${left} than Sidle’s word does.` };
}

/** The faults that are worth a word at this skill, the weightiest first. A sound guess has none. */
export function faultsOf(choice: Choice, skill: number): Fault[] {
  if (skill >= WORTH_SAYING.slip) return [];
  if (choice.turn.rows.length === 0) return skill < WORTH_SAYING.letters ? [weakOpener(choice)] : [];
  const slips = [ignoredClue, unlikelyWord, trap, needlessProbe].flatMap((find) => find(choice) ?? []);
  if (slips.length > 0 || skill >= WORTH_SAYING.letters) return slips;
  const letters = deadLetters(choice);
  if (letters) return [letters];
  return skill < WORTH_SAYING.loose ? [widerWorstCase(choice) ?? lesserWord(choice)] : [];
}
