import type { ComponentChildren, VNode } from 'preact';

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  /** Why it cannot be changed here, if it cannot. */
  lockedBecause?: string;
  children: ComponentChildren;
}

export function Check({ checked, onChange, lockedBecause, children }: CheckProps): VNode {
  return (
    <label class="check" title={lockedBecause}>
      <input
        type="checkbox"
        checked={checked}
        disabled={Boolean(lockedBecause)}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
