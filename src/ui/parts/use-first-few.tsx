import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { whole } from '../wording.ts';

/** The start of a long list, and a button that shows ten times as much. */
export function useFirstFew<Item>(items: readonly Item[], first: number): [Item[], VNode | false] {
  const [limit, setLimit] = useState(first);
  const more = Math.min(items.length, limit * 10) - limit;
  return [
    items.slice(0, limit),
    more > 0 && (
      <button type="button" class="link" onClick={() => setLimit(limit * 10)}>
        Show {whole(more)} more
      </button>
    ),
  ];
}
