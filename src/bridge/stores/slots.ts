import * as v from 'valibot';

export type StoreName =
  | 'settings'
  | 'pastAnswers'
  | 'gameList'
  | 'importedList'
  | 'refused'
  | 'games'
  | 'manual'
  | 'theme'
  | 'sync';

export type StorageChanges = Record<string, { oldValue?: unknown; newValue?: unknown }>;

export type Damage = 'corrupt' | 'newer';

export interface Format<Value> {
  name: StoreName;
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  fallback: Value;
  /** For a value that is stored in another shape than it is used in. `schema` undoes it. */
  pack?(value: Value): unknown;
}

export interface Reading<Value> {
  value: Value;
  /** Where to write. Undefined when every slot holds something unreadable. */
  slot: string | undefined;
  unreadable: { slot: string; damage: Damage }[];
}

/** What cannot be read stays where it is, for the version that can read it, and the next slot is used. */
export function slotsOf(name: StoreName): string[] {
  return [name, `${name}.2`, `${name}.3`, `${name}.4`];
}

export function touches(changes: StorageChanges, name: StoreName): boolean {
  return slotsOf(name).some((slot) => slot in changes);
}

export function readSlots<Value>(format: Format<Value>, stored: Record<string, unknown>): Reading<Value> {
  const envelope = v.object({ version: v.literal(format.version), data: format.schema });
  const unreadable: Reading<Value>['unreadable'] = [];
  let free: string | undefined;
  for (const slot of slotsOf(format.name)) {
    const raw = stored[slot];
    if (raw === undefined) {
      free ??= slot;
      continue;
    }
    const parsed = v.safeParse(envelope, raw, { abortEarly: true });
    if (parsed.success) return { value: parsed.output.data as Value, slot, unreadable };
    const version = (raw as { version?: unknown } | null)?.version;
    const isNewer = typeof version === 'number' && version > format.version;
    unreadable.push({ slot, damage: isNewer ? 'newer' : 'corrupt' });
  }
  return { value: format.fallback, slot: free, unreadable };
}
