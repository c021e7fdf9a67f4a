import type { ComponentChildren, VNode } from 'preact';
import type { HintStep } from '../../wording/ladder.ts';
import { HelpAnswers, QUESTION } from '../hints/when-to-help.tsx';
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

/** The first run's question. The `children` set levels, which mean nothing to a player coached afterwards. */
function WhenToHelp({ settings, change, children }: SettingsProps & { children: ComponentChildren }): VNode {
  return (
    <Group title={QUESTION}>
      <HelpAnswers chosen={settings.helpWhen} onChoose={(helpWhen) => change({ helpWhen })} />
      {settings.helpWhen !== 'afterwards' && children}
    </Group>
  );
}

export function HintOptions({ settings, change }: SettingsProps): VNode {
  return (
    <WhenToHelp settings={settings} change={change}>
      <p class="muted">
        What each view shows without asking. Sidle still asks before it gives the game away.
      </p>
      {VIEWS.map(({ setting, ...view }) => (
        <Select
          key={setting}
          {...view}
          value={settings[setting]}
          onChange={(step) => change({ [setting]: step })}
        />
      ))}
    </WhenToHelp>
  );
}

/** The web app has one view. */
export function AppOptions({ settings, change }: SettingsProps): VNode {
  return (
    <WhenToHelp settings={settings} change={change}>
      <Select
        label="Shown without asking"
        note="Sidle still asks before it gives the game away."
        choices={PANEL}
        value={settings.appShows}
        onChange={(appShows) => change({ appShows })}
      />
    </WhenToHelp>
  );
}
