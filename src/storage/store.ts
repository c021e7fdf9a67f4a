import * as v from 'valibot';

/** The items of a storage area, by key, as they are stored. */
export type StoredItems = Record<string, unknown>;

/** The declaration of one stored value. A `Database` reads and writes it. */
export interface Store<Value> {
  /** Its key in the storage area. */
  name: string;
  /** What a notice calls it, as in "Sidle could not read its settings". */
  label: string;
  /** Checks the data of the present version. */
  schema: v.GenericSchema<unknown, Value>;
  fallback: Value;
  /**
   * The first turns the data of version 1 into that of version 2, and so on. Adding one raises the
   * store's version. One that throws marks the data as damaged.
   */
  migrations?: readonly ((data: unknown, stored: StoredItems) => unknown)[];
  /** The other keys whose items its migrations look at, in `stored`. */
  migratesWith?: string[];
  /** The key of a store that this one has taken in. It is removed once this one is saved in the present format. */
  absorbs?: string;
  /** For a value that is stored in another shape than it is used in. `schema` undoes it. */
  pack?(value: Value): unknown;
}

export type Damage = 'corrupt' | 'newer';

export interface OpenedStore<Value> {
  value: Value;
  /** The value came through a migration. */
  isMigrated?: boolean;
  /** Where to write. Undefined when every slot holds something unreadable. */
  slot: string | undefined;
  unreadable: { slot: string; damage: Damage }[];
}

const EnvelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.optional(v.unknown()),
});

export function versionOf({ migrations = [] }: Store<unknown>): number {
  return migrations.length + 1;
}

/** The keys of a store. Data that cannot be read stays under its key, and the next key is used. */
export function slotsOf({ name }: Store<unknown>): string[] {
  return [name, `${name}.2`, `${name}.3`, `${name}.4`];
}

function open<Value>(
  store: Store<Value>,
  raw: unknown,
  stored: StoredItems,
): { version: number; value: Value } | Damage {
  if (!v.is(EnvelopeSchema, raw)) return 'corrupt';
  const { version, data } = raw;
  if (version > versionOf(store)) return 'newer';
  try {
    const migrated = (store.migrations ?? [])
      .slice(version - 1)
      .reduce((older, step) => step(older, stored), data);
    return { version, value: v.parse(store.schema, migrated, { abortEarly: true }) };
  } catch {
    return 'corrupt';
  }
}

/**
 * Finds a store's value among its slots. Of two that can be read, the newer format wins, since the
 * other was written during a downgrade. In the same format the later slot wins: it was begun when a
 * stricter schema refused the earlier one.
 */
export function readSlots<Value>(store: Store<Value>, stored: StoredItems): OpenedStore<Value> {
  const slots = slotsOf(store);
  const free = slots.find((slot) => stored[slot] === undefined);
  const found: OpenedStore<Value> = { value: store.fallback, slot: free, unreadable: [] };
  let newest = 0;
  for (const slot of slots.filter((each) => stored[each] !== undefined)) {
    const opened = open(store, stored[slot], stored);
    if (typeof opened === 'string') found.unreadable.push({ slot, damage: opened });
    else if (opened.version >= newest) {
      newest = opened.version;
      Object.assign(found, { value: opened.value, slot, isMigrated: newest < versionOf(store) });
    }
  }
  return found;
}
