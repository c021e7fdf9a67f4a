// The controls of the options. Each names its setting, and reads and changes it through `OptionsContext`.
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings.ts';

export const OptionsContext = createContext({
  settings: DEFAULT_SETTINGS,
  change(_changes: Partial<Settings>): void {},
});

export function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <section class="card group" aria-labelledby={id} tabIndex={-1}>
      <h2 id={id} class="eyebrow">
        {title}
      </h2>
      {children}
    </section>
  );
}

/** Several controls under one name, among the advanced options. */
export function Subgroup({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="stack" tabIndex={-1}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** A control's label and note. The control has this `id`, and is described by the note's, which adds "-note". */
export function Label({ id, label, note }: { id: string; label: string; note?: string }): VNode {
  return (
    <div>
      <label for={id}>{label}</label>
      <p id={`${id}-note`} class="muted small">
        {note}
      </p>
    </div>
  );
}

interface FieldProps<Name extends keyof Settings> {
  setting: Name;
  label: string;
  note?: string;
}

export function Select<Name extends keyof Settings>({
  setting,
  choices,
  ...text
}: FieldProps<Name> & { choices: { [Value in Settings[Name] & string]?: string } }): VNode {
  const { settings, change } = useContext(OptionsContext);
  const id = useId();
  return (
    <div class="field">
      <Label id={id} {...text} />
      <select
        id={id}
        aria-describedby={`${id}-note`}
        value={String(settings[setting])}
        onChange={(event) => change({ [setting]: event.currentTarget.value })}
      >
        {Object.entries(choices).map(([value, name]) => (
          <option key={value} value={value}>
            {name as string}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Switches a setting between the values `on` and `off`. Any third value shows as off. */
export function Switch<Name extends keyof Settings>(
  props: FieldProps<Name> & Record<'on' | 'off', Settings[Name]>,
): VNode {
  const { setting, on, off, ...text } = props;
  const { settings, change } = useContext(OptionsContext);
  const id = useId();
  const isOn = settings[setting] === on;
  return (
    <div class="field">
      <Label id={id} {...text} />
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-checked={isOn}
        aria-describedby={`${id}-note`}
        checked={isOn}
        onChange={(event) => change({ [setting]: event.currentTarget.checked ? on : off })}
      />
    </div>
  );
}
