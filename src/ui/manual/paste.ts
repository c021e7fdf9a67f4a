import { impliedAnswer, type PastedGame, readGame, rowsOf } from '../../formats/game.ts';
import { parseRow } from '../../formats/rows.ts';
import type { Database } from '../../storage/database.ts';
import { type ManualBoard, type ManualEntry, manualStore } from '../../storage/manual.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { puzzleNumber } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { added, changed, isBlank, isPuzzleDate, replaced } from './edits.ts';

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

/** The game's share text has no words, but the board has those of the rows that were entered for hints. */
function withBoardWords({ rows, date }: ManualEntry, game: PastedGame): PastedGame {
  const isSameGame =
    rows.length > 0 && game.date === date && rows.every(({ colours }, i) => colours === game.grid[i]);
  return isSameGame && game.words.length === 0
    ? { ...game, words: game.grid.map((_, i) => rows[i]?.word) }
    : game;
}

function withGame(entry: ManualEntry, game: PastedGame): ManualEntry {
  if (game.date && !isPuzzleDate(game.date)) {
    throw new InputError(`Puzzle ${whole(puzzleNumber(game.date))} is not out yet. Check its number`);
  }
  // A date that was set on a blank board was set for this game.
  const date = game.date ?? (isBlank(entry) && entry.dateConfirmed && entry.date);
  return replaced(entry, {
    ...rowsFrom(withBoardWords(entry, game)),
    ...(date && { date, dateConfirmed: true }),
    hard: game.hard ?? entry.hard,
  });
}

function withWaitingWords(entry: ManualEntry, { words }: PastedGame): ManualEntry {
  const rows = entry.waiting.length;
  if (words.length > rows) {
    throw new InputError(`That is ${counted(words.length, 'word')} for ${counted(rows, 'row')} of squares`);
  }
  return added(entry, ...words.flatMap((word) => (word ? { word } : [])));
}

/** A row typed under a finished game begins the next game, in one step that can be undone. */
function withRow(entry: ManualEntry, row: { word: string; colours?: string }): ManualEntry {
  const isOver = entry.waiting.length === 0 && outcomeOf(entry.rows) !== 'playing';
  return isOver ? replaced(entry, { rows: added(replaced(entry), row).rows }) : added(entry, row);
}

/** What the board makes of text in its field. One row is added to it, and a game takes its place. */
export function entered(entry: ManualEntry, text: string): ManualEntry {
  if (/^\s*[\p{L}\d]+\s*$/u.test(text)) return withRow(entry, { word: parseWord(text) });
  const game = readGame(text);
  const { grid, words } = game;
  const hasShareLine = game.date !== undefined || game.score !== undefined;
  if (grid.length === 0 && entry.waiting.length > 0 && !hasShareLine) return withWaitingWords(entry, game);
  if (hasShareLine || game.answer || Math.max(grid.length, words.length) > 1) return withGame(entry, game);
  const [word] = words;
  if (word && grid.length > 0) return withRow(entry, { word, colours: grid[0] });
  // Digits after a lone word were meant for its colours, and `parseRow` says what is wrong with them.
  if (word) return withRow(entry, /^\s*[a-z]{5}[\s:]+\d/i.test(text) ? parseRow(text) : { word });
  const isOpen = entry.waiting.length === 0 && outcomeOf(entry.rows) === 'playing';
  return isOpen ? changed(entry, { waiting: grid, answer: null }) : withGame(entry, game);
}

/** Puts a shared or pasted game on the manual board, in place of what is there. Undo brings that back. */
export async function pasteGame(db: Database, text: string): Promise<void> {
  const game = readGame(text);
  const isLoneWord = game.grid.length === 0 && game.words.length === 1 && !game.score && !game.answer;
  await db.update(manualStore, (entry) => withGame(entry, isLoneWord ? { ...game, grid: ['xxxxx'] } : game));
}
