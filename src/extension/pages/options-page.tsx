import type { VNode } from 'preact';
import { Subgroup } from '../../ui/options/fields.tsx';
import { Options } from '../../ui/options/options.tsx';
import { Logo } from '../../ui/parts/icon.tsx';
import { Notices } from '../../ui/parts/notices.tsx';
import { useFocusRescue } from '../../ui/parts/use-focus-rescue.ts';
import { useTheme } from '../../ui/theme.ts';
import { SyncStatus, SyncSwitches } from '../sync/view.tsx';
import { useShortcuts } from './host.ts';

const WHERE_TO_CHANGE: Record<string, string> = {
  'chrome-extension:': 'Change them at chrome://extensions/shortcuts.',
  'moz-extension:': 'Change them in about:addons, under Manage Extension Shortcuts.',
};

function ShortcutList(): VNode | null {
  const shortcuts = useShortcuts();
  if (!shortcuts) return null;
  const keys = { 'Open the panel': shortcuts.panel, 'Show the next hint': shortcuts.nextHint };
  return (
    <Subgroup title="Shortcuts">
      <dl class="stack">
        {Object.entries(keys).map(([action, key]) => (
          <div key={action} class="field">
            <dt>{action}</dt>
            <dd>{key ? <kbd>{key}</kbd> : 'Not set'}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">{WHERE_TO_CHANGE[location.protocol]}</p>
    </Subgroup>
  );
}

/** The shared options, with those that only an extension has. */
export function OptionsPage(): VNode {
  useTheme();
  return (
    <div class="sheet stack wide" ref={useFocusRescue<HTMLDivElement>()}>
      <header>
        <h1 class="brand">
          <Logo />
          Sidle options
        </h1>
        <p class="muted">Changes apply at once, in every open view.</p>
      </header>
      <main class="stack wide" tabIndex={-1}>
        <Notices />
        <Options
          sync={
            <>
              <SyncSwitches />
              <SyncStatus />
            </>
          }
        >
          <ShortcutList />
        </Options>
      </main>
    </div>
  );
}
