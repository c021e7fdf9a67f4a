import { findGrids } from './grid.ts';
import { inkOf } from './ink.ts';
import { lettersIn } from './letters.ts';
import type { Pixels } from './pixels.ts';
import type { SeenRow } from './readings.ts';
import { flatRegions, type Region } from './regions.ts';
import { boardOn, type PicturedBoard } from './tiles.ts';

export interface FoundBoard extends PicturedBoard {
  /** What the played rows show. Empty when their tiles have no letters, as in a shared grid. */
  seen: SeenRow[];
  /** The flat patches of the whole picture, the game's message among them. */
  regions: Region[];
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

function seenRows(pixels: Pixels, board: PicturedBoard): SeenRow[] {
  const inks = inkOf(pixels, board);
  const letters = inks && lettersIn(inks);
  if (!letters) return [];
  return board.rows.map((tiles, row) => ({
    letters: letters.slice(row * tiles.length, (row + 1) * tiles.length),
    colours: tiles.map(({ paint }) => paint?.colour),
  }));
}

/** Whether two boards are one, found from different tiles. */
export function overlaps(one: PicturedBoard, other: PicturedBoard): boolean {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < one.rows[0][0].width;
  return one.rows
    .flat()
    .some((a) => other.rows.flat().some((b) => isNear(a.left, b.left) && isNear(a.top, b.top)));
}

/** For each look in turn, the grids that have a played row, the largest first. */
export function* boardsIn(pixels: Pixels): Generator<FoundBoard[]> {
  const isPhoneScreen = pixels.height > 1.6 * pixels.width;
  for (const { samples, tolerance } of isPhoneScreen ? [PHONE_LOOK, ...LOOKS] : LOOKS) {
    const step = Math.ceil(Math.sqrt((pixels.width * pixels.height) / samples));
    const regions = flatRegions(pixels, step, tolerance);
    yield findGrids(regions)
      .slice(0, MOST_GRIDS)
      .flatMap((grid) => boardOn(pixels, grid) ?? [])
      .map((board) => ({ ...board, seen: seenRows(pixels, board), regions }));
  }
}
