import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS, outcomeOf, wordsThatFit } from '../wordle/position.ts';
import type { WordLength } from '../wordle/word.ts';
import { doubtAbout, doubtsAboutPicture, doubtsAboutRules, FOREIGN_COLOURS, SECOND_BOARD } from './doubts.ts';
import { boardsIn, type FoundBoard, overlaps } from './find-board.ts';
import { answerShown } from './message.ts';
import { isOneTheme } from './palette.ts';
import type { Pixels } from './pixels.ts';
import { agreeingReadings, isWinning, ownReadings, type SeenRow, spellingsOf } from './readings.ts';
import type { BoardReading, KnownWords, WordsOf } from './types.ts';

const NO_BOARD = 'Sidle found no board in this picture. It needs a played row of four to seven letters';
const NO_LETTERS =
  'This picture shows the squares without their letters. Sidle needs the board, with its words';

const isSeen = ({ letters }: SeenRow): boolean => letters.some(({ isHidden }) => !isHidden);

/** Whether the tiles that show clearly are in the game's own colours. */
function hasOwnColours({ rows, seen, palette }: FoundBoard): boolean {
  const paints = rows.flatMap((tiles, row) =>
    tiles.flatMap(({ paint }, i) => (paint && !seen[row].letters[i].isHidden ? paint : [])),
  );
  return isOneTheme(paints, palette);
}

/** The game on a board. Undefined when its tiles are mostly not words, as on a keyboard or among statistics. */
function gameOn(pixels: Pixels, board: FoundBoard, words: KnownWords): BoardReading | undefined {
  const all = board.seen;
  const letters = all.flatMap((row) => row.letters);
  if (letters.filter(({ isOdd, isHidden }) => isOdd || isHidden).length > 0.6 * letters.length)
    return undefined;
  const first = all.findIndex(isSeen);
  const seen = all.slice(first, Math.min(all.findLastIndex(isSeen) + 1, first + MAX_ROWS));
  const spellings = seen.map((row) => spellingsOf(row, words));
  const unlisted = spellings.filter(([best]) => !best.isListed).length;
  const isWon = isWinning(seen[seen.length - 1]);
  // A board whose empty rows show may start with one word that the list lacks.
  if (unlisted > Math.max(seen.length / 2, isWon || board.mayGoOn ? 0 : 1)) return undefined;

  // Colours that may be misread must not choose among the words.
  const isThemed = hasOwnColours(board);
  const agreeing = isThemed && agreeingReadings(seen, spellings, words);
  const readings = agreeing || seen.map((row, i) => ownReadings(row, spellings[i]));
  const rows = readings.map(([{ word, colours }]) => ({ word, colours }));
  const winner = isWon ? rows[rows.length - 1].word : undefined;
  const doubts = [
    ...doubtsAboutPicture(board, first, rows.length),
    ...(isThemed ? [] : [FOREIGN_COLOURS]),
    ...seen.flatMap((row, i) => doubtAbout(row, readings[i], i + 1) ?? []),
    ...(isThemed && !agreeing ? doubtsAboutRules(rows, words.accepted, winner) : []),
  ];
  doubts.sort((a, b) => a.row - b.row);
  if (outcomeOf(rows) !== 'lost') return { rows, doubts };
  const answer = answerShown(pixels, board, board.regions, () => wordsThatFit(words.accepted, rows));
  return answer ? { rows, doubts, answer } : { rows, doubts };
}

/** Reads the played rows of the game in a picture. Rejects with an `InputError` when it has none. */
export async function readBoard(pixels: Pixels, wordsOf: WordsOf): Promise<BoardReading> {
  let hasSquares = false;
  for (const boards of boardsIn(pixels)) {
    let largest: { board: FoundBoard; game: BoardReading } | undefined;
    for (const board of boards) {
      const isBare = board.seen.length === 0;
      hasSquares ||= isBare && board.rows.flat().some(({ paint }) => paint && paint.colour !== 'x');
      if (isBare || (largest && overlaps(largest.board, board))) continue;
      const game = gameOn(pixels, board, await wordsOf(board.rows[0].length as WordLength));
      if (game && largest) return { ...largest.game, doubts: [SECOND_BOARD, ...largest.game.doubts] };
      if (game) largest = { board, game };
    }
    if (largest) return largest.game;
  }
  throw new InputError(hasSquares ? NO_LETTERS : NO_BOARD);
}
