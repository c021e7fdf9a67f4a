import { Ellipsis } from 'lucide';
import { type ComponentChildren, toChildArray, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { whole } from '../../wording/numbers.ts';
import { localDate, puzzleNumber } from '../../wordle/dates.ts';
import type { Position } from '../../wordle/position.ts';
import { Icon } from './icon.tsx';

/** A press on one of these has done its job. A field keeps the menu open, and so does a button that asks first. */
const CLOSES_MENU = 'a, button:not(.confirm > button, form button)';

/** The button marked "…" and what lies behind it. What an item has to report must stand outside, or go unseen. */
function Menu({ children }: { children: ComponentChildren }): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    function close(): void {
      if (!menu.current?.open) return;
      if (menu.current.contains(document.activeElement)) menu.current.querySelector('summary')?.focus();
      menu.current.open = false;
    }
    function onPress({ type, target }: Event): void {
      if (!(target instanceof Element)) return;
      if (!menu.current?.contains(target) || (type === 'click' && target.closest(CLOSES_MENU))) close();
    }
    const options = { signal: life.signal, capture: true };
    addEventListener('click', onPress, options);
    addEventListener('keyup', (event) => (event.key === 'Escape' ? close() : onPress(event)), options);
    return () => life.abort();
  }, []);
  return (
    <details ref={menu} class="menu" data-testid="menu">
      <summary aria-label="Menu" title="Menu">
        <Icon of={Ellipsis} />
      </summary>
      <div class="menu-items" tabIndex={-1}>
        {children}
      </div>
    </details>
  );
}

interface HeaderProps {
  title: string;
  subtitle?: ComponentChildren;
  /** A control that is used too often to go in the menu. */
  beside?: ComponentChildren;
  /** The screen's housekeeping, which goes behind the menu. */
  children?: ComponentChildren;
}

/** The top of every screen. */
export function Header({ title, subtitle, beside, children }: HeaderProps): VNode {
  return (
    <div class="screen-header">
      <div>
        <h2>{title}</h2>
        {subtitle && <div class="muted small">{subtitle}</div>}
      </div>
      {beside}
      {toChildArray(children).length > 0 && <Menu>{children}</Menu>}
    </div>
  );
}

/** What a board is called at the top of its screen. */
export function titleOf({ date, custom }: Position): string {
  if (custom) return 'A friend’s puzzle';
  if (!date) return 'Your game';
  return date === localDate() ? 'Today' : `Puzzle ${whole(puzzleNumber(date))}`;
}
