import { traitsOf } from '../../solver/odds/traits.ts';
import { familiarity, isOffensive } from '../../solver/words/lists.ts';
import { percentInWords, whole } from '../../wording/numbers.ts';
import { countLetter } from '../../wordle/word.ts';
import { type Choice, REAL_CHANCE, SHARED_PLACES } from './choice.ts';
import { describeClues, letterList, wastesTile } from './clues.ts';
import type { ExplainedRow, Finding } from './types.ts';

type Reason = Omit<Finding, 'cost'>;
type Price = Pick<ExplainedRow, 'skill' | 'cost' | 'risk'>;

/** The skill below which a fault is worth a word: the plainer the fault, the smaller the cost that it needs. */
const WORTH_SAYING = { slip: 97, letters: 91, loose: 86 };

function ignoredClue(choice: Choice): Reason | undefined {
  const { broken, name, turn } = choice;
  if (broken.length === 0 || choice.isProbe) return undefined;
  const repeated = turn.rows.findIndex(({ word }) => word === choice.comparison.played.word);
  const why = repeated < 0 ? describeClues(broken, turn.rows) : `Row ${repeated + 1} had already tried it.`;
  return {
    kind: 'ignored-clue',
    text: `${name} could not be the answer. ${why}`,
    tiles: broken.map(({ row, place }) => ({ row, place })),
  };
}

/** A word is unlikely when the likeliest is this many times likelier. */
const LONG_ODDS = 5;
/** While no word has this chance, a guess is for its letters, and its own odds hardly matter. */
const WORTH_AIMING = 0.05;
/** The SCOWL level from which a word is called rare. */
const RARE = 50;

function whyUnlikely(word: string): string {
  if (isOffensive(word)) return 'a word that may offend is almost never the answer';
  if (traitsOf(word).barred) {
    return `${word.endsWith('s') ? 'a plural or other -S form' : 'a past tense in -ED'} is almost never the answer`;
  }
  return familiarity(word) >= RARE ? 'so rare a word is seldom the answer' : 'it was a long shot';
}

function unlikelyWord(choice: Choice): Reason | undefined {
  const { played } = choice.comparison;
  const top = choice.candidates[0].probability;
  if (choice.broken.length > 0 || top < WORTH_AIMING || played.probability * LONG_ODDS > top)
    return undefined;
  const odds = `Its chance was ${percentInWords(played.probability)}, and the likeliest word's ${percentInWords(top)}.`;
  const why = played.isCandidate
    ? `${whyUnlikely(played.word)}. ${odds}`
    : 'it is not on Sidle’s list of answers.';
  return { kind: 'unlikely-word', text: `${choice.name} fitted every clue, but ${why}` };
}

/** A heap with this share of the odds is the guess's likely result, and not a mere risk. */
const LIKELY_HEAP = 0.4;

/** The guess left look-alikes in a heap that the best guess breaks up: most of the words, or enough to lose by. */
function trap(choice: Choice): Reason | undefined {
  const { best, played } = choice.comparison;
  const rowsAfter = choice.turn.rowsLeft - 1;
  if (rowsAfter === 0 || (choice.broken.length > 0 && !choice.isProbe)) return undefined;
  const risk = best.winChance - played.winChance;
  const [heap] = choice
    .groupsOf(played.word)
    .filter(({ colours }) => countLetter(colours, 'g') >= SHARED_PLACES)
    .filter(
      ({ likely, probability }) =>
        (risk >= 0.005 && likely > rowsAfter) || (likely >= 3 && probability >= LIKELY_HEAP),
    )
    .sort((a, b) => b.likely - a.likely);
  if (!heap) return undefined;
  const shape = [...played.word].map((letter, i) => (heap.colours[i] === 'g' ? letter : '_')).join('');
  const pattern = new RegExp(shape.replaceAll('_', '.'));
  const rowsInIt = choice.turn.rows.filter(({ word }) => pattern.test(word)).length;
  const entered = rowsInIt > 0 || heap.probability >= LIKELY_HEAP ? 'walked into' : 'risked';
  const rows = rowsAfter === 1 ? 'one row' : `${rowsAfter} rows`;
  const short = heap.likely > rowsAfter ? `, with only ${rows} to go` : '';
  const words = `${whole(heap.likely)} likely words of the shape ${shape.toUpperCase()}`;
  return {
    kind: 'trap',
    text: `${choice.name} ${rowsInIt > 1 ? 'stayed in' : entered} a trap: it could not tell ${words} apart${short}.`,
  };
}

