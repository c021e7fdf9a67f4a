// Each change that a player can make to the manual board, as a function from one state to the next.

import type { Repair } from '../coach/types.ts';
import { wrongRowsSentence } from '../wording/advice.ts';
import { addDays, FIRST_PUZZLE_DATE, isDate, localDate } from '../wordle/dates.ts';
import { hardModeRulesOf } from '../wordle/hard-mode.ts';
import { InputError } from '../wordle/input-error.ts';
import { checkedRows, outcomeOf, type Position, type Row, rowFor, wrongRows } from '../wordle/position.ts';
import { blankBoard, boardOfStep, dateOf, isBlank, type ManualBoard, type ManualState } from './manual.ts';

const UNDO_DEPTH = 100;
const NEXT_COLOUR: Record<string, string> = { x: 'y', y: 'g', g: 'x' };

/** A game that goes on past midnight is not put away. */
const REST_MS = 2 * 3_600_000;

/** A friend to the east may already have played tomorrow's puzzle. */
export function latestDate(): string {
  return addDays(localDate(), 1);
}

export function isPuzzleDate(date: string): boolean {
  return isDate(date) && date >= FIRST_PUZZLE_DATE && date <= latestDate();
}

/** The board with these changes, as one step of Undo. */
export function changed(state: ManualState, changes: Partial<ManualBoard>): ManualState {
  const { active: _, kept: __, editedAt: ___, undo, ...board } = state;
  return {
    ...state,
    date: dateOf(board),
    ...changes,
    undo: [...undo, JSON.stringify(board)].slice(-UNDO_DEPTH),
  };
}

export function undone(state: ManualState): ManualState {
  const board = boardOfStep(state.undo.at(-1) ?? '');
  const isUnkept = board && board.id !== state.id ? board.isUnkept : state.isUnkept;
  return { ...state, ...board, isUnkept, undo: state.undo.slice(0, -1) };
}

/** Another game, which is today's unless `board` says otherwise. Hard mode stays as it was. */
export function replaced(state: ManualState, board: Partial<ManualBoard> = {}): ManualState {
  return changed(state, { ...blankBoard(), hard: state.hard, date: localDate(), ...board });
}

export function dated(state: ManualState, date: string): ManualState {
  return changed(state, { date, dateConfirmed: true });
}

/** A board that was last touched on an earlier day gives way to a blank one for today. Undo brings it back. */
export function asOfToday(state: ManualState, now = new Date()): ManualState {
  const { editedAt, date, dateConfirmed } = state;
  const isOld = editedAt
    ? localDate(new Date(editedAt)) < localDate(now) && +now - editedAt > REST_MS
    : date !== null && date < localDate(now);
  if (!isOld) return state;
  if (isBlank(state)) return dateConfirmed ? { ...state, date: null, dateConfirmed: false } : state;
  return replaced(state);
}

/** The colours that a word starts in: green where its letter has been green, and yellow for other known letters. */
function impliedRow(word: string, above: readonly Row[]): Row {
  const { greens, atLeast } = hardModeRulesOf(above);
  const colours: string[] = [...word].map((letter, i) => (greens[i] === letter ? 'g' : 'x'));
  for (const [i, letter] of [...word].entries()) {
    const shown = [...word].filter((each, place) => each === letter && colours[place] !== 'x').length;
    if (colours[i] === 'x' && shown < (atLeast.get(letter) ?? 0)) colours[i] = 'y';
  }
  return { word, colours: colours.join('') };
}

/** A word for a row, whose colours may be left to the board. */
export type NewRow = { word: string; colours?: string };

/** Gives the words to the waiting squares that have none, and moves up every row that is then whole. */
function withWordsWaitedFor(state: ManualState, given: readonly NewRow[]): Partial<ManualBoard> {
  const queue = [...given];
  const rows = state.waiting.map((colours, i) => {
    const known = state.waitingWords[i];
    const row = known ? { word: known } : queue.shift();
    return row && { word: row.word, colours: row.colours ?? colours };
  });
  const done = rows.includes(undefined) ? rows.indexOf(undefined) : rows.length;
  return {
    rows: [...state.rows, ...(rows.slice(0, done) as Row[])],
    waiting: state.waiting.slice(done),
    waitingWords: rows.slice(done).map((row) => row?.word ?? null),
  };
}

/** Words without colours take those of a pasted grid or of the known answer, or else those that earlier rows imply. */
export function added(state: ManualState, ...words: NewRow[]): ManualState {
  if (state.waiting.length > 0) return changed(state, withWordsWaitedFor(state, words));
  if (outcomeOf(state.rows) !== 'playing') throw new InputError('This board is full. Start a new board.');
  const answer = words.some(({ colours }) => colours) ? null : state.answer;
  const rows = [...state.rows];
  for (const { word, colours } of words) {
    rows.push(colours ? { word, colours } : answer ? rowFor(word, answer) : impliedRow(word, rows));
  }
  const isColoured = answer || words.at(-1)?.colours || outcomeOf(rows) === 'won';
  return changed(state, {
    rows: checkedRows(rows),
    answer,
    isPasted: false,
    pending: isColoured ? null : 'colours',
  });
}

