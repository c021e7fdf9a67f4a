// Each change that a player can make to a draft, as a function from one draft to the next.

import type { Repair } from '../coach/types.ts';
import { blankDraft, type Draft } from '../storage/manual.ts';
import { wrongRowsSentence } from '../wording/advice.ts';
import { localDate } from '../wordle/dates.ts';
import { hardModeRulesOf } from '../wordle/hard-mode.ts';
import { InputError } from '../wordle/input-error.ts';
import {
  checkedRows,
  customFor,
  outcomeOf,
  type Position,
  puzzleOf,
  type Row,
  rowFor,
  wrongRows,
} from '../wordle/position.ts';
import { DAILY_LENGTH, parseWord, type WordLength } from '../wordle/word.ts';

export type DraftEdit = (draft: Draft) => Draft;

const NEXT_COLOUR: Record<string, string> = { x: 'y', y: 'g', g: 'x' };

export function isBlank({ rows, waiting }: Draft): boolean {
  return rows.length + waiting.length === 0;
}

/** How many letters the draft's words and squares have. A blank draft takes any. */
export function lettersIn({ rows, waiting }: Draft): WordLength | undefined {
  return (rows[0]?.word ?? waiting[0])?.length as WordLength | undefined;
}

/** The draft as a position. Words that are not of five letters make it a friend's puzzle, whatever its date says. */
export function positionIn(draft: Draft): Position {
  const { rows, hard, date = localDate(), chosenLength } = draft;
  const custom = customFor(lettersIn(draft) ?? chosenLength ?? DAILY_LENGTH, chosenLength !== undefined);
  return custom ? { rows, hard, custom, code: draft.id } : { rows, hard, date };
}

/** A draft is over only when nothing about it is still to be asked. */
export function isOver({ rows, waiting, pending, doubts }: Draft): boolean {
  return waiting.length + doubts.length === 0 && !pending && outcomeOf(rows) !== 'playing';
}

/** The answer of a lost game, if the player has given one that fits its colours. */
export function missedAnswer({ rows, answer, missed }: Draft): string | undefined {
  const word = answer ?? missed;
  return word && outcomeOf(rows) === 'lost' && wrongRows(rows, word).length === 0 ? word : undefined;
}

/** Another game, in the same mode. */
export function cleared({ hard }: Draft): Draft {
  return { ...blankDraft(), hard };
}

/** Another game, for these rows. A blank draft may have been given its puzzle already, and keeps that. */
export function begun(draft: Draft, game: Partial<Draft>): Draft {
  const { date, isDateKnown, link, chosenLength } = draft;
  const isGiven = isBlank(draft) && (isDateKnown || link || chosenLength) && !game.isDateKnown;
  const given = { date, isDateKnown, link, chosenLength: game.chosenLength ?? chosenLength };
  return { ...cleared(draft), ...game, ...(isGiven && given) };
}

export function dated(draft: Draft, date: string): Draft {
  return { ...draft, date, isDateKnown: true, link: undefined, chosenLength: undefined };
}

/** The player says that the puzzle is a friend's, of so many letters, or else the daily one. Words of another length go. */
export function forPuzzle(draft: Draft, chosenLength?: WordLength): Draft {
  const length = chosenLength ?? DAILY_LENGTH;
  const kept = (lettersIn(draft) ?? length) === length ? draft : cleared(draft);
  return { ...kept, chosenLength, link: undefined };
}

/** The player says that these words were a friend's puzzle. */
export const asFriends: DraftEdit = (draft) => forPuzzle(draft, lettersIn(draft));

