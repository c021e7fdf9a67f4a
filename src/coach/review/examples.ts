// The words that show a fault: a few that fitted, and what the best guess does with them.
import { isCrude, isEveryday } from '../../solver/words/lists.ts';
import { feedback } from '../../wordle/feedback.ts';
import { rowFor } from '../../wordle/position.ts';
import type { Choice } from './choice.ts';
import { capitalList } from './clues.ts';
import type { FindingKind } from './types.ts';

interface Setting {
  kind: FindingKind;
  /** The words that the whole game played. */
  board: readonly string[];
}

const MOST_NAMED = 3;

/** The words that may be named, never a crude one. Everyday words that the player did not think of come first. */
function nameable(words: readonly string[], { board }: Setting): string[] {
  const rank = (word: string): number => (isEveryday(word) ? 0 : 2) + (board.includes(word) ? 1 : 0);
  return words.filter((word) => !isCrude(word)).sort((a, b) => rank(a) - rank(b));
}

/** The first few of the words that differ in their key. */
function unlike(words: readonly string[], keyOf: (word: string) => unknown): string[] {
  const keys = words.map(keyOf);
  return words.filter((_, i) => keys.indexOf(keys[i]) === i).slice(0, MOST_NAMED);
}

/** The letters of the guess whose colour differs among the words. */
function tellingLetters(guess: string, words: readonly string[]): string[] {
  const colours = words.map((word) => rowFor(guess, word).colours);
  return [...new Set([...guess].filter((_, i) => colours.some((each) => each[i] !== colours[0][i])))];
}

function fitted(words: readonly string[]): string {
  return `${capitalList(words)} ${['', 'both ', 'all '][words.length - 1]}fitted`;
}

/** The look-alikes that the row left, and the letters of theirs that the best guess tests. */
function lookAlikes(choice: Choice, setting: Setting): string | undefined {
  const { word: best } = choice.comparison.best;
  const words = nameable(choice.result.likely, setting);
  if (words.length < 2) return undefined;
  const named = [...new Set([...unlike(words, (word) => feedback(best, word)), ...words])].slice(
    0,
    MOST_NAMED,
  );
  if (isCrude(best)) return `${fitted(named)}.`;
  const letters = tellingLetters(best, choice.result.likely);
  let does = `tested ${capitalList(letters)} at once`;
  if (letters.length < 2) does = choice.turn.hard ? 'left you more room to test them' : 'split them up';
  return `${fitted(named)}, and ${best.toUpperCase()} would have ${does}.`;
}

/** Words that the guess cannot tell apart and the best guess can: from what it really left, if those will do. */
function confusedWords(choice: Choice, setting: Setting): string | undefined {
  const { best, played } = choice.comparison;
  if (isCrude(best.word)) return undefined;
  const groups = choice
    .groupsOf(played.word)
    .map(({ likely }) => likely)
    .sort((a, b) => b.length - a.length);
  const real = choice.result.likely;
  if (setting.kind !== 'trap-risk' && real.length >= MOST_NAMED) groups.unshift([...real]);
  // Words that the player went on to play anyway show them nothing new.
  const isKnown = (group: readonly string[]): number =>
    Number(group.every((word) => setting.board.includes(word)));
  for (const group of groups.sort((a, b) => isKnown(a) - isKnown(b))) {
    const others = group.filter((word) => word !== best.word);
    const words = nameable(others.length > 1 ? others : group, setting);
    const byLetters = unlike(words, (word) => [...best.word].map((letter) => word.includes(letter)).join());
    const named = byLetters.length > 1 ? byLetters : unlike(words, (word) => feedback(best.word, word));
    if (named.length < 2) continue;
    const name = best.word.toUpperCase();
    const letters = [...new Set(best.word)].filter(
      (letter) => unlike(named, (word) => word.includes(letter)).length > 1,
    );
    const how = named === byLetters ? `, by testing ${capitalList(letters)}` : '';
    const instead = named.includes(best.word) ? `playing ${name} would have` : `${name} could${how}`;
    return `${choice.name} could not tell ${capitalList(named)} apart, but ${instead}.`;
  }
  return undefined;
}

/** The words that were likelier than the guess, and what Sidle would have played. */
function betterTries(choice: Choice, { kind, board }: Setting): string | undefined {
  const { best, played } = choice.comparison;
  const likelier = choice.candidates
    .filter(({ word, probability }) => probability > played.probability && !isCrude(word))
    .map(({ word }) => word);
  const likely = likelier.filter((word) => choice.likely.has(word)).slice(0, MOST_NAMED);
  // Where the player went on to find every one of those, an everyday word that they did not think of is added.
  const news = likely.some((word) => !board.includes(word))
    ? undefined
    : likelier.find((word) => isEveryday(word) && !board.includes(word));
  const words = news ? [...likely.slice(0, MOST_NAMED - 1), news] : likely;
  if (words.length === 0) return undefined;
  const name = best.word.toUpperCase();
  if (words.join() === best.word) return `${name} was the word to try.`;
  const lead =
    kind === 'unlikely-word'
      ? `${capitalList(words)} ${words.length > 1 ? 'were' : 'was'} likelier`
      : fitted(words);
  if (isCrude(best.word)) return `${lead}.`;
  const letters = best.isCandidate ? [] : choice.testedBy(best.word);
  return `${lead}, and Sidle would have played ${name}${letters.length > 0 ? ` to test ${capitalList(letters)}` : ''}.`;
}

const EXAMPLES: Record<FindingKind, typeof betterTries> = {
  'ignored-clue': betterTries,
  'unlikely-word': betterTries,
  'needless-probe': betterTries,
  trap: lookAlikes,
  'trap-risk': confusedWords,
  'dead-letters': confusedWords,
  'weak-opener': confusedWords,
  'weak-split': confusedWords,
};

/** One sentence with the words that show a fault, unless none can be named. */
export function examplesFor(choice: Choice, setting: Setting): string | undefined {
  return EXAMPLES[setting.kind](choice, setting) ?? betterTries(choice, setting);
}
