import { counted, whole } from '../wording/numbers.ts';
import { isWin } from '../wordle/feedback.ts';
import { InputError } from '../wordle/input-error.ts';
import { checkedRows, customFor, MAX_ROWS, type Row, rowFor, wrongRows } from '../wordle/position.ts';
import { DAILY_LENGTH, isWordLength, LENGTH_NAMES, type WordLength } from '../wordle/word.ts';
import { quoted } from './faults.ts';
import { hasSquares, type Passage, passagesOf, plainGameText, type ShareLine } from './game-text.ts';
import {
  type GridWords,
  isChat,
  isCloseTo,
  likeliestLength,
  wordsAlone,
  wordsForGrid,
} from './game-words.ts';
import { parseColours } from './rows.ts';

/** A game as it was pasted: words, a grid of colours, or both. `rowsOf` completes it. */
export interface PastedGame extends ShareLine {
  words: GridWords;
  /** Each row's colours. Empty when the text has words alone. */
  grid: string[];
  /** Of a game that was not won, if the text gives it, as in "The answer was MOUND". */
  answer?: string;
}

/** The most characters in a pasted game. Even one with a page of chat around it is far shorter. */
export const MAX_GAME_LENGTH = 20_000;

/** Squares that touch, or a row of them with a space or a comma between each two. */
const RUN = /((?:[🟩🟨⬛][ ,]){3,}[🟩🟨⬛](?![🟩🟨⬛])|[🟩🟨⬛]+)/u;

/** The fewest squares that count as a broken row. Fewer, beside a grid, are decoration. */
const SHORTEST_ROW = 3;

/** What shows that squares in rows of four are another game's. */
const OTHER_GAME = /🟪|\b(connections|strands)\b/iu;

/** "The answer was MOUND", with the rest of its line, or "It was MOUND" at the very end. */
const NAMED_ANSWER =
  /\b(?:(?:the |today['’]s )?(?:answer|solution)(?: was| is| ?[:=])|(?:the|today['’]s) word(?: was| is| ?:)|(?<=[.!,\n] ?)it was(?=\W+\w+\W*(?![\s\S])))[^\p{L}\d\n]{0,8}([a-z]{4,7})(?=[^\p{L}\n]*$|[.,!]| lol\b).*/imu;

const isOver = (grid: readonly string[]): boolean => isWin(grid.at(-1)) || grid.length >= MAX_ROWS;
const squaresIn = (text: string): string[] => text.match(/[🟩🟨⬛]/gu) ?? [];

/** The squares in a row: as many as a lone row's word has, or a winning row, or the first. The score divides rows that touch. */
function widthOf(text: string, { score = 0 }: ShareLine): WordLength {
  const runs = OTHER_GAME.test(text) ? [] : text.split(RUN).map(squaresIn);
  const wins = runs.filter((squares) => squares.every((square) => square === '🟩'));
  const rows = score === 'lost' ? MAX_ROWS : score;
  const loneRow = /^ ?([a-z]+)[ :][🟩🟨⬛ ]+$/iu.exec(text)?.[1] ?? '';
  const widths = [loneRow, ...wins, ...runs].map(({ length }) => length);
  return [...widths, ...widths.map((width) => width / rows)].find(isWordLength) ?? DAILY_LENGTH;
}

/** Splits text into the rows of its grid, and the gaps before, between and after them. */
function gridIn(text: string, width: WordLength): { grid: string[]; gaps: string[] } {
  const [first, ...parts] = text.split(RUN);
  const grid: string[] = [];
  const gaps = [first];
  for (let i = 0; i < parts.length; i += 2) {
    const squares = squaresIn(parts[i]);
    const isOrnament = squares.length < SHORTEST_ROW && parts.length > 2;
    if (squares.length % width === 0) {
      while (squares.length > 0) {
        grid.push(parseColours(squares.splice(0, width).join('')));
        gaps.push('');
      }
      // Squares of another width after the end belong to another game, such as Connections.
    } else if (!isOrnament && !isOver(grid)) {
      const found = counted(squares.length, 'square');
      throw new InputError(`Row ${grid.length + 1} has ${found}, but a row has ${LENGTH_NAMES[width]}`);
    }
    gaps[gaps.length - 1] += parts[i + 1];
  }
  return { grid, gaps };
}

