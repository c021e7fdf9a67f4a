import type { VNode } from 'preact';
import { settingsStore } from '../../storage/settings.ts';
import { HelpQuestion } from '../../ui/hints/when-to-help.tsx';
import { useStored } from '../../ui/host.ts';
import { Logo } from '../../ui/parts/icon.tsx';
import { NotAffiliated } from '../../ui/parts/notices.tsx';
import { useTheme } from '../../ui/theme.ts';
import { useExtension, useShortcuts } from './host.ts';
import { GameLink } from './no-board.tsx';

function Shortcut({ keys, action }: { keys: string | undefined; action: string }): VNode | null {
  if (!keys) return null;
  return (
    <li>
      <kbd>{keys}</kbd> {action}
    </li>
  );
}

export function Welcome(): VNode {
  const { openOptions } = useExtension();
  const shortcuts = useShortcuts();
  const settings = useStored(settingsStore);
  useTheme();
  return (
    <div class="sheet welcome">
      <header>
        <Logo />
        <h1>Welcome to Sidle</h1>
        <p class="muted">
          It sits beside the NYT Wordle board, reads it as you play, and reviews your game at the end.
        </p>
      </header>
      <main>
        {settings && <HelpQuestion settings={settings} />}
        <div class="stack">
          <GameLink />
          <p class="muted small">Is it open already? Reload that tab once, so that Sidle can see it.</p>
        </div>
        <ul class="muted small">
          <Shortcut keys={shortcuts?.nextHint} action="shows a hint" />
          <Shortcut keys={shortcuts?.panel} action="opens the panel" />
        </ul>
        <button type="button" class="link" onClick={() => openOptions()}>
          Choose an opener and other options
        </button>
      </main>
      <NotAffiliated />
    </div>
  );
}
