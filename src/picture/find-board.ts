import { findGrids } from './grid.ts';
import { inkOf } from './ink.ts';
import { lettersIn } from './letters.ts';
import type { Pixels } from './pixels.ts';
import type { SeenRow } from './readings.ts';
import { flatRegions, type Region } from './regions.ts';
import { boardOn, type PicturedBoard } from './tiles.ts';

export interface FoundBoard {
  board: PicturedBoard;
  rows: SeenRow[];
  /** The flat patches of the whole picture, the game's message among them. */
  regions: Region[];
  /** True when the picture has a second board. */
  hasOther: boolean;
}

/**
 * The ways to look, tried until one finds a board. The first takes the same time in a picture of any size. The
 * others are for heavy compression, a dimmed board, and a small board in a large picture.
 */
const LOOKS = [
  { samples: 250_000, tolerance: 10 },
  { samples: 250_000, tolerance: 22 },
  { samples: 250_000, tolerance: 4 },
  { samples: 2_500_000, tolerance: 10 },
];

/** A board is nearly as wide as a phone's screen, so fewer samples find it. */
const PHONE_LOOK = { samples: 110_000, tolerance: 10 };

/** The most grids that are tried in one look. */
const MOST_GRIDS = 12;

function seenRows(pixels: Pixels, board: PicturedBoard): SeenRow[] | undefined {
  const inks = board.rows.length > 0 ? inkOf(pixels, board) : undefined;
  const letters = inks && lettersIn(inks);
  if (!letters || letters.filter(({ isOdd, isHidden }) => isOdd || isHidden).length > 0.6 * letters.length) {
    return undefined;
  }
  return board.rows.map((tiles, row) => ({
    letters: letters.slice(row * tiles.length, (row + 1) * tiles.length),
    colours: tiles.map(({ paint }) => paint?.colour),
  }));
}

function overlaps(one: PicturedBoard, other: PicturedBoard): boolean {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < one.rows[0][0].width;
  return one.rows
    .flat()
    .some((a) => other.rows.flat().some((b) => isNear(a.left, b.left) && isNear(a.top, b.top)));
}

/** When a crop cuts the outer columns, a grid may be laid a column to one side, with tiles outside the picture. */
function isBetterLaid(one: PicturedBoard, other: PicturedBoard): boolean {
  const unpainted = ({ rows }: PicturedBoard): number => rows.flat().filter(({ paint }) => !paint).length;
  return one.rows.length >= other.rows.length && unpainted(one) < unpainted(other) && overlaps(one, other);
}

/** The largest board that has a played row with letters. */
export function findBoard(pixels: Pixels): FoundBoard | undefined {
  const isPhoneScreen = pixels.height > 1.6 * pixels.width;
  for (const { samples, tolerance } of isPhoneScreen ? [PHONE_LOOK, ...LOOKS] : LOOKS) {
    const step = Math.ceil(Math.sqrt((pixels.width * pixels.height) / samples));
    const regions = flatRegions(pixels, step, tolerance);
    const boards = findGrids(regions)
      .slice(0, MOST_GRIDS)
      .map((grid) => boardOn(pixels, grid));
    for (const [i, board] of boards.entries()) {
      const isBettered = boards.some((other) => isBetterLaid(other, board));
      const rows = isBettered ? undefined : seenRows(pixels, board);
      if (!rows) continue;
      const hasOther = boards
        .slice(i + 1)
        .some((other) => !overlaps(board, other) && seenRows(pixels, other));
      return { board, rows, regions, hasOther };
    }
  }
  return undefined;
}
