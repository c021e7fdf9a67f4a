import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { OVERLAY_TAG } from './element.ts';
import type { Place, Places } from './placement.ts';

/** Keys that move the focus or begin a shortcut, and mean nothing to the game. */
const NOT_FOR_THE_GAME = /^(Tab|Shift|Alt|Control|Meta)$/;

function isOurs(event: Event): boolean {
  return event.composedPath().some((node) => (node as Element).matches?.(`${OVERLAY_TAG}, aside.overlay`));
}

/** Whether the player has turned to Sidle. That lasts until their next key or row, or any use of the page. */
export function useAttention(row: string): [boolean, (has: boolean) => void] {
  const [givenAt, setGivenAt] = useState<string>();
  const has = givenAt === row;
  useLayoutEffect(() => {
    if (!has) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onKey = (event: KeyboardEvent): void => {
      const pressesOurs = isOurs(event) && (event.key === 'Enter' || event.key === ' ');
      if (!pressesOurs && !event.altKey && !NOT_FOR_THE_GAME.test(event.key)) setGivenAt(undefined);
    };
    addEventListener('keydown', onKey, options);
    addEventListener('pointerdown', (event) => isOurs(event) || setGivenAt(undefined), options);
    for (const type of ['resize', 'scroll'])
      addEventListener(type, () => setGivenAt(undefined), { signal: listening.signal });
    return () => listening.abort();
  }, [has]);
  return [has, (given) => setGivenAt(given ? row : undefined)];
}

function overflows(element: HTMLElement, { top, bottom }: Place): boolean {
  const height = element.scrollHeight + element.offsetHeight - element.clientHeight;
  return height > Math.ceil(bottom - top) || element.scrollWidth > element.clientWidth + 1;
}

/**
 * The first place that holds all that the element shows, or undefined if the overlay must fold. It is
 * found by trying each before the browser paints, since only the browser knows how a sentence wraps.
 * A place that was too small is not tried again until the page or `subject` changes.
 */
export function useOpenPlace(
  { roomy, opened }: Places,
  subject: string,
  element: RefObject<HTMLElement | null>,
  { collapsed, attended }: { collapsed: boolean; attended: boolean },
): Place | undefined {
  const key = subject + JSON.stringify([roomy, opened]);
  const [tooSmall, setTooSmall] = useState({ key, count: 0 });
  const count = tooSmall.key === key ? tooSmall.count : 0;
  // Only what the player has just asked for may lie over the game.
  const choices = collapsed ? [] : attended ? [...roomy, ...opened] : roomy;
  const place: Place | undefined = choices[count];

  const check = useRef(() => {});
  check.current = () => {
    const isLastResort = place === opened.at(-1);
    if (place && !isLastResort && element.current && overflows(element.current, place))
      setTooSmall({ key, count: count + 1 });
  };
  // The element has its place only once every effect of this render has run.
  useLayoutEffect(() => queueMicrotask(() => check.current()));
  // A part of it may change without a render of the whole, as when a clue arrives.
  useLayoutEffect(() => {
    const changes = new MutationObserver(() => check.current());
    if (element.current)
      changes.observe(element.current, { subtree: true, childList: true, characterData: true });
    return () => changes.disconnect();
  }, []);
  return place;
}
