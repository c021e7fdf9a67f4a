import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * A button that has done its job often leaves the page. When it had the focus, the focus moves to
 * the container's `data-focus` element, or the container itself, rather than back to the top.
 */
export function useFocusRescue<T extends HTMLElement>(): RefObject<T | null> {
  const container = useRef<T>(null);
  const root = container.current?.getRootNode() as Document | ShadowRoot | undefined;
  const before = container.current?.contains(root?.activeElement ?? null) ? root?.activeElement : null;
  useLayoutEffect(() => {
    if (!before || before.isConnected) return;
    const target = container.current?.querySelector<HTMLElement>('[data-focus]') ?? container.current;
    target?.focus({ preventScroll: true });
  });
  return container;
}
