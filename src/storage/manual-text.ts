// What the manual board makes of typed, pasted or shared text.

import { impliedAnswer, type PastedGame, readGame, rowsOf } from '../formats/game.ts';
import { hasSquares, plainGameText } from '../formats/game-text.ts';
import { parseRow } from '../formats/rows.ts';
import { counted, whole } from '../wording/numbers.ts';
import { puzzleNumber } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS, outcomeOf, type Row, wrongRows } from '../wordle/position.ts';
import { isSlipOf, parseWord } from '../wordle/word.ts';
import { dateOf, isBlank, isOver, type ManualBoard, type ManualState } from './manual.ts';
import { added, begun, changed, isPuzzleDate, type NewRow, redone, replaced } from './manual-edits.ts';

/** `isPasted` says that its colours came as the game's own squares, and were not typed as letters. */
type GameText = PastedGame & { isPasted?: boolean };

function gameIn(text: string): GameText {
  return { ...readGame(text), isPasted: hasSquares(plainGameText(text)) };
}

/** How many of its letters the rows before a win have mostly tried. */
const LETTERS_BEFORE_A_WIN = 3;

/** Two or three words are as likely a game under way, and six a lost one. */
function looksWon(words: readonly string[]): boolean {
  const tried = words.slice(0, -1).join('');
  const met = [...words[words.length - 1]].filter((letter) => tried.includes(letter));
  return words.length > 3 && words.length < MAX_ROWS && met.length >= LETTERS_BEFORE_A_WIN;
}

/** Words alone are coloured by their answer. If nothing says that the last word won, the player may have to. */
function boardOfWords(game: PastedGame): Partial<ManualBoard> {
  const rows = rowsOf(game);
  if (game.answer || game.score || looksWon(rows.map(({ word }) => word)))
    return { rows, answer: game.answer ?? impliedAnswer(game) };
  return {
    rows: rows.map(({ word }) => ({ word, colours: 'xxxxx' })),
    pending: rows.length > 1 ? 'ending' : 'colours',
  };
}

/** Rows at the end of a grid that have no word yet wait for the player to type them. */
function boardOf(game: GameText): Partial<ManualBoard> {
  const { grid, words, answer: missed = null, isPasted = false } = game;
  if (grid.length === 0) return boardOfWords(game);
  const named = words.filter(Boolean).length;
  const isStart =
    words.length === 0 || (words.length === grid.length && words.slice(0, named).every(Boolean));
  if (!isStart || named === grid.length) return { rows: rowsOf(game), missed, isPasted };
  return {
    rows: named > 0 ? rowsOf({ grid: grid.slice(0, named), words: words.slice(0, named) }) : [],
    waiting: grid.slice(named),
    missed,
    isPasted: true,
  };
}

/** Whether this is the share text, which has no words, of the game whose first rows are on the board. */
function isBoardsGame({ rows, date }: ManualState, game: PastedGame): boolean {
  const fits = rows.length > 0 && rows.every(({ colours }, i) => colours === game.grid[i]);
  return fits && game.date === date && game.words.length === 0;
}

function withGame(state: ManualState, game: PastedGame): ManualState {
  if (game.date && !isPuzzleDate(game.date)) {
    throw new InputError(`Puzzle ${whole(puzzleNumber(game.date))} is not out yet. Check its number`);
  }
  const board = isBoardsGame(state, game)
    ? { ...boardOf({ ...game, words: game.grid.map((_, i) => state.rows[i]?.word) }), id: state.id }
    : boardOf(game);
  return begun(state, { ...board, hard: game.hard ?? state.hard }, game.date);
}

function wordsIn({ words }: PastedGame): string[] {
  return words.flatMap((word) => word ?? []);
}

function isSound(rows: readonly Row[]): boolean {
  return outcomeOf(rows) !== 'won' || wrongRows(rows, rows[rows.length - 1].word).length === 0;
}

/** Whether the text is the board's own game again, with a word mended or more rows. */
function isRetyped(state: ManualState, words: readonly string[]): boolean {
  const own = state.rows.map(({ word }) => word);
  const isKept = (word: string, i: number): boolean => word === words[i] || isSlipOf(word, words[i] ?? '');
  // A whole game that holds together may be in History, so another of the same puzzle must not replace it.
  if (isOver(state) && isSound(state.rows)) return own.every(isKept);
  return own.filter((word, i) => words.includes(word) || isKept(word, i)).length > own.length / 2;
}

