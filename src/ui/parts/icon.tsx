import type { IconNode } from 'lucide';
import { h, type VNode } from 'preact';

/** Draws one of the icons of `lucide`, as decoration: its button or sentence carries the name. */
export function Icon({ of }: { of: IconNode }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

/** A letter tile sidling up to a row of the game; `assets/icon.svg` is the same mark. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" fill="#2f45c5" />
      <rect x="4" y="22.5" width="7" height="5.5" rx="1.4" fill="#7fd07a" />
      <rect x="12.5" y="22.5" width="7" height="5.5" rx="1.4" fill="#ffd45c" />
      <rect x="21" y="22.5" width="7" height="5.5" rx="1.4" fill="#7fd07a" />
      <g transform="rotate(-8 16 12)">
        <rect x="8" y="3.8" width="16" height="16" rx="3" fill="#fff" />
        <path
          d="M19 9c-.5-2.2-5.9-2.3-5.9.5 0 3 6.1 1.4 6.1 4.6 0 2.9-5.9 2.8-6.5.3"
          fill="none"
          stroke="#17181c"
          stroke-width="2.3"
          stroke-linecap="round"
        />
      </g>
    </svg>
  );
}
