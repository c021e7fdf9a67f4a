import { isWin } from '../../wordle/feedback.ts';
import type { Row } from '../../wordle/position.ts';
import { findTiles, gridOf } from './grid.ts';
import { SELECTORS } from './selectors.ts';
import { isColour, labelsItsColour, readTile, type Tile, UnreadableError } from './tile.ts';

export interface ReadableBoard {
  kind: 'board';
  /** Only rows whose tiles all have their colours. */
  rows: Row[];
  /** Letters that the game has not accepted. */
  typing: string;
  /** The letters of a row that has been accepted and lacks some of its colours, so is neither a row nor typing. */
  turning?: string;
  /** False while a tile flips or a row shakes. */
  settled: boolean;
}

export type BoardOnPage =
  | ReadableBoard
  /** Play or Continue has not been pressed. */
  | { kind: 'absent' }
  /** After a reload the saved rows flip together, and until they have the position is not known. */
  | { kind: 'replaying' }
  | { kind: 'unreadable'; reason: string };

/** A row's states, one character to a tile: `c` coloured, `t` typed, `_` empty. */
function shapeOf(row: Tile[]): string {
  return row.map(({ state }) => (isColour(state) ? 'c' : state === 'typed' ? 't' : '_')).join('');
}

function wordOf(row: Tile[]): string {
  return row.map(({ letter }) => letter).join('');
}

function readGrid(grid: Tile[][], shaking: boolean): BoardOnPage {
  const used = grid.slice(0, grid.findLastIndex((row) => wordOf(row) !== '') + 1);
  const firstOpen = used.findIndex((row) => !/^c+$/.test(shapeOf(row)));
  const revealed = firstOpen < 0 ? used : used.slice(0, firstOpen);
  const open = used.slice(revealed.length);
  const rows = revealed.map((row) => ({
    word: wordOf(row),
    colours: row.map(({ state }) => state).join(''),
  }));
  const flipping = grid.flat().some((tile) => tile.flipping);

  if (open.length > 1 && flipping && open.every((row) => /^c*t*$/.test(shapeOf(row)))) {
    return { kind: 'replaying' };
  }
  const current = open[0] ?? [];
  const shape = shapeOf(current);
  const afterWin = rows.slice(0, used.length - 1).some(({ colours }) => isWin(colours));
  if (open.length > 1 || afterWin || !/^(c*t*|t+_+)$/.test(shape)) {
    throw new UnreadableError('The rows are not as a game would leave them.');
  }
  const revealing = shape.includes('c') || current.some((tile) => tile.flipping);
  const typing = revealing ? '' : wordOf(current);
  const settled = !revealing && !flipping && !shaking;
  return { kind: 'board', rows, typing, settled, ...(revealing && { turning: wordOf(current) }) };
}

/**
 * Whether the welcome screen's button is there. After a win it reads "Admire Puzzle", and is found by that
 * text, as its test id is not known.
 */
function hasStartButton(page: Document): boolean {
  const admires = (button: Element): boolean => /^\s*admire puzzle\s*$/i.test(button.textContent ?? '');
  return page.querySelector(SELECTORS.start) !== null || [...page.querySelectorAll('button')].some(admires);
}

/** Reads the page as it stands. What does not add up is `unreadable`, never a guess. */
export function readBoard(
  page: Document,
  tiles: readonly Element[] = findTiles(page),
  isFriends = false,
): BoardOnPage {
  if (tiles.length === 0 && !page.querySelector(`${SELECTORS.game}, ${SELECTORS.key}`))
    return { kind: 'absent' };
  try {
    const labelsHaveColours = tiles.some(labelsItsColour);
    const grid = gridOf(tiles, isFriends).map((row) =>
      row.map((tile, i) => readTile(tile, i, labelsHaveColours)),
    );
    return readGrid(grid, page.querySelector(SELECTORS.shakingRow) !== null);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    // Tiles beside a Play button are the welcome screen's decoration.
    return hasStartButton(page) ? { kind: 'absent' } : { kind: 'unreadable', reason: error.message };
  }
}