function checkGrid(grid: readonly string[], { score }: ShareLine): void {
  const end = grid.findIndex(isWin) + 1;
  if (end > 0 && end < grid.length)
    throw new InputError(`Row ${end} wins the game, so no row can follow it. Paste one game at a time`);
  if (grid.length > MAX_ROWS) throw new InputError(`A game has at most six rows, not ${grid.length}`);
  if (end > 0 && typeof score === 'number' && end !== score)
    throw new InputError(`The share line says ${score}/6, but the grid has ${counted(end, 'row')}`);
}

/** The one grid of the text. A share text and its Scoredle may repeat it, and then either may have the words. */
function gameWithGrid(passages: readonly Passage[], answer?: string): Pick<PastedGame, 'grid' | 'words'> {
  // Squares above the first share line are another game's, if there are more below it.
  const own = passages.slice(1).find(({ text }) => hasSquares(text)) ?? passages[0];
  const width = widthOf(own.text, own.share);
  const parts = passages.map(({ text }, i) =>
    gridIn(i === 0 && own !== passages[0] ? text.replace(/[🟩🟨⬛]/gu, '') : text, width),
  );
  const copies = parts.filter(({ grid }) => grid.length > 0);
  if (copies.length === 0) throw new InputError('No row here has four to seven squares');
  const { grid } = copies[0];
  if (copies.some((copy) => copy.grid.join() !== grid.join())) throw severalGames(copies.length);
  checkGrid(grid, own.share);
  const elsewhere = parts.flatMap((part) => (part.grid.length > 0 ? [] : part.gaps)).join('\n');
  const readings = copies.map(({ gaps }) =>
    wordsForGrid(grid, gaps.with(-1, `${gaps.at(-1)}\n${elsewhere}`), answer),
  );
  return { grid, words: readings.find((words) => words.length === grid.length) ?? readings[0] };
}

/** The guesses of a game with no squares. Text above the share line is a greeting, if two words follow it. */
function wordsOf([above, ...below]: readonly Passage[], given?: WordLength): string[] {
  const text = below.map((passage) => passage.text).join('\n');
  const length = given ?? likeliestLength(`${above.text}\n${text}`);
  const words = wordsAlone(text, length);
  return words.length > 1 ? words : [...wordsAlone(above.text, length), ...words];
}

/** Settles which word is the answer, where the text has a word beyond its rows or a sentence that names one. */
function withAnswer(game: PastedGame, named?: string): PastedGame {
  const { words, grid, score } = game;
  const isWon = grid.length > 0 ? grid.some(isWin) : typeof score === 'number';
  // A word after the six rows of a lost game is its answer.
  if (words.length === MAX_ROWS + 1 && !isWon && (grid.length === 0 || isOver(grid))) {
    return { ...game, words: words.slice(0, -1), answer: named ?? words[MAX_ROWS] };
  }
  if (!named || !isWon) return named ? { ...game, answer: named } : game;
  // A named answer only fills in a missing last word, as it may be a remark: "the word was tough".
  const last = (grid.length || Number(score)) - 1;
  return words[last] || words.length < last ? game : { ...game, words: [...words.slice(0, last), named] };
}

const severalGames = (count: number): InputError =>
  new InputError(`This holds ${count} games. Paste one at a time`);

