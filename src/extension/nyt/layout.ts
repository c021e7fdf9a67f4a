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

/** Returns the function that measures the page. `own` is the overlay's element, which is no obstacle. */
export function layoutMeter(own: Element): () => Layout {
  let last: { size: string; keyboard: Box } | undefined;
  return () => {
    const view = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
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
