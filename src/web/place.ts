// Ties the views' state to the browser: the place to its history, the rest to the tab's session storage.
import { currentPlace, type Place, remembered } from '../ui/navigation.ts';

/** What each entry of the browser's history holds. An item may spell words, so it stays out of the address. */
interface Visit {
  place: Place;
  scrolled: number;
}

const SESSION_KEY = 'sidle views';

const SCROLL_REST_MS = 200;

/** The present entry. One that Sidle did not make is a shared link if it has a fragment. */
function currentVisit(): Visit {
  if (history.state?.place) return history.state;
  const item = location.hash.slice(1);
  return { place: item ? { screen: 'shared', item } : { screen: 'manual' }, scrolled: 0 };
}

function addressOf({ screen, item }: Place): string {
  return location.pathname + (screen === 'shared' && item ? `#${item}` : '');
}

/** Session storage throws where the browser refuses it, and the views then start afresh at each reload. */
function rememberInSession(): void {
  try {
    remembered.value = JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? '{}');
  } catch {}
  remembered.subscribe((values) => {
    try {
      sessionStorage.setItem(SESSION_KEY, JSON.stringify(values));
    } catch {}
  });
}

/** Ends the `scrollBack` that is under way. */
let growing: AbortController | undefined;

/** A screen fills in as its stores and jobs answer, so this follows it down until it is there or the player takes over. */
function scrollBack(top: number): void {
  growing?.abort();
  scrollTo(0, top);
  if (top === 0) return;
  const own = new AbortController();
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) own.abort();
  });
  growing = own;
  observer.observe(document.body);
  own.signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, () => own.abort(), { signal: own.signal });
  }
}

export function followBrowser(): void {
  let { place: shown, scrolled } = currentVisit();
  currentPlace.value = shown;
  rememberInSession();
  const noteScroll = (): void => history.replaceState({ place: shown, scrolled: scrollY }, '');
  history.scrollRestoration = 'manual';
  history.replaceState({ place: shown, scrolled }, '');
  scrollBack(scrolled);

  currentPlace.subscribe((place) => {
    if (!place || place === shown) return;
    noteScroll();
    history.pushState({ place, scrolled: 0 }, '', addressOf(place));
    if (place.screen !== shown.screen) scrollBack(0);
    shown = place;
  });

  addEventListener('popstate', () => {
    ({ place: shown, scrolled } = currentVisit());
    currentPlace.value = shown;
    scrollBack(scrolled);
  });

  // Browsers limit how often an entry may be replaced, so it is done once the scrolling rests.
  let resting: ReturnType<typeof setTimeout> | undefined;
  addEventListener('scroll', () => {
    clearTimeout(resting);
    // Until `scrollBack` has arrived, the entry must keep where it is heading.
    if (growing && !growing.signal.aborted) return;
    resting = setTimeout(noteScroll, SCROLL_REST_MS);
  });
}
