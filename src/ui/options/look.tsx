import type { VNode } from 'preact';
import type { SettingsProps } from './fields.tsx';
import { Group, Select } from './fields.tsx';

/** For a host with no game whose look it could follow. */
export function Look({ settings, change }: SettingsProps): VNode {
  return (
    <Group title="Look">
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