/** The draft on which to enter one's own game of the puzzle of a friend's link. One that may be of that puzzle is kept. */
export function forLink(draft: Draft, link: string, theirs: Position): Draft {
  const kept = puzzleOf(positionIn(draft)) === puzzleOf(theirs) ? draft : cleared(draft);
  return { ...kept, date: theirs.date, chosenLength: theirs.custom, link };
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

/** Whether a row still has the colours that it started in. */
function isUntouched(rows: readonly Row[], index: number): boolean {
  return rows[index].colours === impliedRow(rows[index].word, rows.slice(0, index)).colours;
}

function checkLength(draft: Draft, ...words: string[]): void {
  for (const word of words) parseWord(word, lettersIn(draft));
}

/** A word for a row, whose colours may be left to the board. */
export type NewRow = { word: string; colours?: string };

/** Gives the words to the waiting squares that have none, and moves up every row that is then whole. */
function withWordsWaitedFor(draft: Draft, given: readonly NewRow[]): Partial<Draft> {
  const queue = [...given];
  const rows = draft.waiting.map((colours, i) => {
    const known = draft.waitingWords[i];
    const row = known ? { word: known } : queue.shift();
    return row && { word: row.word, colours: row.colours ?? colours };
  });
  const done = rows.includes(undefined) ? rows.indexOf(undefined) : rows.length;
  return {
    rows: [...draft.rows, ...(rows.slice(0, done) as Row[])],
    waiting: draft.waiting.slice(done),
    waitingWords: rows.slice(done).map((row) => row?.word ?? null),
  };
}

/** Words without colours take those of a pasted grid or of the known answer, or else those that earlier rows imply. */
export function added(draft: Draft, ...words: NewRow[]): Draft {
  checkLength(draft, ...words.map(({ word }) => word));
  if (draft.waiting.length > 0) return { ...draft, ...withWordsWaitedFor(draft, words) };
  if (outcomeOf(draft.rows) !== 'playing') throw new InputError('This board is full. Start a new board.');
  const isOwn = words.some(({ word, colours }) => colours || word.length !== draft.answer?.length);
  const answer = isOwn ? null : draft.answer;
  const rows = [...draft.rows];
  for (const { word, colours } of words) {
    rows.push(colours ? { word, colours } : answer ? rowFor(word, answer) : impliedRow(word, rows));
  }
  const isColoured = answer || words.at(-1)?.colours || outcomeOf(rows) === 'won';
  return {
    ...draft,
    rows: checkedRows(rows),
    answer,
    isPasted: false,
    pending: isColoured ? null : 'colours',
  };
}

/** `index` counts from 0, here and below. A row that is no longer there is left alone. */
export function removed(draft: Draft, index: number, row: Row): Draft {
  const { rows, waiting, waitingWords } = draft;
  if (rows[index]?.word !== row.word) return draft;
  if (draft.isPasted) {
    const below = rows.slice(index);
    return {
      ...draft,
      rows: rows.slice(0, index),
      waiting: [...below.map(({ colours }) => colours), ...waiting],
      waitingWords: [null, ...below.slice(1).map(({ word }) => word), ...waitingWords],
    };
  }
  const answer = row.word === draft.answer ? null : draft.answer;
  const left = rows.toSpliced(index, 1);
  const isAsked =
    draft.pending && left.length > 0 && (index < left.length || isUntouched(left, left.length - 1));
  const pending = isAsked ? (left.length > 1 ? draft.pending : 'colours') : null;
  return { ...draft, rows: left, answer, pending, doubts: [] };
}

/** Adds a first row, as when a picture hid it. A won game's answer colours it, and otherwise the player does. */
export function withFirstRow(draft: Draft, word: string): Draft {
  checkLength(draft, word);
  const answer = outcomeOf(draft.rows) === 'won' ? draft.rows.at(-1)?.word : undefined;
  const rows = checkedRows([answer ? rowFor(word, answer) : impliedRow(word, []), ...draft.rows]);
  return { ...draft, rows, doubts: [], isPasted: false, answer: null, pending: answer ? null : 'colours' };
}

function colouredBy(words: readonly string[], answer: string): Partial<Draft> {
  return { rows: checkedRows(words.map((word) => rowFor(word, answer))), answer, pending: null };
}

/** The last word was the answer. It colours the rows that the player has left as they started. */
export function wonWithLast(draft: Draft): Draft {
  const answer = draft.rows.at(-1)?.word;
  if (!answer) return draft;
  const rows = draft.rows.map((row, i) =>
    row.word === answer || isUntouched(draft.rows, i) ? rowFor(row.word, answer) : row,
  );
  const isWorkedOut = rows.slice(0, -1).some(({ colours }, i) => colours !== draft.rows[i].colours);
  const isSound = wrongRows(rows, answer).length === 0;
  return { ...draft, rows: checkedRows(rows), answer: isWorkedOut && isSound ? answer : null, pending: null };
}

/** The last word was not the answer, so the rows need their colours. */
export function notWon(draft: Draft): Draft {
  return { ...draft, pending: 'colours' };
}

/** The player says that the colours are the game's. */
export function confirmed(draft: Draft): Draft {
  return { ...draft, pending: null };
}

/** Gives a game that was not won its answer. That colours the words, unless the player has, and then it must fit. */
export function withAnswer(draft: Draft, answer: string): Draft {
  checkLength(draft, answer);
  const words = draft.rows.map(({ word }) => word);
  if (draft.answer || draft.pending) return { ...draft, ...colouredBy(words, answer) };
  const wrong = wrongRows(draft.rows, answer);
  if (wrong.length > 0)
    throw new InputError(`${wrongRowsSentence(wrong, answer)}. Check the word and the colours.`);
  return { ...draft, missed: answer };
}

/** Colours that the player gave stay, and those that Sidle worked out are worked out again. */
export function reworded(draft: Draft, index: number, word: string): Draft {
  const { rows, answer } = draft;
  const old = rows[index];
  if (!old || old.word === word) return draft;
  // The first word set the length, so while it stands alone a slip in it can be mended like any other.
  if (rows.length + draft.waiting.length === 1 && word.length !== old.word.length)
    return added({ ...draft, rows: [], answer: null, doubts: [] }, { word });
  checkLength(draft, word);
  if (!answer) return withRowAt(draft, index, { ...old, word });
  const words = rows.map((row) => row.word).with(index, word);
  return { ...draft, ...colouredBy(words, old.word === answer ? word : answer) };
}

/** Sets a row, which settles any doubt about what it says. */
export function withRowAt(draft: Draft, index: number, row: Row): Draft {
  if (index >= draft.rows.length) return draft;
  const rows = draft.rows.with(index, row);
  const doubts = draft.doubts.filter((doubt) => doubt.row !== index + 1 || doubt.choices.length === 0);
  const pending = draft.pending && outcomeOf(rows) !== 'won' ? 'colours' : null;
  return { ...draft, rows, doubts, pending, answer: null };
}

/** A repair that may also mend the row's word. */
export type RowRepair = Repair & { word?: string };

export function repaired(draft: Draft, { row, ...change }: RowRepair): Draft {
  return withRowAt(draft, row - 1, { ...draft.rows[row - 1], ...change });
}

export function cycled(draft: Draft, index: number, place: number): Draft {
  const colours = [...(draft.rows[index]?.colours ?? '')].map((colour, i) =>
    i === place ? NEXT_COLOUR[colour] : colour,
  );
  return repaired(draft, { row: index + 1, colours: colours.join('') });
}

/** Copies the board of the game's page to a draft, with one row's colours repaired. */
export function adopted(
  draft: Draft,
  { rows, hard = false, date, custom }: Position,
  repair: RowRepair,
): Draft {
  return repaired(
    { ...cleared(draft), rows: [...rows], hard, date, seenOn: date, chosenLength: custom },
    repair,
  );
}

/** The player says that the rows are right as they stand, whatever this doubt about their picture. */
export function undoubted(draft: Draft, text: string): Draft {
  return { ...draft, doubts: draft.doubts.filter((doubt) => doubt.text !== text) };
}
