import { MAX_ROWS } from '../../wordle/position.ts';
import type { Layout } from '../nyt/layout.ts';
import { type Box, intersection } from '../nyt/obstacles.ts';

/**
 * - `card`: beside the board, with every hint so far. `slim`: the same with the latest hint only.
 * - `bar`: the latest hint and the buttons in a row, below or above the board. `block`: one above the other.
 * - `badge` and `tab`: the count alone, lying or standing. `dot`: the logo alone.
 */
export type Shape = 'card' | 'slim' | 'block' | 'bar' | 'badge' | 'tab' | 'dot';

/** The overlay is as wide as its place, and only as tall as it needs to be. */
export interface Place extends Box {
  shape: Shape;
  /** The overlay keeps to this place's bottom edge, and grows upwards. */
  rises?: boolean;
}

export interface Places {
  /**
   * The places with room for hints, best first. None covers anything, and the overlay takes the first that
   * its content fits.
   */
  roomy: Place[];
  /**
   * The badge's place, used when no roomy place fits. Absent only if a pop-up that Sidle cannot get under
   * fills the window.
   */
  badge?: Place;
  /** The logo's place, used when the player has collapsed the overlay. */
  dot?: Place;
  /** Where the badge may open, over the game, until the next key. Best first; the last is as tall as the window. */
  opened: Place[];
}

/** In pixels: the least width and height of each shape, and its width where there is room. */
const SIZES = {
  card: { width: 168, height: 170, widest: 256 },
  slim: { width: 132, height: 130, widest: 232 },
  block: { width: 230, height: 76, widest: 400 },
  bar: { width: 300, height: 30, widest: 484 },
  badge: { width: 86, height: 26, widest: 104 },
  tab: { width: 18, height: 104, widest: 32 },
  dot: { width: 18, height: 26, widest: 32 },
};
/** How large a small shape grows where there is room: for a mouse, and for a finger. */
const TARGET = { mouse: 32, touch: 44 };
const FOLDED = ['badge', 'tab', 'dot'] as const;
const GAP = 8;
/** The margin that the game leaves around its tiles. The overlay keeps it too where it can. */
const BOARD_MARGIN = 10;
/** How far above the board the game's title is. The badge goes there when the board fills the window's width. */
const TITLE_ABOVE_BOARD = 48;

const widthOf = (box: Box): number => box.right - box.left;
const heightOf = (box: Box): number => box.bottom - box.top;
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function contains(outer: Box, inner: Box): boolean {
  const across = outer.left <= inner.left && inner.right <= outer.right;
  return across && outer.top <= inner.top && inner.bottom <= outer.bottom;
}

/** The largest rectangles of the window that stay `gap` away from its edges and from every obstacle. */
function freeAreas(window: Box, obstacles: Box[], gap: number): Box[] {
  let areas = [grown(window, -gap)];
  for (const taken of obstacles.map((box) => grown(box, gap))) {
    const sidesOf = (area: Box): Box[] => [
      { ...area, right: taken.left },
      { ...area, left: taken.right },
      { ...area, bottom: taken.top },
      { ...area, top: taken.bottom },
    ];
    const pieces = areas
      .flatMap((area) => (intersection(area, taken) ? sidesOf(area) : [area]))
      .filter((area) => widthOf(area) >= SIZES.dot.width && heightOf(area) >= SIZES.dot.height);
    areas = pieces.filter(
      (area, i) => !pieces.some((other, j) => contains(other, area) && (j < i || !contains(area, other))),
    );
  }
  return areas;
}

function holds(area: Box, shape: Shape): boolean {
  return widthOf(area) >= SIZES[shape].width && heightOf(area) >= SIZES[shape].height;
}

/** The places beside the board, level with its top. Those on the right come first, and then the tallest. */
function beside(board: Box, areas: Box[], shape: Shape): Place[] {
  return areas
    .filter((area) => area.left >= board.right || area.right <= board.left)
    .filter((area) => holds(area, shape) && area.top < board.bottom && area.bottom > board.top)
    .map((area): Place => {
      const width = Math.min(widthOf(area), SIZES[shape].widest);
      const left = area.left >= board.right ? area.left : area.right - width;
      const top = clamp(board.top, area.top, area.bottom - SIZES[shape].height);
      return { shape, left, top, right: left + width, bottom: area.bottom };
    })
    .sort((a, b) => Number(b.left > board.left) - Number(a.left > board.left) || heightOf(b) - heightOf(a));
}

/**
 * The places below and above the board, centred on it. Those below come first, since the game's messages
 * appear above.
 */
function across(board: Box, areas: Box[], shape: Shape): Place[] {
  const middle = (board.left + board.right) / 2;
  return areas
    .filter((area) => holds(area, shape) && area.left < middle && middle < area.right)
    .map((area): Place => {
      const width = Math.min(widthOf(area), SIZES[shape].widest);
      const left = clamp(middle - width / 2, area.left, area.right - width);
      const rises = area.bottom <= board.top;
      return { ...area, shape, left, right: left + width, rises };
    })
    .sort((a, b) => Number(a.rises) - Number(b.rises) || (a.rises ? b.top - a.top : a.top - b.top));
}

