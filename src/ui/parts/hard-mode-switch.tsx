import type { VNode } from 'preact';
import { isHard, type Settings } from '../../storage/settings.ts';
import { Check } from './check.tsx';

interface HardModeSwitchProps {
  settings: Settings;
  chosen: boolean;
  onChange(hard: boolean): void;
}

/** A board's own hard mode, which the options may overrule. */
export function HardModeSwitch({ settings, chosen, onChange }: HardModeSwitchProps): VNode {
  const lockedBecause = settings.hardMode === 'auto' ? undefined : 'Set in the options';
  return (
    <Check checked={isHard(settings, chosen)} onChange={onChange} lockedBecause={lockedBecause}>
      Hard mode
    </Check>
  );
}
