import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS, rowFor } from '../wordle/position.ts';
import { caseOf, DAILY_LENGTH, isAnyCaseWord } from '../wordle/word.ts';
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

/** A line that may be a remark or a name, whatever the length of its words: "Lucky guess", "Sarah". */
const REMARK =
  /(?<=\n)(?:.*:)?[^\p{L}\n]*(?:[A-Z][a-z]+(?: [A-Za-z][a-z]*)?|[a-z]+ [a-z]+)[^\p{L}\n]*(?=\n)/gu;

/** What leads up to a list in a sentence, "I played", and what ends it. */
const LEAD_IN =
  /^.*\b(?:played|guessed|tried|went|used|were)(?: with)? (?=\S+(?:,| and| then| ?[>→]))|(?<=(?:and|then) \w{5}) today\W*$|[.!] [A-Z][a-z]* [a-z].*/g;

const NAMED_ANSWER =
  /\b(?:(?:answer|solution)(?: was| is| ?[:=])|(?:the|today['’]s) word(?: was| is| ?:))[^\p{L}\d\n]{0,8}([a-z]{5})(?=[^\p{L}\n]*$)/imu;

/** The answer that a sentence such as "The answer was MOUND" names, and the text without that sentence. */
export function takeNamedAnswer(text: string): { answer?: string; rest: string } {
  return { answer: NAMED_ANSWER.exec(text)?.[1].toLowerCase(), rest: text.replace(NAMED_ANSWER, ' ') };
}

/** The text without its figures, and with spaced-out words ("C R A N E") closed up. */
export function withoutFigures(text: string): string {
  const rest = FIGURES.reduce((left, figure) => left.replace(figure, ' '), text);
  return rest.replace(/(?<!\p{L})[a-z](?: [a-z]){4}(?!\p{L})/giu, (letters) => letters.replaceAll(' ', ''));
}

/** A text's words. "CHIMPonly" is two, since copying a hidden spoiler can glue a guess to the next word. */
function tokensOf(text: string): string[] {
  return text.match(/[A-Z]{5}(?=[a-z]{2})|\p{L}+(?:['’\d\ufffd]\p{L}+)*/gu) ?? [];
}

const inCapitals = (token: string): boolean => /^[A-Z]{5}$/.test(token);
const lower = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());

/** A line's tokens without a label ("My guesses:") and without the words that join a list. */
function listedIn(line: string): string[] {
  const colon = line.lastIndexOf(':');
  const isLabel = colon >= 0 && !/^\W*[a-z]{5}\W*:\W*\d/i.test(line);
  const list = (isLabel ? line.slice(colon + 1) : line).replace(LEAD_IN, '');
  return tokensOf(list).filter((token) => !/^(?:and|then|finally)$/.test(token));
}

/** The guesses of a line: all of it if it is a list, or else a word set off from the remark after it. */
function guessesIn(line: string): string[] {
  const listed = listedIn(line);
  const [first = ''] = tokensOf(line);
  const isExclamation = listed.length === 1 && /^ ?[A-Z][a-z]+[!?.]/.test(line);
  if (listed.length > 0 && listed.every(isAnyCaseWord) && !isExclamation) return listed;
  return inCapitals(first) || /^[^\p{L}]*[a-z]{5} (?:[-–—] |\()/u.test(line) ? [first] : [];
}

/** The lines' guesses, less the remarks and names around them, which show by their letter case. */
function listedGuesses(lines: readonly string[]): string[] {
  const all = lines.map(guessesIn).filter((list) => list.length > 0);
  const hasRun = all.some((list) => list.length > 2);
  const others = all.filter((list) => list.length !== 2 || !(hasRun || caseOf(list[0]) === 'mixed'));
  const lists = others.flat().length > 2 ? others : all;
  const words = lists.flat();
  const inCase = (style: string): number => words.filter((word) => caseOf(word) === style).length;
  const style = inCase('upper') > 1 ? 'upper' : inCase('lower') > 1 ? 'lower' : undefined;
  if (!style) return words;
  const holdsGuess = (list: string[]): boolean => list.some((word) => caseOf(word) === style);
  // A phone capitalises the first word of a column.
  const isColumn = style === 'lower' && lists.every((list) => list.length < 3);
  return lists.slice(isColumn ? 0 : lists.findIndex(holdsGuess), lists.findLastIndex(holdsGuess) + 1).flat();
}

/** A token that is one letter off, in a line that is otherwise a list of words. */
function slipIn(line: string): string | undefined {
  const tokens = listedIn(line);
  const odd = tokens.filter((token) => !isAnyCaseWord(token));
  const isRemark = tokens.length <= 2 && /[!?.…] ?$/.test(line);
  return !isRemark && odd.length === 1 && Math.abs(odd[0].length - DAILY_LENGTH) <= 1 ? odd[0] : undefined;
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

/** For each row of a win, the only word of a sentence that gets its colours. Three rows rule out chance. */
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

/** Each row's word in the `gaps` before, between and after the rows. A reading that gives the colours wins. */
export function wordsForGrid(grid: readonly string[], gaps: readonly string[], answer?: string): GridWords {
  const before = grid.map((_, i) => pick(tokensOf(gaps[i].split('\n').at(-1) ?? '').reverse()));
  const after = grid.map((_, i) => pick(tokensOf(gaps[i + 1].split('\n')[0])));
  const sharesLine = (i: number): boolean => i > 0 && !gaps[i].includes('\n');
  const beside = after.map((word, i) => word ?? (sharesLine(i) ? undefined : before[i]));
  const text = gaps.join('\n');
  const [lines, tokens] = [text.split('\n'), tokensOf(text)];
  const isWon = grid.at(-1) === 'ggggg';
  const listed = lower(listedGuesses(lines));
  const withRemarks = [listed, lines.flatMap(guessesIn), tokens.filter(inCapitals)].map(lower);
  // Words that may be a remark count only if the colours bear them out, or they make a column of guesses.
  const plain = `\n${gaps.join('⬛')}\n`.replace(REMARK, '').split(/[\n⬛]/);
  const isColumn = lines.filter((line) => guessesIn(line).length === 1).length >= Math.max(3, grid.length);
  const unremarked = lower(listedGuesses(plain));
  const isPart = listed.length === 2 && rowFor(listed[0], listed[1]).colours === grid[0];
  const isChat = !isColumn && !isPart && (isWon || grid.length === MAX_ROWS);
  const lists = isChat || unremarked.length === grid.length ? [unremarked, withRemarks[2]] : withRemarks;

  const isWhole = (words: GridWords): boolean => words.length === grid.length && words.every(Boolean);
  const agrees = (words: GridWords): boolean => {
    const target = isWon ? words.at(-1) : answer;
    return words.every((word, i) => word && target && rowFor(word, target).colours === grid[i]);
  };
  const readings = [after, before, beside, ...lists].filter(isWhole);
  // Any word agrees with a win in one.
  const stretches = (grid.length > 1 ? withRemarks : lists)
    .flatMap((list) => list.map((_, i) => list.slice(i, i + grid.length)))
    .filter(isWhole);
  const found =
    [...readings, ...stretches].find(agrees) ??
    readings[0] ??
    pickedByColours(grid, lower(tokens.filter(isAnyCaseWord)));
  // Guesses that go on past an unfinished grid have no squares, but are kept so that none is lost in silence.
  const goesOn = !isWon && found?.every((word, i) => word === lists[0][i]);
  if (found) return goesOn ? lists[0] : found;
  if (beside.filter(Boolean).length * 2 >= grid.length) return beside;
  // A lone word under a taller grid is more likely a remark than a guess.
  return lists[0].length > 1 ? lists[0] : [];
}
