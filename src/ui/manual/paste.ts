import { impliedAnswer, type PastedGame, readGame, rowsOf } from '../../formats/game.ts';
import { parseRow } from '../../formats/rows.ts';
import { type BoardHost, editBoard } from '../../jobs/manual-board.ts';
import { isBlank, isOver, type ManualBoard, type ManualState } from '../../storage/manual.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { puzzleNumber } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { added, changed, isPuzzleDate, replaced } from './edits.ts';

/** Rows at the end of a grid that have no word yet wait for the player to type them. */
function rowsFrom(game: PastedGame): Partial<ManualBoard> {
  const { grid, words } = game;
  if (grid.length === 0) return { rows: rowsOf(game), answer: game.answer ?? impliedAnswer(game) };
  const named = words.filter(Boolean).length;
  const isStart =
    words.length === 0 || (words.length === grid.length && words.slice(0, named).every(Boolean));
  if (!isStart || named === grid.length) return { rows: rowsOf(game) };
  return {
    rows: named > 0 ? rowsOf({ grid: grid.slice(0, named), words: words.slice(0, named) }) : [],
    waiting: grid.slice(named),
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
  // A date that was set on a blank board was set for this game.
  const date = game.date ?? (isBlank(state) && state.dateConfirmed && state.date);
  return replaced(state, {
    ...(isBoardsGame(state, game)
      ? { ...rowsFrom({ ...game, words: game.grid.map((_, i) => state.rows[i]?.word) }), id: state.id }
      : rowsFrom(game)),
    ...(date && { date, dateConfirmed: true }),
    hard: game.hard ?? state.hard,
  });
}

function withWaitingWords(state: ManualState, { words }: PastedGame): ManualState {
  const rows = state.waiting.length;
  if (words.length > rows) {
    throw new InputError(`That is ${counted(words.length, 'word')} for ${counted(rows, 'row')} of squares`);
  }
  return added(state, ...words.flatMap((word) => (word ? { word } : [])));
}

/** A row typed under a finished game begins the next game, in one step that can be undone. */
function withRow(state: ManualState, row: { word: string; colours?: string }): ManualState {
  return isOver(state) ? replaced(state, { rows: added(replaced(state), row).rows }) : added(state, row);
}

/** What the board makes of text in its field. One row is added to it, and a game takes its place. */
export function entered(state: ManualState, text: string): ManualState {
  if (/^\s*[\p{L}\d]+\s*$/u.test(text)) return withRow(state, { word: parseWord(text) });
  const game = readGame(text);
  const { grid, words } = game;
  const hasShareLine = game.date !== undefined || game.score !== undefined;
  if (grid.length === 0 && state.waiting.length > 0 && !hasShareLine) return withWaitingWords(state, game);
  if (hasShareLine || game.answer || Math.max(grid.length, words.length) > 1) return withGame(state, game);
  const [word] = words;
  if (word && grid.length > 0) return withRow(state, { word, colours: grid[0] });
  // Digits after a lone word were meant for its colours, and `parseRow` says what is wrong with them.
  if (word) return withRow(state, /^\s*[a-z]{5}[\s:]+\d/i.test(text) ? parseRow(text) : { word });
  const isOpen = state.waiting.length === 0 && outcomeOf(state.rows) === 'playing';
  return isOpen ? changed(state, { waiting: grid, answer: null }) : withGame(state, game);
}

/** Puts a shared or pasted game on the manual board, in place of what is there. Undo brings that back. */
export async function pasteGame(host: BoardHost, text: string): Promise<void> {
  const game = readGame(text);
  const isLoneWord = game.grid.length === 0 && game.words.length === 1 && !game.score && !game.answer;
  await editBoard(host, (state) => withGame(state, isLoneWord ? { ...game, grid: ['xxxxx'] } : game));
}
