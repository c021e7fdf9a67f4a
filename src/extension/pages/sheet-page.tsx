import type { VNode } from 'preact';
import { OpenerSheet } from '../../ui/openers/sheet.tsx';
import { useTheme } from '../../ui/theme.ts';

/** An opener's sheet in a tab of its own, which unlike a side panel can print itself. */
export function SheetPage({ query }: { query: URLSearchParams }): VNode {
  useTheme();
  return (
    <main class="sheet-tab">
      <h1>Sidle</h1>
      <OpenerSheet word={query.get('word') ?? ''} startsHard={query.get('hard') === 'true'} hasOwnTab />
    </main>
  );
}
