// Ties the views' state to the browser: the place to its history, the rest to the tab's session storage.
import { currentPlace, type Place, type Remembered, remembered } from '../ui/navigation.ts';

/** What each entry of the browser's history holds. An item may spell words, so it stays out of the address. */
interface Visit {
  place: Place;
  scrolled: number;
}

const SESSION_KEY = 'sidle views';

/** Changes with every build, whose views may keep other shapes of state. */
const BUILD = new URL(import.meta.url).pathname;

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

/** What an update keeps: text, such as a half-typed word, and the hints asked for. Every build must read these. */
function outlivesBuild([name, kept]: [string, unknown]): boolean {
  return name.endsWith('/hints') || typeof (kept as { value?: unknown } | undefined)?.value === 'string';
}

/** Session storage throws where the browser refuses it, and the views then start afresh. */
function savedValues(): Remembered {
  try {
    const { build, values = {} } = JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? '{}');
    return build === BUILD
      ? values
      : Object.fromEntries(Object.entries(values as Remembered).filter(outlivesBuild));
  } catch {
    return {};
  }
}

function save(values: Remembered): void {
  try {
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ build: BUILD, values }));
  } catch {
    // Only a reload will miss it.
  }
}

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
  remembered.value = savedValues();
  remembered.subscribe(save);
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
