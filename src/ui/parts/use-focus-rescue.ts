import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const REGION = '[tabindex="-1"]';

/**
 * A button that has done its job often leaves the page. If it had the focus, the focus goes to the
 * nearest region around it (`tabindex="-1"`), or that region's `data-focus` element, not to the top.
 */
export function useFocusRescue<T extends HTMLElement>(): RefObject<T | null> {
  const container = useRef<T>(null);
  useLayoutEffect(() => {
    const root = container.current;
    if (!root) return;
    let path: HTMLElement[] = [];
    root.addEventListener('focusin', (event) => {
      path = event.composedPath().filter((node) => node instanceof HTMLElement);
    });
    // Chromium also reports a removal as `focusout`, just before it happens.
    root.addEventListener('focusout', ({ target }) =>
      queueMicrotask(() => {
        if (path[0] === target && path[0].isConnected) path = [];
      }),
    );
    const observer = new MutationObserver(() => {
      if (path.length === 0 || path[0].isConnected) return;
      const region = path.find((node) => node.isConnected && node.matches(REGION));
      path = [];
      (region?.querySelector<HTMLElement>('[data-focus]') ?? region)?.focus({ preventScroll: true });
    });
    observer.observe(root, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return container;
}
