import { SELECTORS } from './selectors.ts';

/** In CSS pixels from the window's top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function intersection(a: Box, b: Box): Box | undefined {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

export interface Obstacles {
  /** Buttons, links, frames, and pop-ups that are not raised above the overlay. */
  solid: Box[];
  /** The header, titles and the like, which only a badge with nowhere else to go may cover. */
  scenery: Box[];
}

/** The z-index of an element that is stacked as a whole, with all that it holds. */
function layerOf(style: CSSStyleDeclaration): number | undefined {
  if (style.zIndex !== 'auto') return Number(style.zIndex);
  const flattened = [style.transform, style.translate, style.filter, style.perspective].some(
    (value) => value !== 'none',
  );
  const pinned = style.position === 'fixed' || style.position === 'sticky';
  return flattened || pinned || style.opacity !== '1' || style.isolation === 'isolate' ? 0 : undefined;
}

/** The layer of the outermost piece of the page that holds the game. */
export function gameLayer(game: Element | undefined): number {
  let layer = 0;
  for (let around = game; around && around !== document.body; around = around.parentElement ?? undefined) {
    layer = layerOf(getComputedStyle(around)) ?? layer;
  }
  return Math.max(layer, 0);
}

export function coversMiddle(box: Box, { left, top, right, bottom }: Box): boolean {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return box.left < x && x < box.right && box.top < y && y < box.bottom;
}

/** Whether a painted box lies behind the whole game, and so is background and no obstacle. */
function isBackdrop(box: Box, game: Element | undefined): boolean {
  if (!game) return false;
  const { left, top, right, bottom } = game.getBoundingClientRect();
  if (box.left > left || box.top > top || box.right < right || box.bottom < bottom) return false;
  return game.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
}

/** What an element inherits from its ancestors. */
interface Around {
  /** The part of the window in which it can show. */
  clip: Box;
  /** The z-index of the outermost ancestor that is stacked as a whole. No z-index inside it can change that. */
  layer?: number;
  /** An ancestor is out of the page's flow, as a pop-up is. */
  floating: boolean;
}

interface Scene {
  window: Box;
  board: Box;
  /** The element that holds the board. */
  game?: Element;
  /** The overlay's z-index. */
  layer: number;
  /** Only what this holds counts, and not the sheet behind it that fills the window. */
  dialog?: Element;
}

/**
 * Finds all that the page shows, but for the `known` elements and the pop-ups that lie above the overlay.
 * It goes by styles and boxes alone, so it knows a pop-up that it has never met, and it reads no text.
 */
export function findObstacles({ window, board, game, layer, dialog }: Scene, known: unknown[]): Obstacles {
  const found: Obstacles = { solid: [], scenery: [] };
  const range = document.createRange();
  const add = (box: Box, clip: Box, solid: boolean): void => {
    const shown = intersection(box, clip);
    if (shown) found[solid ? 'solid' : 'scenery'].push(shown);
  };

  /** Notes what the element itself shows. Returns what its children inherit, unless they do not matter. */
  const note = (element: Element, style: CSSStyleDeclaration, around: Around): Around | undefined => {
    const own = around.layer ?? layerOf(style);
    if (element.contains(game ?? null)) return { ...around, layer: own };
    if (style.opacity === '0' || (own ?? 0) < 0) return undefined;
    const box = element.getBoundingClientRect();
    const isHeader = element.matches(SELECTORS.header);
    // A pop-up above the overlay soon goes, so it is no obstacle. A banner fixed along the window's edge may
    // stay, so it is one.
    const passing = style.position === 'absolute' || (style.position === 'fixed' && coversMiddle(box, board));
    if (passing && (own ?? 0) > layer && !isHeader) return undefined;

    const lifted = style.position === 'absolute' || style.position === 'fixed';
    const [clip, floating] = lifted ? [window, !isHeader] : [around.clip, around.floating];
    const clips = style.overflow !== 'visible';
    const forScreenReaders = clips && box.width <= 1 && box.height <= 1;
    if (forScreenReaders || (!floating && box.height > 0 && !intersection(box, window))) return undefined;
    if (element.matches(SELECTORS.control)) {
      add(box, clip, true);
      return undefined;
    }
    const painted = style.backgroundColor !== 'rgba(0, 0, 0, 0)' || element.matches('img, svg, canvas');
    const isSheet = dialog && box.width >= window.right - 1 && box.height >= window.bottom - 1;
    if (painted && !isSheet && !isBackdrop(box, game)) add(box, clip, floating);
    // The header counts up to the top of the window, since an advertisement's slot may be there.
    if (isHeader && box.bottom <= board.top) add({ ...window, bottom: box.bottom }, window, false);
    const inner = clips ? intersection(box, clip) : clip;
    return inner && { clip: inner, layer: own, floating };
  };

  const visitChildren = (parent: Element, around: Around): void => {
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        range.selectNodeContents(node);
        add(range.getBoundingClientRect(), around.clip, around.floating);
      } else if (node instanceof Element && !known.includes(node)) {
        const style = getComputedStyle(node);
        const inner = style.display !== 'none' && style.visibility !== 'hidden' && note(node, style, around);
        if (inner) visitChildren(node, inner);
      }
    }
  };

  visitChildren(dialog ?? document.body, { clip: window, floating: false });
  return found;
}
