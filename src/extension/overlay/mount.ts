import { h, render } from 'preact';
import { type Host, HostContext } from '../../ui/host.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { request } from '../ask-worker.ts';
import { type Layout, layoutMeter } from '../nyt/layout.ts';
import { SELECTORS } from '../nyt/selectors.ts';
import { watchChanges } from '../tab/page-changes.ts';
import { OverlayElement } from './element.ts';
import { Overlay, type OverlayProps } from './overlay.tsx';
import { type Place, placesOn } from './placement.ts';

/** `blank` keeps the element in the page with nothing in it, and `off` takes it out. */
export type OverlayView = Omit<OverlayProps, 'places' | 'onPlace'> | 'blank' | 'off';

const isOutdated = (view: OverlayView): boolean => typeof view !== 'string' && view.isOutdated === true;

export interface MountedOverlay {
  show(view: OverlayView): void;
  /** The page has changed, so it must be surveyed again before the overlay is next drawn. */
  forgetLayout(): void;
}

/** A face counts only on the document, so it has a name of our own. Given as bytes, it needs no leave from the page. */
async function registerTypeface(): Promise<void> {
  const bytes = new Uint8Array(await request({ type: 'get-typeface' }));
  document.fonts.add(await new FontFace('Sidle Franklin', bytes, { weight: '100 900' }).load());
}

/** The overlay keeps its place as the window and the board move. */
export function mountOverlay(host: Host): MountedOverlay {
  const overlay = new OverlayElement();
  const measure = layoutMeter(overlay.element);
  let view: OverlayView = 'off';
  let surveyed: Layout | undefined;
  let queued = false;
  let wantsTypeface = true;

  const draw = (): void => {
    queued = false;
    if (view === 'off') overlay.element.remove();
    else overlay.attach();
    if (typeof view === 'string') {
      render(null, overlay.root);
      return;
    }
    const { game } = view.snapshot;
    const rows = game.kind === 'board' ? game.position.rows : [];
    surveyed ??= measure(outcomeOf(rows) !== 'playing');
    const layout = surveyed;
    const places = placesOn(layout, rows.length, matchMedia('(pointer: coarse)').matches);
    const onPlace = (place: Place | undefined): void => overlay.moveTo(place, layout.layer);
    render(h(HostContext.Provider, { value: host }, h(Overlay, { ...view, places, onPlace })), overlay.root);
  };

  const forgetLayout = (): void => {
    surveyed = undefined;
  };
  const follow = (): void => {
    forgetLayout();
    draw();
  };

  // These outlive the extension on purpose: the note to reload must not cover the board either.
  // The game fits its board to a new size in a listener of its own, so measuring waits for the frame.
  addEventListener('resize', () => requestAnimationFrame(follow));
  const movesGame = ({ target }: Event): boolean =>
    target === document ||
    (target instanceof Element &&
      Boolean(target.querySelector(SELECTORS.game) ?? target.closest(SELECTORS.statistics)));
  addEventListener('scroll', (event) => movesGame(event) && follow(), { capture: true, passive: true });

  const show = (next: OverlayView): void => {
    // The tab has stopped watching the page by now, and the note must still follow the board.
    if (isOutdated(next) && !isOutdated(view)) watchChanges(follow, new AbortController().signal);
    view = next;
    // Should it fail, the system's typeface serves.
    if (wantsTypeface && view !== 'off') registerTypeface().then(follow, () => {});
    wantsTypeface &&= view === 'off';
    // The component's own effects call this too, and Preact cannot render from inside a render.
    if (!queued) queueMicrotask(draw);
    queued = true;
  };
  return { show, forgetLayout };
}
