import { findTiles, holderOf } from './grid.ts';
import { type Box, findObstacles, gameLayer, type Obstacles } from './obstacles.ts';
import { SELECTORS } from './selectors.ts';

export interface Layout extends Obstacles {
  window: Box;
  /** The box around the board's tiles. */
  board: Box;
  /** Where the keyboard is, or was until something took its place. */
  keyboard?: Box;
  /** The overlay's z-index: the game's own, so that all that is raised above the game is above Sidle too. */
  layer: number;
}

/** Measures the rows, not the tiles, which move as they flip and bounce. A refused row shakes, sideways only. */
function boxAround(parts: readonly Element[]): Box | undefined {
  const rows = [...(holderOf(parts)?.children ?? [])];
  const boxes = rows.map((row) => row.getBoundingClientRect()).filter(({ width }) => width > 0);
  if (boxes.length === 0) return undefined;
  const edges = (side: keyof Box): number[] => boxes.map((box) => box[side]).sort((a, b) => a - b);
  const shaken = rows.some((row) => row.matches(SELECTORS.shakingRow)) && boxes.length > 2 ? 1 : 0;
  return {
    left: edges('left')[shaken],
    top: edges('top')[0],
    right: edges('right')[boxes.length - 1 - shaken],
    bottom: edges('bottom')[boxes.length - 1],
  };
}

/** The game's statistics, once they have slid in. What they show stands in for the board, on a sheet below the overlay. */
function statisticsLayout(window: Box): Layout | undefined {
  const dialog = document.querySelector(SELECTORS.statistics);
  if (!dialog || [dialog, ...dialog.children].some((part) => part.getAnimations().length > 0))
    return undefined;
  const { solid, scenery } = findObstacles({ window, board: window, layer: Infinity, dialog }, []);
  const shown = [...solid, ...scenery];
  if (shown.length === 0) return undefined;
  const edges = (side: keyof Box): number[] => shown.map((box) => box[side]);
  const [left, top] = [Math.min(...edges('left')), Math.min(...edges('top'))];
  const board = { left, top, right: Math.max(...edges('right')), bottom: Math.max(...edges('bottom')) };
  return { window, board, solid: [], scenery: [], layer: gameLayer(dialog) + 1 };
}

/**
 * Returns the function that measures the page. `own` is the overlay's element, which is no obstacle. Only a
 * game that is over has something to show beside the statistics.
 */
export function layoutMeter(own: Element): (isOver: boolean) => Layout {
  let last: { size: string; keyboard: Box } | undefined;
  return (isOver) => {
    const view = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
    const statistics = isOver && statisticsLayout(view);
    if (statistics) return statistics;
    const [tiles, keys] = [findTiles(document), [...document.querySelectorAll(SELECTORS.key)]];
    const game = holderOf(tiles) ?? document.querySelector(SELECTORS.game) ?? undefined;
    const middle = { left: view.right / 2, top: 80, right: view.right / 2, bottom: 80 };
    const board = boxAround(tiles) ?? game?.getBoundingClientRect() ?? middle;

    // Result buttons replace the keyboard after a game, and the overlay should not move in on them.
    const size = `${view.right} ${view.bottom} ${scrollY}`;
    const keyboard = boxAround(keys) ?? (last?.size === size ? last.keyboard : undefined);
    last = keyboard && { size, keyboard };

    const scene = { window: view, board, layer: gameLayer(game) };
    return { ...scene, keyboard, ...findObstacles({ ...scene, game }, [own, game, holderOf(keys)]) };
  };
}
