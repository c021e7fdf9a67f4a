import { TOP_UNSEEN, UNLISTED } from '../wording/advice.ts';
import { type Row, rowFor, rowToString, wordsThatFit, wrongRows } from '../wordle/position.ts';
import { DAILY_LENGTH, ORDINALS } from '../wordle/word.ts';
import { lettersAsSeen, lettersCost, type RowReading, type SeenRow } from './readings.ts';
import type { PicturedBoard } from './tiles.ts';
import type { Doubt } from './types.ts';

/** Another reading is believable when it costs less than this much more: odds of about 1 to 50. */
const BELIEVABLE = 4;

/** Beside a row that is in doubt anyway, readings are offered up to this much more. */
const WORTH_OFFERING = 8;

/** A word whose letters match the tiles this much worse than the letters as seen is not what the tiles say. */
const OVERRULED = 2;

const MOST_CHOICES = 6;

/** A doubt that offers no other reading. */
const remark = (row: number, text: string): Doubt => ({ row, text, choices: [] });

const upper = ({ word }: Row): string => word.toUpperCase();

function choicesOf(rows: readonly Row[]): Row[] {
  const distinct = new Map(
    rows.map(({ word, colours }) => [rowToString({ word, colours }), { word, colours }]),
  );
  return [...distinct.values()].slice(0, MOST_CHOICES);
}

/** Such as "The 3rd tile of row 1 is", for the tiles that are marked. */
function subject(marked: readonly boolean[], row: number): string {
  const places = ORDINALS.filter((_, i) => marked[i]);
  return places.length === 1 ? `The ${places[0]} tile of row ${row} is` : `Some tiles of row ${row} are`;
}

/** The doubt about a row's first reading, if the picture leaves room for one. */
export function doubtAbout(seen: SeenRow, readings: readonly RowReading[], row: number): Doubt | undefined {
  const [best] = readings;
  const offered = readings.filter(({ cost, isListed }) => isListed && cost < best.cost + WORTH_OFFERING);
  const doubt = (text: string, ...others: Row[]): Doubt => ({
    row,
    text,
    choices: choicesOf([best, ...others, ...offered]),
  });
  const guess = `Sidle's best reading is ${upper(best)}.`;

  const hidden = seen.letters.map(({ isHidden }, i) => isHidden || !seen.colours[i]);
  if (hidden.includes(true)) return doubt(`${subject(hidden, row)} hard to see. ${guess}`);
  const odd = seen.letters.map(({ isOdd }) => isOdd);
  if (odd.includes(true)) return doubt(`${subject(odd, row)} hard to read. ${guess}`);
  // The game takes words that the list lacks, so one stands if none of its letters could be another.
  const isPlain = seen.letters.every(({ costs }) => costs.filter((cost) => cost < BELIEVABLE).length === 1);
  if (!best.isListed && !isPlain) return doubt(`Row ${row} reads as ${upper(best)}, which is ${UNLISTED}.`);
  if (lettersCost(seen, best.word) > OVERRULED) {
    const asSeen = { word: lettersAsSeen(seen), colours: best.colours };
    return doubt(`Row ${row} looks like ${upper(asSeen)}, but ${upper(best)} fits the game better.`, asSeen);
  }
  const rival = offered.find((other) => other !== best && other.cost < best.cost + BELIEVABLE);
  return rival && doubt(`Row ${row} reads as ${upper(best)}, but could be ${upper(rival)}.`);
}

/** The doubts about rows that no answer fits. `answer` is the one that the picture shows, if it shows one. */
export function doubtsAboutRules(
  rows: readonly Row[],
  accepted: readonly string[],
  answer?: string,
): Doubt[] {
  if (answer) {
    return wrongRows(rows, answer).map(({ row }) => ({
      row,
      text: `The colours of row ${row} are not what ${upper(rows[row - 1])} gets when the answer is ${answer.toUpperCase()}.`,
      choices: [rows[row - 1], rowFor(rows[row - 1].word, answer)],
    }));
  }
  const row = rows.findIndex((_, i) => wordsThatFit(accepted, rows.slice(0, i + 1)).length === 0) + 1;
  const which = row === 1 ? 'row 1' : `rows 1 to ${row}`;
  return row === 0 ? [] : [remark(row, `No word in Sidle's list fits the colours of ${which}.`)];
}

export const SECOND_BOARD = remark(1, 'The picture shows more than one board. Sidle read the largest.');

export const FOREIGN_COLOURS = remark(1, "The picture's colours are not the game's own, so check each tile.");

/** The doubts about what the picture may not show. Of its played rows, `read` were read, after `skipped` that were not. */
export function doubtsAboutPicture(board: PicturedBoard, skipped: number, read: number): Doubt[] {
  const { rows, isFromTop, mayGoOn, isTight } = board;
  const doubts: Doubt[] = [];
  if (skipped > 0 || !isFromTop) doubts.push(remark(1, TOP_UNSEEN));
  if (mayGoOn || skipped + read < rows.length)
    doubts.push(remark(read, `Sidle cannot read what is below row ${read}, so a row may be missing there.`));
  if (isTight && rows[0].length !== DAILY_LENGTH)
    doubts.push(remark(1, 'The picture may be cut off at the side, so each word may lack a letter.'));
  return doubts;
}
