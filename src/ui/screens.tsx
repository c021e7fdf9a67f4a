// Every screen is registered here, and nowhere else.
import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ManualState } from '../storage/manual.ts';
import type { Settings } from '../storage/settings.ts';
import { SharedGame } from './links/shared-game.tsx';
import { Manual } from './manual/manual.tsx';

type View = FunctionComponent<{ settings: Settings; manual: ManualState }>;

export interface ScreenEntry {
  /** The tab that leads to it. No more than four tabs fit at 320 px. */
  tab?: string;
  /** Its name within a tab that has several screens. */
  section?: string;
  /** Absent for the live game, which its host draws. */
  View?: View;
  load?(): Promise<void>;
}

const Unloaded: View = () => (
  <p role="alert">Sidle could not load this screen. Go online, and reload the page.</p>
);

/** A screen that a day's game does not need, so that its code can wait until it is first opened. */
function onDemand(importView: () => Promise<View>): ScreenEntry {
  const loaded = signal<View>();
  async function load(): Promise<void> {
    loaded.value = await importView().catch(() => Unloaded);
  }
  const View: View = (props) => {
    useLayoutEffect(() => void load(), []);
    return loaded.value && <loaded.value {...props} />;
  };
  return { View, load };
}

/** In the order of their tabs. The extension's panel puts its live game before them. */
export const SCREENS = {
  manual: { tab: 'Manual', View: ({ settings, manual }) => <Manual stored={manual} settings={settings} /> },
  shared: { View: SharedGame },
  practice: {
    tab: 'Learn',
    section: 'Practice',
    ...onDemand(async () => (await import('./practice/practice.tsx')).Practice),
  },
  openers: {
    tab: 'Learn',
    section: 'Openers',
    ...onDemand(async () => (await import('./openers/openers.tsx')).Openers),
  },
  history: { tab: 'History', ...onDemand(async () => (await import('./history/history.tsx')).History) },
  /** Only the web app goes here. The extension's options have a page of their own. */
  options: onDemand(async () => (await import('./options/options.tsx')).Options),
} satisfies Record<string, ScreenEntry>;

// The views import `navigation.ts`, so it cannot import their names from here, and is told them instead.
declare module './navigation.ts' {
  interface ScreenNames extends Record<keyof typeof SCREENS, true> {}
}

/** For a host whose code is at hand, so that no tab of it opens blank for a moment. */
export async function loadTabs(): Promise<void> {
  await Promise.all(Object.values<ScreenEntry>(SCREENS).map(({ tab, load }) => tab && load?.()));
}
