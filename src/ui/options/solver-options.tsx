import type { VNode } from 'preact';
import { STRATEGIES, strategyDescription, strategyLabel } from '../../wording/strategies.ts';
import { Group, Select, type SettingsProps, Switch } from './fields.tsx';

const STRATEGY_CHOICES = Object.fromEntries(STRATEGIES.map((name) => [name, strategyLabel(name)]));

export function SolverOptions({ settings, change }: SettingsProps): VNode {
  return (
    <Group title="How Sidle plays">
      <Select
        label="Strategy"
        note={strategyDescription(settings.strategy)}
        value={settings.strategy}
        choices={STRATEGY_CHOICES}
        onChange={(strategy) => change({ strategy })}
      />
      <Switch
        label="Curated mode"
        note="Counts only the game's original 2,315 answers. The game now uses others too."
        on={settings.pool === 'curated'}
        onChange={(on) => change({ pool: on ? 'curated' : 'likely' })}
      />
    </Group>
  );
}