/** The board's game typed again. Pasted squares stay, and so do the colours of first rows that are unchanged. */
function retyped(state: ManualState, game: PastedGame): ManualState {
  const words = wordsIn(game);
  if (game.grid.length > 0 || game.answer) return redone(state, boardOf(game));
  const grid = [...state.rows.map(({ colours }) => colours), ...state.waiting];
  if (state.isPasted && words.length === grid.length)
    return redone(state, { rows: rowsOf({ grid, words }), isPasted: true, missed: state.missed });
  const isLonger = words.length > state.rows.length && state.rows.every(({ word }, i) => word === words[i]);
  const rest = { grid: [], words: words.slice(state.rows.length) };
  // Words in place of a won game's are won too.
  const score =
    outcomeOf(state.rows) === 'won' && words.length === state.rows.length ? words.length : undefined;
  return (isLonger && continued(state, rest)) || redone(state, boardOf({ ...game, score }));
}

/** More rows for a game that is under way. Undefined if they cannot be that, and so are another game. */
function continued(state: ManualState, game: PastedGame): ManualState | undefined {
  const words = wordsIn(game);
  if (outcomeOf(state.rows) !== 'playing' || state.rows.length + words.length > MAX_ROWS) return undefined;
  if (game.grid.length > 0) {
    const next = words.length === game.grid.length ? added(state, ...rowsOf(game)) : undefined;
    return next && isSound(next.rows) ? next : undefined;
  }
  const next = added(state, ...words.map((word) => ({ word })));
  const mayHaveWon = state.pending || wrongRows(state.rows, words[words.length - 1]).length === 0;
  return next.pending && mayHaveWon ? { ...next, pending: 'ending' } : next;
}

function withWaitingWords(state: ManualState, game: PastedGame): ManualState {
  const words = wordsIn(game);
  const wanted = state.waiting.length - state.waitingWords.filter(Boolean).length;
  if (words.length <= wanted) return added(state, ...words.map((word) => ({ word })));
  if (words.length === state.rows.length + state.waiting.length && isRetyped(state, words))
    return retyped(state, game);
  throw new InputError(`That is ${counted(words.length, 'word')} for ${counted(wanted, 'row')} of squares`);
}

/** A row typed under a full board begins the next game, in one step that can be undone. */
function withRow(state: ManualState, row: NewRow): ManualState {
  if (outcomeOf(state.rows) === 'playing') return added(state, row);
  const { rows, pending } = added(replaced(state), row);
  return replaced(state, { rows, pending });
}

/** Rows carry on the board's game. A game with a share line, or one that cannot follow those rows, takes its place. */
export function entered(state: ManualState, text: string): ManualState {
  if (/^\s*[\p{L}\d]+\s*$/u.test(text)) return withRow(state, { word: parseWord(text) });
  const game = gameIn(text);
  const { grid, words } = game;
  if (game.date !== undefined || game.score !== undefined) return withGame(state, game);
  if (grid.length === 0 && state.waiting.length > 0) return withWaitingWords(state, game);
  if (game.answer || Math.max(grid.length, words.length) > 1) {
    if (isBlank(state) || words.length === 0) return withGame(state, game);
    if (isRetyped(state, wordsIn(game))) return retyped(state, game);
    const isSamePuzzle =
      state.dateConfirmed && outcomeOf(state.rows) === 'won' && state.rows.at(-1)?.word === words.at(-1);
    if (isSamePuzzle) return withGame(state, { ...game, date: dateOf(state) });
    return (!game.answer && continued(state, game)) || withGame(state, game);
  }
  const [word] = words;
  if (word && grid.length > 0) return withRow(state, { word, colours: grid[0] });
  // Digits after a lone word were meant for its colours, and `parseRow` says what is wrong with them.
  if (word) return withRow(state, /^\s*[a-z]{5}[\s:]+\d/i.test(text) ? parseRow(text) : { word });
  const isOpen = state.waiting.length === 0 && outcomeOf(state.rows) === 'playing';
  return isOpen ? changed(state, { waiting: grid, answer: null, pending: null }) : withGame(state, game);
}

/** Text from the device's share sheet is a game of its own, whatever is on the board. */
export function withSharedText(state: ManualState, text: string): ManualState {
  return withGame(state, gameIn(text));
}