function probeFor(choice: Choice, why: string): Reason {
  const clue = describeClues(choice.broken.slice(0, 1), choice.turn.rows);
  return { kind: 'needless-probe', text: `${choice.name} could not be the answer, ${why}. ${clue}`.trim() };
}

function needlessProbe(choice: Choice): Reason | undefined {
  const { best } = choice.comparison;
  if (!choice.isProbe || best.probability < REAL_CHANCE) return undefined;
  const { size } = choice.likely;
  const state =
    size === 1
      ? `only one ${choice.candidates.length > 1 ? 'likely ' : ''}word was left`
      : `one word had a chance of ${percentInWords(best.probability)}`;
  return probeFor(choice, `and it was time to go for the win: ${state}`);
}

/** A letter that fewer of the answers have is next to certain to be absent. */
const HOPELESS = 0.02;
/** And a letter that fewer of them have twice is not worth a second tile. */
const SELDOM = 0.25;

function deadLetters(choice: Choice): Reason | undefined {
  const { word } = choice.comparison.played;
  const { rows, rowsLeft } = choice.turn;
  if (rowsLeft === 1 || choice.likely.size <= 2) return undefined;
  const wasted = choice.isProbe ? choice.broken.filter(wastesTile) : [];
  const fresh = choice.newLettersOf(word);
  const hopeless = fresh.filter((letter) => choice.shareOf(letter) < HOPELESS);
  const isSeldomTwice = (letter: string): boolean => choice.shareOf(letter, 2) < SELDOM;
  const twice = [...new Set(word)].filter(
    (letter) =>
      countLetter(word, letter) > 1 &&
      isSeldomTwice(letter) &&
      !hopeless.includes(letter) &&
      !wasted.some((clue) => clue.letter === letter),
  );
  const facts = [
    wasted.length > 0 && describeClues(wasted, rows),
    hopeless.length > 0 &&
      `${letterList(hopeless)} ${hopeless.length > 1 ? 'were' : 'was'} in hardly any of the likely words.`,
    twice.length > 0 && `It repeats ${letterList(twice)}, where a new letter would tell more.`,
  ].filter(Boolean);
  if (facts.length === 0) return undefined;
  const count = [...word].filter(
    (letter, i) =>
      hopeless.includes(letter) ||
      wasted.some((clue) => clue.letter === letter) ||
      (twice.includes(letter) && word.indexOf(letter) < i),
  ).length;
  const tiles = count === 1 ? 'a tile that' : 'tiles that';
  return {
    kind: 'dead-letters',
    text: `${choice.name} had ${tiles} could tell you little. ${facts.join(' ')}`,
  };
}

/** An opener's letter is uncommon when fewer of the answers have it. */
const UNCOMMON = 0.15;

function weakOpener(choice: Choice): Reason {
  const { word } = choice.comparison.played;
  const letters = [...new Set(word)];
  const repeats = letters.filter((letter) => countLetter(word, letter) > 1);
  const uncommon = letters.filter((letter) => choice.shareOf(letter) < UNCOMMON && !repeats.includes(letter));
  const consonants = letters.filter((letter) => !'aeiou'.includes(letter));
  const faults = [
    repeats.length > 0 && `repeats ${letterList(repeats)}`,
    uncommon.length > 0 &&
      `spends ${uncommon.length > 1 ? 'tiles' : 'a tile'} on ${letterList(uncommon)}, which few answers have`,
  ].filter(Boolean);
  let text =
    faults.join(' and ') ||
    `leaves about ${whole(choice.leftBy(word))} likely words on average, more than the best openers do`;
  if (consonants.length <= 1 && letters.length > 3)
    text = 'finds the vowels, but it is the consonants that tell words apart';
  return { kind: 'weak-opener', text: `${choice.name} ${text}.` };
}

