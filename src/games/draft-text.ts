// What a draft makes of typed, pasted or shared text.

import { impliedAnswer, type PastedGame, readGame, rowsOf } from '../formats/game.ts';
import { hasSquares, plainGameText } from '../formats/game-text.ts';
import { parseColours, parseRow } from '../formats/rows.ts';
import type { Draft } from '../storage/manual.ts';
import { counted, whole } from '../wording/numbers.ts';
import { addDays, localDate, puzzleNumber } from '../wordle/dates.ts';
import { isWin } from '../wordle/feedback.ts';
import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS, outcomeOf, wrongRows } from '../wordle/position.ts';
import { DAILY_LENGTH, parseWord, type WordLength } from '../wordle/word.ts';
import {
  added,
  begun,
  cleared,
  confirmed,
  isBlank,
  lettersIn,
  type NewRow,
  positionIn,
  withRowAt,
} from './draft.ts';
import { answerOf, fitsAnswer } from './game.ts';

/** `isPasted` says that its colours came as the game's own squares, and were not typed as letters. */
type GameText = PastedGame & { isPasted?: boolean };

function gameIn(text: string, length?: WordLength): GameText {
  return { ...readGame(text, length), isPasted: hasSquares(plainGameText(text)) };
}

function wordsIn({ words }: PastedGame): string[] {
  return words.flatMap((word) => word ?? []);
}

/** Words alone are coloured by their answer. Unless the text says which that is, the player is asked. */
function draftOfWords(game: PastedGame): Partial<Draft> {
  const rows = rowsOf(game);
  if (game.answer || game.score) return { rows, answer: game.answer ?? impliedAnswer(game) };
  const grey = rows.map(({ word }) => ({ word, colours: 'x'.repeat(word.length) }));
  return { rows: grey, pending: rows.length > 1 ? 'ending' : 'colours' };
}

