// The groups of options that are always in sight.
import type { VNode } from 'preact';
import { parseOpener } from '../../formats/opener.ts';
import type { Settings } from '../../storage/settings.ts';
import { STRATEGIES, strategyDescription, strategyLabel } from '../../wording/strategies.ts';
import { useActions, useHost } from '../host.ts';
import { FavouriteStatus, favouriteOf, saveFavourite } from '../openers/favourite.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { Group, Select, Switch } from './fields.tsx';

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

/** The extension takes its colours from the game, so only the web app asks for them. */
export function Look(): VNode {
  const auto = 'As the device';
  return (
    <Group title="Look">
      {useHost().isWebApp && (
        <>
          <Select setting="appColours" label="Colours" choices={{ auto, light: 'Light', dark: 'Dark' }} />
          <Select
            setting="appContrast"
            label="High contrast"
            note="Orange and blue tiles, as in the game's own high-contrast mode."
            choices={{ auto, high: 'On', normal: 'Off' }}
          />
        </>
      )}
      <Select
        setting="tileMarks"
        label="Marks on tiles"
        note="A line under a correct letter, and a dot on one that goes elsewhere."
        choices={{ auto: 'In high contrast', on: 'Always', off: 'Never' }}
      />
    </Group>
  );
}
