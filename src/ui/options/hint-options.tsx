import type { VNode } from 'preact';
import type { HintStep } from '../../bridge/hint-steps.ts';
import { useShortcuts } from '../page/use-extension.ts';
import { Group, Select, type SettingsProps } from './fields.tsx';

const SMALL_VIEW: Partial<Record<HintStep, string>> = {
  nothing: 'Nothing',
  count: 'The count',
  clue: 'A nudge',
  letter: 'One letter',
  guess: 'The best guess',
};

const PANEL = { ...SMALL_VIEW, guess: 'Suggestions', candidates: 'Suggestions and words left' };

const VIEWS = [
  { setting: 'overlayShows', label: 'Overlay', note: 'Beside the board.', choices: SMALL_VIEW },
  { setting: 'popupShows', label: 'Popup', note: 'Under the toolbar button.', choices: SMALL_VIEW },
  { setting: 'panelShows', label: 'Panel', note: 'At the side of the window.', choices: PANEL },
] as const;

export function HintOptions({ settings, change }: SettingsProps): VNode {
  return (
    <Group title="Shown without asking">
      <p class="muted">More is always one click away, and Sidle asks before a word gives the game away.</p>
      {VIEWS.map(({ setting, ...view }) => (
        <Select
          key={setting}
          {...view}
          value={settings[setting]}
          onChange={(step) => change({ [setting]: step })}
        />
      ))}
    </Group>
  );
}

export function ShortcutList(): VNode {
  const shortcuts = useShortcuts();
  const firefox = location.protocol === 'moz-extension:';
  const keys = { 'Open the panel': shortcuts?.panel, 'Show the next hint': shortcuts?.nextHint };
  return (
    <Group title="Shortcuts">
      <dl class="shortcuts">
        {Object.entries(keys).map(([action, key]) => (
          <div key={action} class="field">
            <dt>{action}</dt>
            <dd>{key ? <kbd>{key}</kbd> : shortcuts && 'Not set'}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        Change them{' '}
        {firefox ? 'in about:addons, under Manage Extension Shortcuts' : 'at chrome://extensions/shortcuts'}.
      </p>
    </Group>
  );
}
