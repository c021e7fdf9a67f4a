// The guesses among the other words of a pasted game. `length` is always the number of letters in a guess.
import { isWin } from '../wordle/feedback.ts';
import { MAX_ROWS, rowFor } from '../wordle/position.ts';
import { caseOf, DAILY_LENGTH, isWordOf, parseWord, WORD_LENGTHS, type WordLength } from '../wordle/word.ts';

/** A word for each row of a grid; undefined where none was found. */
export type GridWords = (string | undefined)[];

/** The most words of a sentence to match against a grid. With more, some would fit by chance. */
const MOST_MENTIONS = 20;

/** A verb that joins two guesses, as in "crane, then tried moist". */
const JOINING_VERB =
  /(?<=(?:\w,|then|and) )(?:I )?(?:played|guessed|tried|went|used)(?: with)? (?!then|and)(?=\w)/g;
/** What leads up to a list in a sentence, "I played", and the "today" at either end of it. */
const LEAD_IN =
  /^(?:(?![A-Z]{4}).)*?\b(?:played|guessed|tried|went|used|were|[Ss]tarted|[Oo]pened|began)(?: with)? (?=\S+(?:,| and| then| ?[>→]))|^ ?Today,? (?=[a-z])|^ ?First,? (?=\w{4,7},? then )|(?<=(?:and|then|,) \w{4,7}) today\W*$/g;
const CLAUSE_END = /(?<!\.)[.!?:] (?!then|finally)|\((?=\p{L})|(?<=\p{L})\)| [-–—] |\p{Emoji_Presentation}/iu;

/** Words that are more often part of a remark than a guess. */
const CHAT = new Set(
  `been done from game good hard have haha here just luck much nice oops phew sure that they this very well what when with
  your about after again close could every first great guess lucky maybe never quite sorry still super there these think those
  today tough tries which would yikes yours almost friend pretty really thanks tricky amazing another guesses morning`.split(
    /\s+/,
  ),
);
/** What shows that a line of prose is about a game. */
const ABOUT_A_GAME = /\b(got it|in [1-6]|lol|lucky|not bad|phew|so close|tough|tricky|ugh|yay)\b/i;