/** `index` counts from 0, here and below. A row that is no longer there is left alone. */
export function removed(state: ManualState, index: number, row: Row): ManualState {
  const { rows, waiting, waitingWords } = state;
  if (rows[index]?.word !== row.word) return state;
  if (state.isPasted) {
    const below = rows.slice(index);
    return changed(state, {
      rows: rows.slice(0, index),
      waiting: [...below.map(({ colours }) => colours), ...waiting],
      waitingWords: [null, ...below.slice(1).map(({ word }) => word), ...waitingWords],
    });
  }
  const answer = row.word === state.answer ? null : state.answer;
  const pending = index < rows.length - 1 && state.pending ? 'colours' : null;
  return changed(state, { rows: rows.toSpliced(index, 1), answer, pending, doubts: [] });
}

function colouredBy(words: readonly string[], answer: string): Partial<ManualBoard> {
  return { rows: checkedRows(words.map((word) => rowFor(word, answer))), answer, pending: null };
}

export function withAnswer(state: ManualState, answer: string): ManualState {
  return changed(
    state,
    colouredBy(
      state.rows.map(({ word }) => word),
      answer,
    ),
  );
}

/** The last word was the answer. It colours the rows that the player has left as they started. */
export function wonWithLast(state: ManualState): ManualState {
  const answer = state.rows.at(-1)?.word;
  if (!answer) return state;
  const isUntouched = ({ word, colours }: Row, i: number): boolean =>
    colours === impliedRow(word, state.rows.slice(0, i)).colours;
  const rows = state.rows.map((row, i) =>
    row.word === answer || isUntouched(row, i) ? rowFor(row.word, answer) : row,
  );
  const isWorkedOut = rows.slice(0, -1).some(({ colours }, i) => colours !== state.rows[i].colours);
  const isSound = wrongRows(rows, answer).length === 0;
  return changed(state, {
    rows: checkedRows(rows),
    answer: isWorkedOut && isSound ? answer : null,
    pending: null,
  });
}

/** For words that were, or might have been, taken for a finished game, when the player is still playing it. */
export function stillPlaying(state: ManualState): ManualState {
  const rows = state.answer ? state.rows.map(({ word }) => impliedRow(word, [])) : state.rows;
  return changed(state, { rows, answer: null, pending: 'colours' });
}

/** The player says that the colours are the game's. */
export function confirmed(state: ManualState): ManualState {
  return changed(state, { pending: null });
}

/** Gives a lost game its answer, or refuses a word that its colours rule out. */
export function withMissed(state: ManualState, missed: string): ManualState {
  const wrong = wrongRows(state.rows, missed);
  if (wrong.length > 0)
    throw new InputError(`${wrongRowsSentence(wrong, missed)}. Check the word and the colours.`);
  return changed(state, { missed });
}

/** Colours that the player gave stay, and those that Sidle worked out are worked out again. */
export function reworded(state: ManualState, index: number, word: string): ManualState {
  const { rows, answer } = state;
  const old = rows[index];
  if (!old || old.word === word) return state;
  if (!answer) return withRowAt(state, index, { ...old, word });
  const words = rows.map((row) => row.word).with(index, word);
  return changed(state, colouredBy(words, old.word === answer ? word : answer));
}

/** Sets a row, which settles any doubt about what it says. */
export function withRowAt(state: ManualState, index: number, row: Row): ManualState {
  if (index >= state.rows.length) return state;
  const rows = state.rows.with(index, row);
  const doubts = state.doubts.filter((doubt) => doubt.row !== index + 1 || doubt.choices.length === 0);
  const pending = state.pending && outcomeOf(rows) !== 'won' ? 'colours' : null;
  return changed(state, { rows, doubts, pending, answer: null });
}

/** A repair that may also mend the row's word. */
export type RowRepair = Repair & { word?: string };

export function repaired(state: ManualState, { row, ...change }: RowRepair): ManualState {
  return withRowAt(state, row - 1, { ...state.rows[row - 1], ...change });
}

export function cycled(state: ManualState, index: number, place: number): ManualState {
  const colours = [...(state.rows[index]?.colours ?? '')].map((colour, i) =>
    i === place ? NEXT_COLOUR[colour] : colour,
  );
  return repaired(state, { row: index + 1, colours: colours.join('') });
}

/** Copies the board of the game's page to the manual board, with one row's colours repaired. */
export function adopted(
  state: ManualState,
  { rows, hard = false, date }: Position,
  { row: number, ...change }: RowRepair,
): ManualState {
  const mended = rows.map((row, i) => (i === number - 1 ? { ...row, ...change } : row));
  return replaced(state, { rows: mended, hard, date: date ?? localDate() });
}

/** Another game, whose date is `date` if that is given, or one that the player has set on the blank board. */
export function begun(state: ManualState, board: Partial<ManualBoard>, date?: string): ManualState {
  const given = date ?? (isBlank(state) && state.dateConfirmed && state.date);
  return replaced(state, { ...board, ...(given && { date: given, dateConfirmed: true }) });
}

/** The same game with other rows: it keeps its id, date and mode. */
export function redone(state: ManualState, board: Partial<ManualBoard>): ManualState {
  const { id, date, dateConfirmed, isUnkept } = state;
  return replaced(state, { id, date, dateConfirmed, isUnkept, ...board });
}
