import { createContext } from 'preact';
import { useContext, useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { HostContext } from './host.ts';
import { ViewState } from './view-state.ts';

/** `game` is the extension's alone; `options` is a screen only in the web app. */
export type Screen = 'game' | 'manual' | 'practice' | 'openers' | 'history' | 'options' | 'shared';

/** Where the player is. In the web app each place is a step for the browser's Back. */
export interface Place {
  screen: Screen;
  /** What is open within the screen, in that screen's own terms: a game's key, say. */
  item?: string;
}

/** The name of the place among the values of a `ViewState`. */
export const PLACE = 'place';

/** Keeps apart the state of one view that appears in several places, such as what-if on each board. */
export const KeptScope = createContext('');

/** The page's view state, following one of its values. With no name, or none in the host, it is the view's own. */
function useViewState(name: string | undefined): ViewState {
  const viewState = useContext(HostContext)?.viewState;
  const own = useMemo(() => new ViewState(), []);
  const state = name !== undefined && viewState ? viewState : own;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const life = new AbortController();
    state.onChange((changed) => changed === (name ?? '') && redraw(), life.signal);
    return () => life.abort();
  }, [state, name]);
  return state;
}

interface Navigation {
  /** Undefined until the player has gone somewhere. */
  place: Place | undefined;
  go(screen: Screen, item?: string): void;
}

export function useNavigation(): Navigation {
  const state = useViewState(PLACE);
  const placeNow = (): Place | undefined => state.values[PLACE] as Place | undefined;
  return {
    place: placeNow(),
    go(screen, item) {
      if (placeNow()?.screen !== screen || placeNow()?.item !== item) state.set(PLACE, { screen, item });
    },
  };
}

type SetKept<Value> = (next: Value | ((now: Value) => Value)) => void;

/**
 * `useState` for a small JSON value that survives a reload and a visit to another screen. The value
 * belongs to `about`, such as a position's key, and is forgotten when that changes. `name` need only
 * be unique within a screen; without one the value goes with the view.
 */
export function useKept<Value>(
  name: string | undefined,
  initial: Value,
  about = '',
): [Value, SetKept<Value>] {
  const scope = useContext(KeptScope);
  const scoped = name ? `${scope}/${name}` : undefined;
  const state = useViewState(scoped);
  const key = scoped ?? '';
  const kept = (): { about: string; value: Value } | undefined =>
    state.values[key] as { about: string; value: Value } | undefined;
  const read = (): Value => {
    const now = kept();
    return now?.about === about ? now.value : initial;
  };
  useLayoutEffect(() => {
    if (kept()?.about !== about) state.set(key, undefined);
  }, [key, about]);
  const write: SetKept<Value> = (next) =>
    state.set(key, { about, value: next instanceof Function ? next(read()) : next });
  return [read(), write];
}
