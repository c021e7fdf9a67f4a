import type { VNode } from 'preact';

const PATHS = {
  minus: 'M3.5 8h9',
  panel: 'M2 3h12v10H2zM10 3v10',
  options: 'M2 4.5h6m3 0h3M2 11.5h3m3 0h6M9.5 2.5v4m-3 3v4',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3m0 2v.01',
  edit: 'M2.5 13.5l.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6z',
  picture: 'M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 6v.01',
  backspace: 'M5.5 3.5h9v9h-9L1.5 8zM7.5 6l4 4m0-4l-4 4',
  close: 'M4 4l8 8m0-8l-8 8',
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A small tile sidling up to a large one; `assets/icon.svg` is the same mark. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" fill="#2f4bb8" />
      <rect x="5" y="8" width="11" height="16" rx="2" fill="#fff" />
      <rect x="19" y="15" width="8.5" height="8.5" rx="2" fill="#ffc857" transform="rotate(-14 19 24)" />
    </svg>
  );
}
