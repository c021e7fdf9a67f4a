import { InputError } from '../wordle/input-error.ts';
import { rowFor } from '../wordle/position.ts';
import { isAnyCaseWord, WORD_LENGTH } from '../wordle/word.ts';
import { notAWord } from './faults.ts';

/** A word for each row of a grid; undefined where none was found. */
export type GridWords = (string | undefined)[];

/** Figures that come with a five-letter word which is no guess: "12 words left", WordleBot's "Skill 93/99". */
const FIGURES = [
  /(?<=\d) (?:(?:possible|valid|likely) )?(?:[Ww]ords?|answers?|guesses|solutions?|options?|left|remain(?:s|ing)?)\b(?: left| remain(?:ing)?)?/g,
  /(?:\boverall )?\bskill:? \d+\W{1,3}luck:? \d+(?:\W{1,3}sidle (?:took \d|lost))?/gi,
  /\b[Ww]ords (?:left|remaining)\b/g,
  /\b(?:skill|luck|steps|score):? ?\d+ ?\/ ?\d+/gi,
  /^ ?(?:Skill|Luck|Steps|Score):? \d+|\b(?:March|April) \d+|\d (?:March|April)\b/gm,
  /\b(?:guess|row|try|turn) ?#?[1-6] ?[:.)-]|\b[1-6](?:st|nd|rd|th)\b(?: guess)?/gi,
];

/** The most five-letter words of a sentence to match against a grid. With more, some would fit by chance. */
const MOST_MENTIONS = 20;