/** For a guess with no fault that has a name: it was the less likely word, or it told less. */
function weakSplit(choice: Choice): Reason {
  const { best, played } = choice.comparison;
  const name = choice.name;
  const left = choice.leftBy(played.word);
  if (choice.turn.rowsLeft > 1 && choice.leftBy(best.word) < 0.95 * left) {
    const [largest] = choice.groupsOf(played.word).sort((a, b) => b.likely - a.likely);
    const tested = choice.testedBy(played.word);
    const letters = [
      ' It had no useful new letter.',
      ` Its only useful new letter was ${letterList(tested)}.`,
      ` Its only useful new letters were ${letterList(tested)}.`,
    ];
    const few = tested.length < choice.testedBy(best.word).length ? letters[tested.length] : undefined;
    const heap = `${whole(largest.likely)} of the ${whole(choice.likely.size)} likely words`;
    return {
      kind: 'weak-split',
      text: `${name} was not the sharpest test: ${heap} give it the same colours.${few ?? ''}`,
    };
  }
  if (played.isCandidate && best.probability > played.probability && best.probability >= REAL_CHANCE) {
    const odds = `${percentInWords(played.probability)} against ${percentInWords(best.probability)}`;
    return {
      kind: 'unlikely-word',
      text: `${name} fitted every clue, but another word was likelier: its chance was ${odds}.`,
    };
  }
  return played.isCandidate || !best.isCandidate
    ? { kind: 'weak-split', text: `${name} tended to leave words that are hard to tell apart.` }
    : probeFor(choice, 'and a word that fits would have told you as much');
}

function reasonsFor(choice: Choice, skill: number): Reason[] {
  if (skill >= WORTH_SAYING.slip) return [];
  if (choice.turn.rows.length === 0) return skill < WORTH_SAYING.letters ? [weakOpener(choice)] : [];
  const slips = [ignoredClue, unlikelyWord, trap, needlessProbe].flatMap((find) => find(choice) ?? []);
  if (slips.length > 0 || skill >= WORTH_SAYING.letters) return slips;
  const letters = deadLetters(choice);
  if (letters) return [letters];
  return skill < WORTH_SAYING.loose ? [weakSplit(choice)] : [];
}

/** What a row cost, in guesses and in lost games. Empty when both round to nothing. */
function costSentence({ cost, risk }: Price, isLastRow: boolean): string {
  if (risk > 0.99) return ` That gives up a ${risk < 1 - 1e-9 ? 'nearly ' : ''}sure win.`;
  const guesses = cost.toFixed(1);
  const costs = [
    // On the last row the only cost is the loss itself.
    !isLastRow && cost >= 0.05 && `about ${guesses === '1.0' ? 'a whole guess' : `${guesses} guesses`}`,
    risk >= 0.01 && `${whole(100 * risk)} ${whole(100 * risk) === '1' ? 'win' : 'wins'} in 100 games`,
  ].filter(Boolean);
  return costs.length > 0 ? ` That costs ${costs.join(', and ')}.` : '';
}

/** Why a guess fell short, the weightiest reason first. A sound guess has none, whatever clues it sets aside. */
export function findingsFor(choice: Choice, price: Price): Finding[] {
  return reasonsFor(choice, price.skill).map((reason, i) =>
    i === 0
      ? { ...reason, text: reason.text + costSentence(price, choice.turn.rowsLeft === 1), cost: price.cost }
      : { ...reason, cost: 0 },
  );
}
