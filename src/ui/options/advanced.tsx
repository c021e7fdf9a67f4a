import { ChevronDown } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings.ts';
import { importedListStore } from '../../storage/word-lists.ts';
import { useHost, useStored } from '../host.ts';
import { Icon } from '../parts/icon.tsx';
import { Select, Subgroup, Switch } from './fields.tsx';
import { ImportAnswers } from './import-answers.tsx';
import { WordList } from './word-list.tsx';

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
    <Subgroup title="Shown without asking">
      <p class="muted small">{STILL_ASKS}</p>
      <Select setting="overlayShows" label="Overlay" note="Beside the board." choices={SMALL_VIEW} />
      <Select setting="popupShows" label="Popup" note="Under the toolbar button." choices={SMALL_VIEW} />
      <Select setting="panelShows" label="Panel" note="At the side of the window." choices={PANEL} />
    </Subgroup>
  );
}

function hasAdvancedChange(settings: Settings): boolean {
  const names = ['hardMode', 'vocabulary', 'guessPool'] as const;
  return settings.pool === 'all' || names.some((name) => settings[name] !== DEFAULT_SETTINGS[name]);
}

/** The options that few players need. They start open if one is in use that nothing else mentions. */
export function Advanced({
  settings,
  children,
}: {
  settings: Settings;
  children?: ComponentChildren;
}): VNode {
  const { isWebApp } = useHost();
  const imported = useStored(importedListStore);
  // Putting the last option back must not close the section under the player's finger.
  const wasInUse = useRef(false);
  wasInUse.current ||= hasAdvancedChange(settings) || Boolean(imported);
  return (
    <details class="card advanced" open={wasInUse.current}>
      <summary>
        <h2 class="eyebrow">Advanced</h2>
        <Icon of={ChevronDown} />
      </summary>
      <div class="group" tabIndex={-1}>
        {settings.helpWhen !== 'afterwards' && <Levels />}
        <Select
          label="Hard mode"
          note="In hard mode every suggestion reuses the letters that you have found."
          setting="hardMode"
          choices={{
            auto: isWebApp ? 'As set on each board' : 'Follow the game',
            on: 'Always on',
            off: 'Always off',
          }}
        />
        <Switch
          label="Everyday words"
          note="Suggests words that most people know, unless a rare one may well be the answer or wins more games."
          setting="vocabulary"
          on="everyday"
          off="all"
        />
        <Select
          label="Words to suggest"
          note="A word that cannot be the answer sometimes tells you more."
          setting="guessPool"
          choices={{ auto: 'Up to the strategy', answers: 'Only possible answers', all: 'Any accepted word' }}
        />
        <Switch
          label="Treat all words as equally likely"
          note="A rare word then counts as much as a common one, which costs guesses in the real game."
          setting="pool"
          on="all"
          off="likely"
        />
        <ImportAnswers />
        <WordList />
        {children}
      </div>
    </details>
  );
}
