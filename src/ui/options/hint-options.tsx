import type { VNode } from 'preact';
import type { HintStep } from '../../wording/ladder.ts';
import { Group, Select, type SettingsProps } from './fields.tsx';

const SMALL_VIEW: Partial<Record<HintStep, string>> = {
  nothing: 'Nothing',
  count: 'The count',
  fact: 'A nudge',
  crossword: 'A crossword clue',
  letter: 'A clue and one letter',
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

/** The web app has one view, and no game whose look it could follow. */
export function AppOptions({ settings, change }: SettingsProps): VNode {
  return (
    <Group title="Hints and look">
      <Select
        label="Shown without asking"
        note="More is always one step away, and Sidle asks before a word gives the game away."
        choices={PANEL}
        value={settings.appShows}
        onChange={(appShows) => change({ appShows })}
      />
      <Select
        label="Colours"
        choices={{ auto: 'Follow the device', light: 'Light', dark: 'Dark' }}
        value={settings.appColours}
        onChange={(appColours) => change({ appColours })}
      />
      <Select
        label="High contrast"
        note="Orange and blue tiles, as in the game's own high-contrast mode."
        choices={{ auto: 'Follow the device', high: 'On', normal: 'Off' }}
        value={settings.appContrast}
        onChange={(appContrast) => change({ appContrast })}
      />
    </Group>
  );
}
