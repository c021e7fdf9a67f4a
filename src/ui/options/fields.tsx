import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Settings } from '../../storage/settings.ts';

export interface SettingsProps {
  settings: Settings;
  change(changes: Partial<Settings>): void;
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <section class="group" aria-labelledby={id} tabIndex={-1}>
      <h2 id={id}>{title}</h2>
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

interface FieldProps {
  label: string;
  note?: string;
}

function Field({ id, label, note, children }: FieldProps & { id: string; children: VNode }): VNode {
  return (
    <div class="field">
      <div>
        <label for={id}>{label}</label>
        <p id={`${id}-note`} class="muted small">
          {note}
        </p>
      </div>
      {children}
    </div>
  );
}

interface SelectProps<Value extends string> extends FieldProps {
  value: Value;
  choices: Partial<Record<Value, string>>;
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  value,
  choices,
  onChange,
  ...field
}: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <Field id={id} {...field}>
      <select
        id={id}
        aria-describedby={`${id}-note`}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {(Object.keys(choices) as Value[]).map((choice) => (
          <option key={choice} value={choice}>
            {choices[choice]}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Switch({
  on,
  onChange,
  ...field
}: FieldProps & { on: boolean; onChange(on: boolean): void }): VNode {
  const id = useId();
  return (
    <Field id={id} {...field}>
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-checked={on}
        aria-describedby={`${id}-note`}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Field>
  );
}
