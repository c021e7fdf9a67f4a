import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS, outcomeOf, wordsThatFit } from '../wordle/position.ts';
import { doubtAbout, doubtsAboutRules } from './doubts.ts';
import { type FoundBoard, findBoard } from './find-board.ts';
import { answerShown } from './message.ts';
import type { Pixels } from './pixels.ts';
import {
  agreeingReadings,
  answersFor,
  isWinning,
  ownReadings,
  type SeenRow,
  spellingsOf,
} from './readings.ts';
import type { BoardReading, Doubt, KnownWords } from './types.ts';

const isSeen = ({ letters }: SeenRow): boolean => letters.some(({ isHidden }) => !isHidden);

/** The rows that show letters, as far as a game can go, and the doubts about whatever else was found. */
function gameIn({ rows: all, board, hasOther }: FoundBoard): { rows: SeenRow[]; leftOut: Doubt[] } {
  const [first, last] = [all.findIndex(isSeen), all.findLastIndex(isSeen)];
  const rows = all.slice(first, Math.min(last + 1, first + MAX_ROWS));
  const leftOut: Doubt[] = [];
  const add = (row: number, text: string): number => leftOut.push({ row, text, choices: [] });
  if (hasOther) add(1, 'The picture shows more than one board. Sidle read the largest.');
  if (first > 0 || board.isCutAbove) add(1, 'A row above row 1 is cut off or covered, so it is left out.');
  if (board.hasPartRow || first + rows.length < all.length) {
    add(rows.length, `The row below row ${rows.length} could not be read, so it is left out.`);
  }
  return { rows, leftOut };
}

/** Reads the played rows of the game in a picture. Throws an `InputError` when it has none. */
export function readBoard(pixels: Pixels, words: KnownWords): BoardReading {
  const found = findBoard(pixels);
  if (!found)
    throw new InputError('Sidle found no board in this picture. It needs a played row, with its letters');
  const { rows: seen, leftOut } = gameIn(found);
  const spellings = seen.map((row) => spellingsOf(row, words));
  const agreeing = agreeingReadings(seen, spellings, answersFor(seen, spellings, words));
  const readings = agreeing ?? seen.map((row, i) => ownReadings(row, spellings[i]));
  const rows = readings.map(([{ word, colours }]) => ({ word, colours }));
  const winner = isWinning(seen[seen.length - 1]) ? rows[rows.length - 1].word : undefined;
  const doubts = [
    ...seen.flatMap((row, i) => doubtAbout(row, readings[i], i + 1) ?? []),
    ...(agreeing ? [] : doubtsAboutRules(rows, words.accepted, winner)),
    ...leftOut,
  ];
  doubts.sort((a, b) => a.row - b.row);
  if (outcomeOf(rows) !== 'lost') return { rows, doubts };
  const answer = answerShown(pixels, found.board, found.regions, () => wordsThatFit(words.accepted, rows));
  return answer ? { rows, doubts, answer } : { rows, doubts };
}