/** A text's words. "CHIMPonly" is two, since copying a hidden spoiler can glue a guess to the next word. */
function tokensOf(text: string): string[] {
  return text.match(/[A-Z]{4,7}(?=[a-z]{2})|\p{L}+(?:['’\d\ufffd]\p{L}+)*/gu) ?? [];
}

const lower = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());
const inCapitals = (tokens: string[], length: number): string[] =>
  tokens.filter((token) => isWordOf(length)(token) && caseOf(token) === 'upper');
export const isChat = (word: string): boolean => CHAT.has(word.toLowerCase());
/** Whether words are written as a list is: all in one letter case, and none of them chat. */
const isPlain = (words: string[]): boolean => new Set(words.map(caseOf)).size === 1 && !words.some(isChat);

/** Whether the last word has all but two letters, and at least three, of the one before. Most games end so. */
export function closesIn(words: readonly string[]): boolean {
  const [guess, answer] = lower(words.slice(-2));
  if (guess?.length !== answer?.length || !answer) return false;
  return rowFor(guess, answer).colours.replaceAll('x', '').length >= Math.max(3, answer.length - 2);
}

/** Whether a word closes in on the one before it. Either may be missing, at an end of a list. */
export const isCloseTo = (before: string = '', word: string = ''): boolean => closesIn([before, word]);

/** Two words such as "lucky guess", which are a remark beside other guesses. */
const isChatPair = (words: string[]): boolean =>
  words.length === 2 && words.every(isChat) && !closesIn(words);

/** A line's tokens without a label ("My guesses:") and without the words that join a list. */
function listedIn(line: string): string[] {
  const list = /^\W*[a-z]{4,7}\W*:\W*\d/i.test(line) ? line : line.slice(line.lastIndexOf(':') + 1);
  const tokens = tokensOf(list.replace(LEAD_IN, '').replace(JOINING_VERB, '')).filter(
    (token) => !/^(?:and|then|finally)$/i.test(token),
  );
  // "…and got mound" ends a list, though "…and got lucky" does not.
  return tokens.filter((token, i) => token !== 'got' || !isCloseTo(tokens[i - 1], tokens[i + 1]));
}

/** The guesses in a row, less the chat around them, in a clause that has no other word which could be one. */
function runIn(clause: string, line: string, length: number): string[] {
  const tokens = listedIn(clause);
  const isGuess = (token: string, i: number): boolean => !isChat(token) || isCloseTo(tokens[i - 1], token);
  // A letter for each token: `g` for a guess, `c` for chat of the same length, and `-` for anything else.
  const kinds = tokens.map((token, i) => (isWordOf(length)(token) ? (isGuess(token, i) ? 'g' : 'c') : '-'));
  const match = /^c?g[gc]*gc?$|^cg{2,}(?=[-c]*$)|(?<=^[-c]{0,40})g{3,}(?=[-c]*$)/.exec(kinds.join(''));
  const run = match ? tokens.slice(match.index, match.index + match[0].length) : [];
  // A whole clause, a long list, a close ending and talk of a game are each a sign. Two words need two signs.
  const isList = isPlain(run) && (run.length === tokens.length || (run.length > 3 && length > 4));
  const signs = [isList, closesIn(run), ABOUT_A_GAME.test(line)].filter(Boolean).length;
  return signs >= (run.length > 2 ? 1 : 2) ? run : [];
}

/** The guesses of a line: all of it, a list beside a sentence, or a word set off from the remark after it. */
function guessesIn(line: string, length: number): string[] {
  const listed = listedIn(line.replace(/[.!] [^.!]*\W*$/, (end) => (isChatPair(tokensOf(end)) ? '' : end)));
  const isExclamation =
    listed.length === 1 && (/^ ?[A-Z][a-z]+[!?.]/.test(line) || (isChat(listed[0]) && /^ ?\w+\?/.test(line)));
  const isList = listed.length > 0 && listed.every(isWordOf(length)) && !isExclamation;
  const run = line.split(CLAUSE_END).flatMap((clause) => runIn(clause, line, length));
  if (isList && (run.length === 0 || isPlain(listed))) return listed;
  if (run.length > 0) return run;
  const [first = ''] = tokensOf(line);
  const isSetOff = caseOf(first) === 'upper' || /^[^\p{L}]*[a-z]+ (?:[-–—] |\()/u.test(line);
  return isSetOff && isWordOf(length)(first) ? [first] : [];
}

/** The lines' guesses, less the remarks and names around them, which show by their letter case. */
function listedGuesses(lines: readonly string[], length: number): string[] {
  const all = lines.map((line) => guessesIn(line, length)).filter((list) => list.length > 0);
  const hasRun = all.some((list) => list.length > 2);
  const others = all.filter((list) => list.length !== 2 || !(hasRun || caseOf(list[0]) === 'mixed'));
  const kept = others.flat().length > 2 ? others : all;
  const isLoneChat = ([word, next]: string[], i: number): boolean =>
    hasRun && !next && isChat(word) && !isCloseTo(kept[i - 1]?.at(-1), word);
  const unlikeChat = kept.filter((list, i) => !isChatPair(list) && !isLoneChat(list, i));
  const lists = unlikeChat.flat().length > 1 ? unlikeChat : kept;
  const words = lists.flat();
  const style = ['upper', 'lower'].find((each) => words.filter((word) => caseOf(word) === each).length > 1);
  if (!style) return words;
  const holdsGuess = (list: string[]): boolean => list.some((word) => caseOf(word) === style);
  // A phone capitalises the first word of a column.
  const isColumn = style === 'lower' && lists.every((list) => list.length < 3);
  return lists.slice(isColumn ? 0 : lists.findIndex(holdsGuess), lists.findLastIndex(holdsGuess) + 1).flat();
}

/** The tokens that are one letter off, in a line or a clause that is otherwise a list of words. */
function slipsIn(line: string, length: number): string[] {
  const clauses = line.split(CLAUSE_END).filter((clause) => listedIn(clause).length > 2);
  if (clauses.some((clause) => listedIn(clause).every(isWordOf(length)))) return [];
  return (clauses.length > 0 ? clauses : [line]).flatMap((clause) => {
    const tokens = listedIn(clause);
    const [odd, another] = tokens.filter((token) => !isWordOf(length)(token));
    const isRemark = !odd || another || isChat(odd) || (tokens.length <= 2 && /[!?.…] ?$/.test(line));
    return !isRemark && Math.abs(odd.length - length) <= 1 ? odd : [];
  });
}

/** The length that makes most guesses of a text with no squares. Any but five must be unlike prose. */
export function likeliestLength(text: string): WordLength {
  const countFor = (length: number): number => {
    const words = listedGuesses(text.split('\n'), length);
    const isGame = words.length > 1 && (closesIn(words) || isPlain(words.slice(words.length > 2 ? 1 : 0)));
    return isGame || length === DAILY_LENGTH ? words.length : 0;
  };
  return WORD_LENGTHS.reduce((best, each) => (countFor(each) > countFor(best) ? each : best), DAILY_LENGTH);
}

/** The guesses of a game that has no squares. Nothing can check them, so a mistyped one is an error. */
export function wordsAlone(text: string, length: WordLength): string[] {
  const lines = text.split('\n');
  const listed = listedGuesses(lines, length);
  const capitals = inCapitals(tokensOf(text), length);
  const words = listed.length > 1 || capitals.length < 2 ? listed : capitals;
  const slips = lines.flatMap((line) => slipsIn(line, length));
  const likeGuesses = slips.filter(
    (slip) => !words[1] || words.some((word) => caseOf(word) === caseOf(slip)),
  );
  return [...likeGuesses, ...words].map((word) => parseWord(word, length));
}

/** For each row of a win, the only word of a sentence that gets its colours. Three rows rule out chance. */
function pickedByColours(grid: readonly string[], mentioned: readonly string[]): GridWords | undefined {
  const words = [...new Set(mentioned)];
  if (grid.length < 3 || !isWin(grid.at(-1)) || words.length > MOST_MENTIONS) return undefined;
  const isInOrder = (picked: string[]): boolean =>
    picked.every((word, i) => words.indexOf(word) > words.indexOf(picked[i - 1]));
  return words
    .map((answer) => grid.map((colours) => words.filter((word) => rowFor(word, answer).colours === colours)))
    .find((choices) => choices.every(({ length }) => length === 1) && isInOrder(choices.flat()))
    ?.flat();
}

/** Each row's word in the `gaps` before, between and after the rows. A reading that gives the colours wins. */
export function wordsForGrid(grid: readonly string[], gaps: readonly string[], answer?: string): GridWords {
  const { length } = grid[0];
  const wordsAmong = (tokens: string[]): string[] => lower(tokens.filter(isWordOf(length)));
  // The likeliest guess beside a row of squares is the nearest in capitals, or else the nearest.
  const pick = (tokens: string[]): string | undefined =>
    wordsAmong([...inCapitals(tokens, length), ...tokens])[0];
  const before = grid.map((_, i) => pick(tokensOf(gaps[i].split('\n').at(-1) ?? '').reverse()));
  const after = grid.map((_, i) => pick(tokensOf(gaps[i + 1].split('\n')[0])));
  const beside = after.map((word, i) => word ?? (i === 0 || gaps[i].includes('\n') ? before[i] : undefined));
  const text = gaps.join('\n');
  const [lines, tokens] = [text.split('\n'), tokensOf(text)];
  const isWon = isWin(grid.at(-1));
  const byLine = lines.map((line) => guessesIn(line, length)).filter((list) => list.length > 0);
  const [listed, capitals] = [listedGuesses(lines, length), inCapitals(tokens, length)].map(lower);
  const withRemarks = [listed, lower(byLine.flat()), capitals];
  // Remarks such as "Sarah" and "lucky guess", by a finished grid, count only if the colours bear them out.
  const isRemark = (list: string[]): boolean =>
    !list[2] && (caseOf(list[0]) === 'mixed' || list.some(isChat));
  const mayBeRemarks = byLine.every(isRemark) && byLine.filter((list) => !list[1]).length < 3;
  const lists = mayBeRemarks && (isWon || grid.length === MAX_ROWS) ? [[], capitals] : withRemarks;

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
    [...readings, ...stretches].find(agrees) ?? readings[0] ?? pickedByColours(grid, wordsAmong(tokens));
  // Guesses that go on past an unfinished grid have no squares, but are kept so that none is lost in silence.
  const goesOn = !isWon && found?.every((word, i) => word === lists[0][i]);
  if (found) return goesOn ? lists[0] : found;
  if (beside.filter(Boolean).length * 2 >= grid.length) return beside;
  // A lone word under a taller grid is more likely a remark than a guess.
  return lists[0].length > 1 ? lists[0] : [];
}