/** Rows at the end of a grid that have no word yet wait for the player to type them. */
function draftOf(game: GameText): Partial<Draft> {
  const { grid, words, answer: missed = null, isPasted = false } = game;
  if (grid.length === 0) return draftOfWords(game);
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

/** Whether squares that came alone are those of the draft's words, which then stay. */
function areSquaresOf(draft: Draft, { grid, words, date, custom }: PastedGame): boolean {
  const { rows, pending, isDateKnown } = draft;
  if (words.length > 0 || rows.length > grid.length || rows[0]?.word.length !== grid[0].length) return false;
  const isSamePuzzle = custom ? !isDateKnown : !date || date === positionIn(draft).date;
  const coloured = rows.map(({ word }, i) => ({ word, colours: grid[i] }));
  const isExplained =
    isWin(coloured.at(-1)?.colours) && wrongRows(coloured, rows[rows.length - 1].word).length === 0;
  if (pending || (isExplained && rows.length > 1)) return isSamePuzzle || !isDateKnown;
  return isSamePuzzle && rows.every(({ colours }, i) => colours === grid[i]);
}

/** A game with its share line, or squares alone. */
function withGame(draft: Draft, game: GameText): Draft {
  const { date, grid, hard = draft.hard, custom } = game;
  // A friend to the east may already have played tomorrow's puzzle.
  if (date && date > addDays(localDate(), 1))
    throw new InputError(`Puzzle ${whole(puzzleNumber(date))} is not out yet. Check its number`);
  const puzzle = date
    ? { date, isDateKnown: true, chosenLength: undefined }
    : custom && { chosenLength: custom };
  if (!areSquaresOf(draft, game)) return begun(draft, { ...draftOf(game), ...puzzle, hard });
  const words = grid.map((_, i) => draft.rows[i]?.word);
  return { ...restarted(draft, { ...game, words }), ...puzzle, hard };
}

/** The draft's game with other rows. It keeps its puzzle, its mode and the help that it had. */
function restarted(draft: Draft, game: GameText): Draft {
  const { id, date, isDateKnown, seenOn, link, help, chosenLength } = draft;
  return { ...cleared(draft), id, date, isDateKnown, seenOn, link, help, chosenLength, ...draftOf(game) };
}

/** More rows for a game that is under way. Undefined if they cannot be that. */
function continued(draft: Draft, game: PastedGame): Draft | undefined {
  const words = wordsIn(game);
  if (game.answer || outcomeOf(draft.rows) !== 'playing' || draft.rows.length + words.length > MAX_ROWS)
    return;
  if (game.grid.length > 0) {
    const next = words.length === game.grid.length ? added(draft, ...rowsOf(game)) : undefined;
    const answer = next && answerOf({ rows: next.rows });
    return answer && !fitsAnswer({ rows: next.rows }, answer) ? undefined : next;
  }
  const next = added(draft, ...words.map((word) => ({ word })));
  const mayHaveWon = draft.pending || wrongRows(draft.rows, words[words.length - 1]).length === 0;
  return next.pending && mayHaveWon ? { ...next, pending: 'ending' } : next;
}

/** Nobody plays a word twice, so text that repeats one of the draft's gives its game from the start. */
function repeats({ rows, waitingWords }: Draft, words: readonly string[]): boolean {
  return words.some((word) => waitingWords.includes(word) || rows.some((row) => row.word === word));
}

/** Several words for a draft that has some. */
function withWords(draft: Draft, game: GameText): Draft {
  const [own, words] = [draft.rows.map(({ word }) => word), wordsIn(game)];
  if (!repeats(draft, words)) return continued(draft, game) ?? withGame(draft, game);
  const isLonger =
    game.grid.length === 0 && words.length > own.length && own.every((word, i) => word === words[i]);
  return (
    (isLonger && continued(draft, { ...game, words: words.slice(own.length) })) || restarted(draft, game)
  );
}

/** Words for pasted squares: those that still lack one, or all of them. */
function withWordsForSquares(draft: Draft, words: string[]): Draft {
  const grid = [...draft.rows.map(({ colours }) => colours), ...draft.waiting];
  const wanted = draft.waiting.length - draft.waitingWords.filter(Boolean).length;
  if (words.length <= wanted) return added(draft, ...words.map((word) => ({ word })));
  if (words.length === grid.length && repeats(draft, words))
    return restarted(draft, { grid, words, answer: draft.missed ?? undefined, isPasted: true });
  throw new InputError(`That is ${counted(words.length, 'word')} for ${counted(wanted, 'row')} of squares`);
}

/** A row typed under a full draft begins the next game. */
function withRow(draft: Draft, row: NewRow): Draft {
  return added(outcomeOf(draft.rows) === 'playing' ? draft : cleared(draft), row);
}

/** Rows carry on the draft's game. A game with a share line, or one that cannot follow those rows, takes its place. */
export function entered(draft: Draft, text: string): Draft {
  if (/^\s*[\p{L}\d]+\s*$/u.test(text)) return withRow(draft, { word: parseWord(text) });
  const game = gameIn(text, draft.waiting.length > 0 ? lettersIn(draft) : undefined);
  const { grid, words } = game;
  const isAnother =
    game.custom === DAILY_LENGTH || (words.length > 1 && (game.custom ?? DAILY_LENGTH) !== lettersIn(draft));
  if (game.date || game.score || (isAnother && draft.waiting.length === 0)) return withGame(draft, game);
  const hasSquaresToFill = draft.waiting.length > 0 || (draft.isPasted && words.length === draft.rows.length);
  if (grid.length === 0 && hasSquaresToFill) return withWordsForSquares(draft, wordsIn(game));
  if (game.answer || Math.max(grid.length, words.length) > 1)
    return isBlank(draft) || words.length === 0 ? withGame(draft, game) : withWords(draft, game);
  const [word] = words;
  if (word && grid.length > 0) return withRow(draft, { word, colours: grid[0] });
  // Digits after a lone word were meant for its colours, and `parseRow` says what is wrong with them.
  if (word) return withRow(draft, /^\s*[a-z]+[\s:]+\d/i.test(text) ? parseRow(text) : { word });
  const [colours, last] = [grid[0], draft.rows.length - 1];
  if (draft.waiting.length > 0 || outcomeOf(draft.rows) !== 'playing') return withGame(draft, game);
  parseColours(colours, lettersIn(draft));
  // One row of squares colours a word that has just been typed, or else waits for its word.
  if (draft.pending) return confirmed(withRowAt(draft, last, { ...draft.rows[last], colours }));
  return { ...draft, waiting: grid, answer: null };
}

/** Text from the device's share sheet is a game of its own, whatever the draft holds. */
export function withSharedText(draft: Draft, text: string): Draft {
  return withGame(draft, gameIn(text));
}
