// The groups of options that are always in sight.
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { parseOpener } from '../../formats/opener.ts';
import type { Settings } from '../../storage/settings.ts';
import { STRATEGIES, strategyDescription, strategyLabel } from '../../wording/strategies.ts';
import { HelpAnswers, QUESTION } from '../hints/when-to-help.tsx';
import { useActions, useHost } from '../host.ts';
import { FavouriteStatus, favouriteOf, saveFavourite } from '../openers/favourite.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { Group, OptionsContext, Select, Switch } from './fields.tsx';

const SMALL_VIEW = {
  nothing: 'Nothing',
  count: 'The count',
  fact: 'A nudge',
  crossword: 'A crossword clue',
  letter: 'A clue and one letter',
  guess: 'The best guess',
};

const PANEL = { ...SMALL_VIEW, guess: 'Suggestions', candidates: 'Suggestions and words left' };

const STILL_ASKS = 'Sidle still asks before it gives the game away.';

/** How much each view shows unasked. The web app has one view. */
function Levels(): VNode {
  if (useHost().isWebApp)
    return <Select setting="appShows" label="Shown without asking" note={STILL_ASKS} choices={PANEL} />;
  return (
    <>
      <p class="muted">What each view shows without asking. {STILL_ASKS}</p>
      <Select setting="overlayShows" label="Overlay" note="Beside the board." choices={SMALL_VIEW} />
      <Select setting="popupShows" label="Popup" note="Under the toolbar button." choices={SMALL_VIEW} />
      <Select setting="panelShows" label="Panel" note="At the side of the window." choices={PANEL} />
    </>
  );
}

/** The first run's question. The levels mean nothing to a player who is coached afterwards. */
export function WhenToHelp(): VNode {
  const { settings, change } = useContext(OptionsContext);
  return (
    <Group title={QUESTION}>
      <HelpAnswers chosen={settings.helpWhen} onChoose={(helpWhen) => change({ helpWhen })} />
      {settings.helpWhen !== 'afterwards' && <Levels />}
    </Group>
  );
}

export function FirstWord({ settings }: { settings: Settings }): VNode {
  const { jobs } = useHost();
  const actions = useActions({ saveFavourite });
  const words = favouriteOf(settings);
  return (
    <Group title="Your first word">
      <div class="stack opener-field">
        <WordForm
          label="Favourite opener"
          action="Save"
          meanwhile="Checking…"
          value={words.join('+')}
          onText={(text) => actions.saveFavourite(jobs, text.trim() ? parseOpener(text) : [])}
        >
          <span class="muted small">A word, a pair such as CRANE+SPILT, or nothing.</span>
        </WordForm>
        <FavouriteStatus words={words} />
      </div>
    </Group>
  );
}

export function HowSidlePlays({ settings }: { settings: Settings }): VNode {
  const choices = Object.fromEntries(STRATEGIES.map((name) => [name, strategyLabel(name)]));
  return (
    <Group title="How Sidle plays">
      <Select
        setting="strategy"
        label="Strategy"
        note={strategyDescription(settings.strategy)}
        choices={choices}
      />
      <Switch
        setting="pool"
        on="curated"
        off="likely"
        label="Curated mode"
        note="Counts only the game's original 2,315 answers. The game now uses others too."
      />
    </Group>
  );
}

/** The colours of the web app, which has no game whose look it could follow. */
export function Look(): VNode {
  const auto = 'Follow the device';
  return (
    <Group title="Look">
      <Select setting="appColours" label="Colours" choices={{ auto, light: 'Light', dark: 'Dark' }} />
      <Select
        setting="appContrast"
        label="High contrast"
        note="Orange and blue tiles, as in the game's own high-contrast mode."
        choices={{ auto, high: 'On', normal: 'Off' }}
      />
    </Group>
  );
}