const NAMED_ANSWER =
  /\b(?:(?:answer|solution)(?: was| is| ?[:=])|(?:the|today['’]s) word(?: was| is| ?:))[^\p{L}\d\n]{0,8}([a-z]{5})(?=[^\p{L}\n]*$)/imu;

/** The answer that a sentence such as "The answer was MOUND" names, and the text without that sentence. */
export function takeNamedAnswer(text: string): { answer?: string; rest: string } {
  return { answer: NAMED_ANSWER.exec(text)?.[1].toLowerCase(), rest: text.replace(NAMED_ANSWER, ' ') };
}

/** The text without its figures, and with spaced-out words ("C R A N E") closed up. */
export function withoutFigures(text: string): string {
  return FIGURES.reduce((rest, figure) => rest.replace(figure, ' '), text).replace(
    /(?<!\p{L})[a-z](?: [a-z]){4}(?!\p{L})/giu,
    (letters) => letters.replaceAll(' ', ''),
  );
}

/**
 * The words of a text. "CHIMPonly" counts as two, since copying a hidden spoiler can glue a guess to the next
 * word.
 */
function tokensOf(text: string): string[] {
  return text.match(/[A-Z]{5}(?=[a-z]{2})|\p{L}+(?:['’\d\ufffd]\p{L}+)*/gu) ?? [];
}

const inCapitals = (token: string): boolean => /^[A-Z]{5}$/.test(token);
const lower = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());

/** A line's tokens without a label ("My guesses:") and without the words that join a list. */
function listedIn(line: string): string[] {
  const colon = line.lastIndexOf(':');
  const isLabel = colon >= 0 && !/^\W*[a-z]{5}\W*:\W*\d/i.test(line);
  return tokensOf(isLabel ? line.slice(colon + 1) : line).filter((token) => !/^(?:and|then)$/.test(token));
}

/** The guesses of a line: all of it if it is a list, or else a word set off from the remark after it. */
function guessesIn(line: string): string[] {
  const listed = listedIn(line);
  const [first = ''] = tokensOf(line);
  const isExclamation = listed.length === 1 && /^ ?[A-Z][a-z]+[!?.]/.test(line);
  if (listed.length > 0 && listed.every(isAnyCaseWord) && !isExclamation) return listed;
  return inCapitals(first) || /^[^\p{L}]*[a-z]{5} (?:[-–—] |\()/u.test(line) ? [first] : [];
}

function caseOf(token: string): 'upper' | 'lower' | 'title' {
  if (token === token.toUpperCase()) return 'upper';
  return token === token.toLowerCase() ? 'lower' : 'title';
}

/**
 * The guesses of the lines, less the remarks and names around them that happen to have five letters.
 * Those show by their letter case, where most of the words share another.
 */
function listedGuesses(lines: readonly string[]): string[] {
  const lists = lines.map(guessesIn).filter((list) => list.length > 0);
  const words = lists.flat();
  const inCase = (style: string): number => words.filter((word) => caseOf(word) === style).length;
  // Lower case counts as the usual style only if one line lists several words, since a phone may capitalise
  // the start of a line.
  const isLower = inCase('lower') > 1 && lists.some((list) => list.length > 2);
  const style = inCase('upper') > 1 ? 'upper' : isLower ? 'lower' : undefined;
  if (!style) return words;
  const holdsGuess = (list: string[]): boolean => list.some((word) => caseOf(word) === style);
  return lists.slice(lists.findIndex(holdsGuess), lists.findLastIndex(holdsGuess) + 1).flat();
}

/** A token that is one letter off, in a line that is otherwise a list of words. */
function slipIn(line: string): string | undefined {
  const tokens = listedIn(line);
  const odd = tokens.filter((token) => !isAnyCaseWord(token));
  const isRemark = tokens.length <= 2 && /[!?.…] ?$/.test(line);
  return !isRemark && odd.length === 1 && Math.abs(odd[0].length - WORD_LENGTH) <= 1 ? odd[0] : undefined;
}

/** The guesses of a game that has no squares. Nothing can check them, so a mistyped one is an error. */
export function wordsAlone(text: string): string[] {
  const lines = text.split('\n');
  const listed = listedGuesses(lines);
  const capitals = tokensOf(text).filter(inCapitals);
  const words = listed.length > 1 || capitals.length < 2 ? listed : capitals;
  const looksLikeGuess = (token: string | undefined): boolean =>
    token !== undefined && (words.length < 2 || words.some((word) => caseOf(word) === caseOf(token)));
  const slip = lines.map(slipIn).find(looksLikeGuess);
  if (slip) throw new InputError(notAWord(slip));
  return lower(words);
}

/** The likeliest guess among the words beside a row of squares: the nearest in capitals, or else the nearest. */
function pick(tokens: string[]): string | undefined {
  return (tokens.find(inCapitals) ?? tokens.find(isAnyCaseWord))?.toLowerCase();
}

/**
 * The guesses of a won game, from among the words of a sentence: for each row, the only word that gets its
 * colours, in order. That could happen by chance with one or two rows, but hardly with three.
 */
function pickedByColours(grid: readonly string[], mentioned: readonly string[]): GridWords | undefined {
  const words = [...new Set(mentioned)];
  if (grid.length < 3 || grid.at(-1) !== 'ggggg' || words.length > MOST_MENTIONS) return undefined;
  const isInOrder = (picked: string[]): boolean =>
    picked.every((word, i) => words.indexOf(word) > words.indexOf(picked[i - 1]));
  return words
    .map((answer) => grid.map((colours) => words.filter((word) => rowFor(word, answer).colours === colours)))
    .find((choices) => choices.every(({ length }) => length === 1) && isInOrder(choices.flat()))
    ?.flat();
}

/**
 * Finds each row's word in the text around a grid. `gaps` holds the text before each row, and then what
 * follows the last. Of the ways to read it, one that gives the grid's own colours wins.
 */
export function wordsForGrid(grid: readonly string[], gaps: readonly string[], answer?: string): GridWords {
  const before = grid.map((_, i) => pick(tokensOf(gaps[i].split('\n').at(-1) ?? '').reverse()));
  const after = grid.map((_, i) => pick(tokensOf(gaps[i + 1].split('\n')[0])));
  const sharesLine = (i: number): boolean => i > 0 && !gaps[i].includes('\n');
  const beside = after.map((word, i) => word ?? (sharesLine(i) ? undefined : before[i]));
  const text = gaps.join('\n');
  const lines = text.split('\n');
  const tokens = tokensOf(text);
  const lists = [listedGuesses(lines), lines.flatMap(guessesIn), tokens.filter(inCapitals)].map(lower);

  const isWon = grid.at(-1) === 'ggggg';
  const isWhole = (words: GridWords): boolean => words.length === grid.length && words.every(Boolean);
  const agrees = (words: GridWords): boolean => {
    const target = isWon ? words.at(-1) : answer;
    return words.every((word, i) => word && target && rowFor(word, target).colours === grid[i]);
  };
  const readings = [after, before, beside, ...lists].filter(isWhole);
  const stretches = lists
    .flatMap((list) => list.map((_, i) => list.slice(i, i + grid.length)))
    .filter(isWhole);
  const found =
    [...readings, ...stretches].find(agrees) ??
    readings[0] ??
    pickedByColours(grid, lower(tokens.filter(isAnyCaseWord)));
  // The list may go on past an unfinished grid. Those guesses have no squares, but are kept so that none is
  // silently lost.
  const goesOn = !isWon && found?.every((word, i) => word === lists[0][i]);
  if (found) return goesOn ? lists[0] : found;
  if (beside.filter(Boolean).length * 2 >= grid.length) return beside;
  // A lone word under a taller grid is more likely a remark than a guess.
  return lists[0].length > 1 ? lists[0] : [];
}
