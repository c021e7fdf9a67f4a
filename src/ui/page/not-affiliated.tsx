import type { VNode } from 'preact';

export function NotAffiliated(): VNode {
  return (
    <footer class="muted small">
      Sidle is not affiliated with or endorsed by The New York Times, which owns the Wordle trademark. Your
      data stays in this browser.
    </footer>
  );
}
