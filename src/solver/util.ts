/** Remembers a function of one object for as long as that object lives. */
export function memo<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** Sets a key as the newest of a cache, and drops the oldest once there are more than `most`. */
export function keepRecent<Key, Value>(cache: Map<Key, Value>, key: Key, value: Value, most: number): void {
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > most) cache.delete(cache.keys().next().value as Key);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A well-mixed 32-bit number from another. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let draws = scramble(seed);
  return () => (scramble(++draws) >>> 0) / 2 ** 32;
}

export function hashText(text: string): number {
  let hash = 1;
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
  return hash >>> 0;
}

/** At most `most` of the items, evenly spaced. */
export function thinned<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, i) => items[Math.floor((i * items.length) / most)]);
}

/** The word that a `lot` from 0 to 1 falls on, each taking room by its weight. */
export function drawn(words: readonly { word: string; weight: number }[], lot: number): string {
  let rest = lot * words.reduce((sum, { weight }) => sum + weight, 0);
  for (const { word, weight } of words) {
    rest -= weight;
    if (rest < 0) return word;
  }
  return words[0].word;
}
