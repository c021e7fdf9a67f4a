import type { VNode } from 'preact';
import { STRATEGIES, strategyDescription, strategyLabel } from '../../wording/strategies.ts';
import { useHost } from '../host.ts';
import { favouriteOf } from '../openers/favourite.tsx';
import { Group, Select, type SettingsProps, Switch } from './fields.tsx';
import { Opener } from './opener.tsx';

export function StrategyOptions({ settings, change }: SettingsProps): VNode {
  return (
    <Group title="Strategy">
      <div class="strategies" role="radiogroup" aria-label="Strategy">
        {STRATEGIES.map((strategy) => (
          <label key={strategy}>
            <input
              type="radio"
              name="strategy"
              value={strategy}
              checked={settings.strategy === strategy}
              onChange={() => change({ strategy })}
            />
            <strong>{strategyLabel(strategy)}</strong>{' '}
            <span class="muted small">{strategyDescription(strategy)}</span>
          </label>
        ))}
      </div>
      <Switch
        label="Everyday words"
        note="Suggests words that most people know. An obscure word comes up only when it may well be the answer or wins more games, and Sidle says which."
        on={settings.vocabulary === 'everyday'}
        onChange={(on) => change({ vocabulary: on ? 'everyday' : 'all' })}
      />
      <Select
        label="Hard mode"
        note="In hard mode every suggestion reuses the letters that you have found."
        value={settings.hardMode}
        choices={{
          auto: useHost().followsGame ? 'Follow the game' : 'As set on each board',
          on: 'Always on',
          off: 'Always off',
        }}
        onChange={(hardMode) => change({ hardMode })}
      />
      <Opener words={favouriteOf(settings)} />
      <details open={settings.guessPool !== 'auto' || undefined}>
        <summary>Advanced</summary>
        <Select
          label="Guess pool"
          note="A word that cannot be the answer sometimes tells you more."
          value={settings.guessPool}
          choices={{ auto: "The strategy's own", answers: 'Only possible answers', all: 'Any accepted word' }}
          onChange={(guessPool) => change({ guessPool })}
        />
      </details>
    </Group>
  );
}

export function PoolOptions({ settings: { pool }, change }: SettingsProps): VNode {
  return (
    <Group title="Possible answers">
      <Switch
        label="Curated mode"
        note="Counts only the game's original 2,315 answers. The game now goes beyond them, so with this off Sidle weighs every accepted word by how likely it is."
        on={pool === 'curated'}
        onChange={(on) => change({ pool: on ? 'curated' : 'likely' })}
      />
      <details open={pool === 'all' || undefined}>
        <summary>Advanced</summary>
        <Switch
          label="Treat all words as equally likely"
          note="An obscure word then counts as much as a common one, which costs guesses on the real game."
          on={pool === 'all'}
          onChange={(on) => change({ pool: on ? 'all' : 'likely' })}
        />
      </details>
    </Group>
  );
}
