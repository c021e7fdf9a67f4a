import type { Repair } from '../../coach/types.ts';
import { blankBoard, boardOfStep, dateOf, type ManualBoard, type ManualState } from '../../storage/manual.ts';
import { addDays, FIRST_PUZZLE_DATE, isDate, localDate } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { checkedRows, outcomeOf, type Position, type Row, rowFor } from '../../wordle/position.ts';

const UNDO_DEPTH = 100;
const NEXT_COLOUR: Record<string, string> = { x: 'y', y: 'g', g: 'x' };
const UNCOLOURED = 'xxxxx';

/** A friend to the east may already have played tomorrow's puzzle. */
export function latestDate(): string {
  return addDays(localDate(), 1);
}

export function isPuzzleDate(date: string): boolean {
  return isDate(date) && date >= FIRST_PUZZLE_DATE && date <= latestDate();
}

/** The board with these changes, as one step of Undo. */
export function changed(state: ManualState, changes: Partial<ManualBoard>): ManualState {
  const { active: _, kept: __, undo, ...board } = state;
  return {
    ...state,
    date: dateOf(board),
    ...changes,
    undo: [...undo, JSON.stringify(board)].slice(-UNDO_DEPTH),
  };
}

export function undone(state: ManualState): ManualState {
  const step = state.undo.at(-1);
  return step ? { ...state, ...boardOfStep(step), undo: state.undo.slice(0, -1) } : state;
}

/** Another game, which is today's unless `board` says otherwise. Hard mode stays as it was. */
export function replaced(state: ManualState, board: Partial<ManualBoard> = {}): ManualState {
  return changed(state, { ...blankBoard(), hard: state.hard, date: localDate(), ...board });
}

export function dated(state: ManualState, date: string): ManualState {
  return changed(state, { date, dateConfirmed: true });
}

/** Words without colours take those of a pasted grid or of the known answer, and otherwise start grey. */
export function added(state: ManualState, ...words: { word: string; colours?: string }[]): ManualState {
  const { rows, waiting, answer } = state;
  if (waiting.length === 0 && outcomeOf(rows) !== 'playing') {
    throw new InputError('This game is over. Start a new board.');
  }
  const more = words.map(({ word, colours }, i) => ({
    word,
    colours: colours ?? waiting[i] ?? (answer ? rowFor(word, answer).colours : UNCOLOURED),
  }));
  const isOwn = words.some(({ colours }) => colours);
  return changed(state, {
    rows: [...rows, ...more],
    waiting: waiting.slice(words.length),
    answer: isOwn ? null : answer,
  });
}

/** `index` counts from 0, here and below. A row that is no longer there is left alone. */
export function removed(state: ManualState, index: number, row: Row): ManualState {
  if (state.rows[index]?.word !== row.word) return state;
  const answer = row.word === state.answer ? null : state.answer;
  return changed(state, { rows: state.rows.toSpliced(index, 1), answer });
}

function colouredBy(state: ManualState, words: readonly string[], answer: string): ManualState {
  return changed(state, { rows: checkedRows(words.map((word) => rowFor(word, answer))), answer });
}

export function withAnswer(state: ManualState, answer: string): ManualState {
  return colouredBy(
    state,
    state.rows.map(({ word }) => word),
    answer,
  );
}

/** For words that were taken for a finished game, when the player is still playing it. */
export function uncoloured(state: ManualState): ManualState {
  return changed(state, {
    rows: state.rows.map(({ word }) => ({ word, colours: UNCOLOURED })),
    answer: null,
  });
}

/** Colours that the player gave stay, and those that Sidle worked out are worked out again. */
export function reworded(state: ManualState, index: number, word: string): ManualState {
  const { rows, answer } = state;
  const old = rows[index];
  if (!old || old.word === word) return state;
  if (!answer) return changed(state, { rows: rows.with(index, { ...old, word }) });
  const words = rows.map((row) => row.word).with(index, word);
  return colouredBy(state, words, old.word === answer ? word : answer);
}

function recoloured(rows: readonly Row[], { row, colours }: Repair): Row[] {
  return rows.map((each, i) => (i === row - 1 ? { ...each, colours } : each));
}

export function repaired(state: ManualState, repair: Repair): ManualState {
  return changed(state, { rows: recoloured(state.rows, repair), answer: null });
}

export function cycled(state: ManualState, index: number, place: number): ManualState {
  if (index >= state.rows.length) return state;
  const colours = [...state.rows[index].colours].map((colour, i) =>
    i === place ? NEXT_COLOUR[colour] : colour,
  );
  return repaired(state, { row: index + 1, colours: colours.join('') });
}

/** Copies the board of the game's page to the manual board, with one row's colours repaired. */
export function adopted(
  state: ManualState,
  { rows, hard = false, date }: Position,
  repair: Repair,
): ManualState {
  return replaced(state, { rows: recoloured(rows, repair), hard, date: date ?? localDate() });
}
