import { SELECTORS } from '../nyt/selectors.ts';
// The styles come as text for the shadow root: a stylesheet file would have to be exposed to the page.
import OVERLAY_CSS from './overlay.css?inline';
import type { Place } from './placement.ts';

export const OVERLAY_TAG = 'sidle-overlay';

/**
 * Firefox ends a content script the moment that its extension goes, and takes away `alive.css` but not
 * our element. Without that sheet's variables, these rules swap the dead overlay for a note.
 */
const OUTDATED_CSS = `:host > div { display: var(--sidle-overlay, none) }
:host::after {
  content: var(--sidle-note, "Sidle was updated or turned off. Reload this tab.");
  display: block; padding: 7px 10px; border-radius: 8px; background: #333; color: #fff; font: 12px/18px sans-serif;
}
:host([data-shape=badge])::after { content: var(--sidle-note, "Reload Sidle"); padding: 4px; white-space: nowrap }
:host([data-shape=tab])::after { content: var(--sidle-note, "Reload Sidle"); padding: 8px 1px; writing-mode: vertical-rl }
:host([data-shape=dot])::after { content: var(--sidle-note, "↻"); padding: 4px 0; text-align: center }`;

/** The overlay's element in the page. */
export class OverlayElement {
  readonly element = document.createElement(OVERLAY_TAG);
  /** Where the component is drawn. */
  readonly root = document.createElement('div');
  private style = '';

  constructor() {
    // Firefox runs a new content script in open tabs after an update, beside the old one's remains.
    for (const old of document.querySelectorAll(OVERLAY_TAG)) old.remove();
    const sheet = document.createElement('style');
    sheet.textContent = import.meta.env.FIREFOX ? OVERLAY_CSS + OUTDATED_CSS : OVERLAY_CSS;
    this.root.style.maxHeight = 'inherit';
    this.element.attachShadow({ mode: 'open' }).append(sheet, this.root);
  }

  /**
   * The game empties the body as it starts, so this is called again with every change. On the game's own
   * layer, the overlay is above it only by coming later in the page.
   */
  attach(): void {
    const game = document.querySelector(SELECTORS.game);
    const before = game && this.element.compareDocumentPosition(game) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (!this.element.isConnected || before) document.body?.append(this.element);
  }

  /** Without a place it is hidden. */
  moveTo(place: Place | undefined, layer: number): void {
    const { left = 0, top = 0, right = 0, bottom = 0, rises, shape = '' } = place ?? {};
    const style = [
      `all: initial; display: ${place ? 'block' : 'none'}; position: fixed; z-index: ${layer}`,
      `left: ${left}px; width: ${right - left}px; max-height: ${bottom - top}px; --room: ${bottom - top}px`,
      rises ? `top: ${bottom}px; translate: 0 -100%` : `top: ${top}px`,
    ].join('; ');
    if (this.element.dataset.shape !== shape) this.element.dataset.shape = shape;
    if (style !== this.style) this.element.style.cssText = style;
    this.style = style;
  }
}
