import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings.ts';
import { importedListStore } from '../../storage/word-lists.ts';
import { useHost, useStored } from '../host.ts';
import { Select, type SettingsProps, Switch } from './fields.tsx';
import { WordList } from './word-list.tsx';

function hasAdvancedChange(settings: Settings): boolean {
  const names = ['hardMode', 'vocabulary', 'guessPool'] as const;
  return settings.pool === 'all' || names.some((name) => settings[name] !== DEFAULT_SETTINGS[name]);
}

/** The options that few players need. They start open if one is in use, so that none acts unseen. */
export function Advanced({
  settings,
  change,
  children,
}: SettingsProps & { children?: ComponentChildren }): VNode {
  const { isWebApp } = useHost();
  const imported = useStored(importedListStore);
  // Putting the last one back must not close them under the player's finger.
  const wasInUse = useRef(false);
  wasInUse.current ||= hasAdvancedChange(settings) || Boolean(imported);
  return (
    <details class="advanced" open={wasInUse.current}>
      <summary>
        <h2>Advanced</h2>
      </summary>
      <div class="fields" tabIndex={-1}>
        <Select
          label="Hard mode"
          note="In hard mode every suggestion reuses the letters that you have found."
          value={settings.hardMode}
          choices={{
            auto: isWebApp ? 'As set on each board' : 'Follow the game',
            on: 'Always on',
            off: 'Always off',
          }}
          onChange={(hardMode) => change({ hardMode })}
        />
        <Switch
          label="Everyday words"
          note="Suggests words that most people know, unless a rare one may well be the answer or wins more games."
          on={settings.vocabulary === 'everyday'}
          onChange={(on) => change({ vocabulary: on ? 'everyday' : 'all' })}
        />
        <Select
          label="Words to suggest"
          note="A word that cannot be the answer sometimes tells you more."
          value={settings.guessPool}
          choices={{ auto: 'Up to the strategy', answers: 'Only possible answers', all: 'Any accepted word' }}
          onChange={(guessPool) => change({ guessPool })}
        />
        <Switch
          label="Treat all words as equally likely"
          note="A rare word then counts as much as a common one, which costs guesses in the real game."
          on={settings.pool === 'all'}
          onChange={(on) => change({ pool: on ? 'all' : 'likely' })}
        />
        <WordList />
        {children}
      </div>
    </details>
  );
}