/** Reads one game from text as people share it, with any chat around it. Words alone may have a `given` length. */
export function readGame(pasted: string, given?: WordLength): PastedGame {
  if (pasted.length > MAX_GAME_LENGTH)
    throw new InputError(`A pasted game has at most ${whole(MAX_GAME_LENGTH)} characters`);
  const plain = plainGameText(pasted);
  const [sentence = '', named] = NAMED_ANSWER.exec(plain) ?? [];
  const answer = named?.toLowerCase();
  const passages = passagesOf(plain.replace(NAMED_ANSWER, ' '));
  const dates = new Set(passages.flatMap(({ share }) => share.date ?? []));
  if (dates.size > 1) throw severalGames(dates.size);
  const share: ShareLine = Object.assign({}, ...passages.map((passage) => passage.share).reverse());
  const hasGrid = passages.some(({ text }) => hasSquares(text));
  // Saved data has words such as "false" that are no guesses, and no colours to tell them by.
  if (!hasGrid && /\{\s*\\?["']?\w+\\?["']?\s*:/.test(pasted))
    throw new InputError('This is saved data, not a shared game. Give the words that you played');
  const { grid, words } = hasGrid
    ? gameWithGrid(passages, answer)
    : { grid: [], words: wordsOf(passages, share.date ? DAILY_LENGTH : given) };
  if (grid.length + words.length === 0) {
    const found = pasted.trim() ? `${quoted(pasted.trim())} holds no game` : 'There is no game here';
    throw new InputError(`${found}. Give the words that you played, with or without their squares`);
  }
  const { length } = grid[0] ?? words[0];
  const custom = customFor(length, share.custom !== undefined);
  // "The word was tough" is a remark, unless the game is lost or the word is in capitals.
  const isRemark = named?.length !== length || (named === answer && isChat(named) && !words[MAX_ROWS - 1]);
  // "It was awful" is one too, unless the last guess came close to it.
  const isVague = /^it/i.test(sentence) && !isCloseTo(words.at(-1), named);
  const game = { ...share, ...(custom && { custom, date: undefined }), grid, words };
  return withAnswer(game, isRemark || isVague ? undefined : answer);
}

/** The answer of a game that has only words: its last word, unless the share line's score rules that out. */
export function impliedAnswer({ words, score }: PastedGame): string | undefined {
  return score === undefined || score === words.length ? words.at(-1) : undefined;
}

function rowsOfWords(game: PastedGame, answer = impliedAnswer(game)): Row[] {
  const { words, score } = game;
  if (answer) return words.flatMap((word) => (word ? rowFor(word, answer) : []));
  const lost = 'This game was lost, so its colours cannot be worked out without the answer';
  if (score === 'lost') throw new InputError(`${lost}. Add it after the six words`);
  throw new InputError(`The share line says ${score}/6, but the number of words is ${words.length}`);
}

function rowsOfGrid({ grid, words }: PastedGame, answer?: string): Row[] {
  const named = grid.map((colours, i) => words[i] ?? (isWin(colours) ? answer : undefined));
  if (words.length === 0 && !named[0])
    throw new InputError('This grid has no words. Add those that you played, beside or below the squares');
  const unnamed = named.indexOf(undefined);
  if (words.length > grid.length || (unnamed >= 0 && words.length < grid.length)) {
    const found = `${counted(words.length, 'word')}: ${quoted(words.join(' ').toUpperCase())}`;
    throw new InputError(`The grid has ${counted(grid.length, 'row')}, but the text has ${found}`);
  }
  if (unnamed >= 0) throw new InputError(`Row ${unnamed + 1} has squares, but no word of as many letters`);
  return grid.map((colours, i) => ({ word: named[i] as string, colours }));
}

/** The game's rows, or an error that says what they lack. Words alone get their colours from the answer. */
export function rowsOf(game: PastedGame, answer = game.answer): Row[] {
  return checkedRows(game.grid.length > 0 ? rowsOfGrid(game, answer) : rowsOfWords(game, answer));
}

/** Refuses rows whose colours are not what the answer gives. A won game knows its own answer. */
export function checkAgainstAnswer(rows: readonly Row[], named?: string): void {
  const answer = named ?? rows.find(({ colours }) => isWin(colours))?.word;
  if (!answer) return;
  const faults = wrongRows(rows, answer).map(({ row, colours }) => {
    const { word, colours: given } = rows[row - 1];
    return `row ${row}, ${word.toUpperCase()}, would be ${colours} and not ${given}`;
  });
  const cause = `With the answer ${answer.toUpperCase()}, ${faults.join('; ')}`;
  if (faults.length > 0) throw new InputError(`The words contradict their colours. ${cause}`);
}
