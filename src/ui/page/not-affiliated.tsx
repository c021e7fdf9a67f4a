import type { VNode } from 'preact';

export function NotAffiliated(): VNode {
  return (
    <footer class="muted small">
      Sidle is not affiliated with or endorsed by The New York Times, whose trademark Wordle is. It keeps its
      data in this browser and sends it to no one.
    </footer>
  );
}
