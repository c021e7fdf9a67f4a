// Where the player is, and what the views remember there. A host that saves both makes them outlast a reload.
import { computed, signal, useSignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';

/** `game` is the extension's own screen, and `screens.tsx` adds the others. */
export interface ScreenNames {
  game: true;
}

export type Screen = keyof ScreenNames;

/** Where the player is. In the web app each place is a step for the browser's Back. */
export interface Place {
  screen: Screen;
  /** What is open within the screen, in that screen's own terms: a game's key, say. */
  item?: string;
}

/** The values of `useRemembered`, by name. None is the player's data, so all may be forgotten at any time. */
export type Remembered = Readonly<Record<string, { about: string; value: unknown } | undefined>>;

/** The page's place. It is undefined until the player has gone somewhere. */
export const currentPlace = signal<Place | undefined>(undefined);

export const remembered = signal<Remembered>({});

export function go(screen: Screen, item?: string): void {
  const now = currentPlace.peek();
  if (now?.screen !== screen || now.item !== item) currentPlace.value = { screen, item };
}

/** Keeps apart the state of one view that appears in several places, such as what-if on each board. */
export const RememberedScope = createContext('');

/**
 * `useState` for a small JSON value that survives a reload and a visit to another screen. The value
 * belongs to `about`, such as a position's key, and is forgotten when that changes. `name` need only
 * be unique within a screen; without one the value goes with the view. The web app carries the values
 * through an update, so a value that changes its shape takes a new name.
 */
export function useRemembered<Value>(
  name: string | undefined,
  initial: Value,
  about = '',
): [Value, (next: Value | ((now: Value) => Value)) => void] {
  const key = `${useContext(RememberedScope)}/${name}`;
  const own = useSignal<Remembered>({});
  const all = name ? remembered : own;
  const entry = useMemo(() => computed(() => all.value[key]), [all, key]);
  const read = (): Value => (entry.value?.about === about ? (entry.value.value as Value) : initial);
  useLayoutEffect(() => {
    if (entry.value && entry.value.about !== about) all.value = { ...all.value, [key]: undefined };
  }, [entry, about]);
  function write(next: Value | ((now: Value) => Value)): void {
    all.value = { ...all.value, [key]: { about, value: next instanceof Function ? next(read()) : next } };
  }
  return [read(), write];
}
