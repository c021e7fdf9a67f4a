import { ANY_TILE, findTiles, holderOf } from '../nyt/grid.ts';
import { SELECTORS } from '../nyt/selectors.ts';
import { OVERLAY_TAG } from '../overlay/element.ts';

const { game, start, key, toaster, anyDialog, openMenu } = SELECTORS;
/** The elements whose arrival or removal has the page read at once. */
const LANDMARKS = [ANY_TILE, game, start, key, toaster, anyDialog, openMenu].join();
/** These attributes open a dialog or a menu, flip a switch or change the theme, wherever they are. */
const TELLING = new Set(['open', 'aria-expanded', 'aria-checked', 'data-mode']);

/** A part of the page that changes more than `BURST` times without a pause of `QUIET_MS` is restless. */
const BURST = 6;
const QUIET_MS = 1000;
/** While only restless parts change, the page is read this often. */
const RESTLESS_MS = 3000;

/** Tells a part of the page that changes now and then from one that never stops, such as an advertisement. */
class Restlessness {
  private readonly parts = new WeakMap<Node, { changes: number; last: number }>();

  /** Counts one change of each part, and says whether all of them are restless. */
  areAll(parts: Iterable<Node>): boolean {
    const now = performance.now();
    let all = true;
    for (const part of parts) {
      const before = this.parts.get(part);
      const changes = before && now - before.last < QUIET_MS ? before.changes + 1 : 1;
      this.parts.set(part, { changes, last: now });
      all &&= changes > BURST;
    }
    return all;
  }
}

function holdsLandmark(node: Node): boolean {
  return node instanceof Element && (node.matches(LANDMARKS) || node.querySelector(LANDMARKS) !== null);
}

/**
 * Calls back when the page may have changed in a way that matters: at once for the board, the toasts, the
 * dialogs and anything that moves the board, and seldom for a part of the page that never stops changing.
 */
export function watchChanges(listener: () => void, signal: AbortSignal): void {
  const [mutated, resized] = [new Restlessness(), new Restlessness()];
  let board: Element | undefined;
  let toasts: Element | null = null;
  let boardAt = '';
  let sized = new Set<Element>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const whereIsBoard = (): string => JSON.stringify(board?.getBoundingClientRect() ?? '');

  /** The largest piece of the page around a node that does not hold the board. */
  const partOf = (node: Node): Node => {
    const inner = board ?? document.body;
    let part = node;
    while (part.parentNode && !part.parentNode.contains(inner)) part = part.parentNode;
    return part;
  };

  /**
   * Watches the sizes of dialogs and of the elements around the board, which change when a style shows a
   * dialog or something pushes the board.
   */
  const followSizes = (): void => {
    const wanted = new Set(document.querySelectorAll(anyDialog));
    for (let around = board?.parentElement; around; around = around.parentElement) {
      for (const child of around.children) if (child.localName !== OVERLAY_TAG) wanted.add(child);
    }
    for (const element of sized) if (!wanted.has(element)) sizes.unobserve(element);
    for (const element of wanted) if (!sized.has(element)) sizes.observe(element);
    sized = wanted;
  };

  const findParts = (): void => {
    board = holderOf(findTiles(document));
    toasts = document.querySelector(toaster);
    boardAt = whereIsBoard();
    followSizes();
  };

  const now = (): void => {
    clearTimeout(timer);
    timer = undefined;
    listener();
    if (!signal.aborted) findParts();
  };

  const soonerOrLater = (restless: boolean): void => {
    if (restless) timer ??= setTimeout(now, RESTLESS_MS);
    else now();
  };

  const isUrgent = ({ target, attributeName, addedNodes, removedNodes }: MutationRecord): boolean =>
    board?.contains(target) ||
    toasts?.contains(target) ||
    TELLING.has(attributeName ?? '') ||
    [...addedNodes, ...removedNodes].some(holdsLandmark);

  const mutations = new MutationObserver((all) => {
    const records = all.filter(({ target }) => (target as Element).localName !== OVERLAY_TAG);
    if (records.length === 0) return;
    const parts = new Set(records.map(({ target }) => partOf(target)));
    soonerOrLater(!records.some(isUrgent) && mutated.areAll(parts));
  });
  // The page is read in the next frame, since observing a new element from inside this callback is an error.
  const sizes = new ResizeObserver((entries) => {
    const restless = resized.areAll(entries.map(({ target }) => target)) && whereIsBoard() === boardAt;
    if (restless) soonerOrLater(true);
    else requestAnimationFrame(() => signal.aborted || now());
  });
  // The page is read again when a fade or a slide ends, since only then is the element in its final place.
  const onSettled = ({ target }: Event): void => {
    if (target instanceof Node && !board?.contains(target)) soonerOrLater(mutated.areAll([partOf(target)]));
  };

  mutations.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of ['transitionend', 'animationend'])
    addEventListener(type, onSettled, { capture: true, signal });
  signal.addEventListener('abort', () => {
    mutations.disconnect();
    sizes.disconnect();
    clearTimeout(timer);
  });
  findParts();
}