/** The places for a small shape, those whose top left corner is nearest to (x, y) first. */
function nearest(x: number, y: number, areas: Box[], shape: Shape, target: number): Place[] {
  const distance = ({ left, top }: Box): number => Math.hypot(left - x, top - y);
  return areas
    .filter((area) => holds(area, shape))
    .map((area): Place => {
      const width = Math.min(widthOf(area), Math.max(SIZES[shape].widest, target));
      const height = Math.min(heightOf(area), Math.max(SIZES[shape].height, target));
      const left = clamp(x, area.left, area.right - width);
      const top = clamp(y, area.top, area.bottom - height);
      return { shape, left, top, right: left + width, bottom: top + height };
    })
    .sort((a, b) => distance(a) - distance(b));
}

/**
 * The places of an opened badge. Below the row being typed, it lies over the unused rows, or else the keyboard
 * too. Then it tries above the board, and over the row being typed. Only the last covers a played row.
 */
function opened({ window, board }: Layout, rowsPlayed: number): Place[] {
  const width = Math.min(widthOf(window) - GAP, SIZES.block.widest);
  const left = clamp((board.left + board.right - width) / 2, 0, window.right - width);
  const inside = grown(window, -GAP / 2);
  const between = (top: number, bottom: number, rises = false): Place => ({
    shape: 'block',
    left,
    right: left + width,
    top: Math.max(top, inside.top),
    bottom: Math.min(bottom, inside.bottom),
    rises,
  });
  const below = (rows: number): number =>
    board.top + (heightOf(board) * Math.min(rows, MAX_ROWS)) / MAX_ROWS + GAP / 2;
  const clear = [
    between(below(rowsPlayed + 1), board.bottom + GAP / 2, true),
    between(below(rowsPlayed + 1), inside.bottom),
    between(inside.top, board.top - GAP / 2, true),
    between(below(rowsPlayed), inside.bottom),
  ];
  return [
    ...clear.filter((place) => heightOf(place) >= SIZES.block.height),
    between(inside.top, inside.bottom, true),
  ];
}

/** Where the overlay may go on this page. */
export function placesOn(page: Layout, rowsPlayed: number, byTouch = false): Places {
  const { window, board, keyboard } = page;
  const solid = [...(keyboard ? [keyboard] : []), ...page.solid];
  const free = (gap: number, fromBoard = gap): Box[] =>
    freeAreas(window, [grown(board, fromBoard - gap), ...solid, ...page.scenery], gap);
  const [snug, close] = [free(2), free(GAP / 2, BOARD_MARGIN)];
  const roomy = [
    ...beside(board, free(GAP, BOARD_MARGIN), 'card').slice(0, 2),
    ...across(board, free(2, BOARD_MARGIN), 'bar')
      .filter(({ rises }) => !rises)
      .slice(0, 1),
    ...across(board, snug, 'bar').slice(0, 1),
    ...across(board, snug, 'block').slice(0, 1),
    ...beside(board, close, 'slim').slice(0, 2),
    ...beside(board, close, 'block').slice(0, 1),
  ];

  const target = byTouch ? TARGET.touch : TARGET.mouse;
  // The header is a band across the window, and may have a blank stretch between its title and its buttons.
  const marks = page.scenery.filter((box) => widthOf(box) < widthOf(window));
  const over = (avoided: Box[]): Box[] => freeAreas(window, [board, ...solid, ...avoided], 1);
  const [tight, inHeader, overScenery] = [over(page.scenery), over(marks), over([])];
  const small = (areas: Box[], shape: Shape): Place[] => {
    // A thumb rests near the keyboard.
    const level = byTouch ? board.bottom - SIZES[shape].height : board.top;
    const y = shape === 'badge' && areas !== tight ? board.top - TITLE_ABOVE_BOARD : level;
    return nearest(board.right + BOARD_MARGIN, y, areas, shape, target).slice(0, 1);
  };
  const clear = [...small(tight, 'badge'), ...small(tight, 'tab'), ...small(inHeader, 'badge')];
  const thickness = (place: Place): number => Math.min(widthOf(place), heightOf(place));
  if (byTouch) clear.sort((a, b) => thickness(b) - thickness(a));
  const badge = clear.at(0) ?? FOLDED.flatMap((shape) => small(overScenery, shape)).at(0);

  // The collapsed logo stays where the button that collapsed it was.
  const from = roomy[0] ?? badge;
  const dotIn = (areas: Box[]): Place | undefined =>
    from &&
    nearest(from.right - target, from.rises ? from.bottom - target : from.top, areas, 'dot', target)[0];
  return { roomy, badge, dot: dotIn(tight) ?? dotIn(overScenery), opened: opened(page, rowsPlayed) };
}
