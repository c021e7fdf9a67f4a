// Every screen is registered here, and nowhere else.
import { CalendarDays, type IconNode, LayoutGrid, SlidersHorizontal, Target } from 'lucide';
import type { FunctionComponent } from 'preact';
import type { ManualState } from '../storage/manual.ts';
import type { Settings } from '../storage/settings.ts';
import { SharedGame } from './links/shared-game.tsx';
import { KeptGame, Manual } from './manual/manual.tsx';
import { onDemand } from './parts/on-demand.tsx';

type View = FunctionComponent<{ settings: Settings; manual: ManualState }>;

export interface ScreenEntry {
  /** The tab that leads to it. No more than five tabs fit at 320 px. */
  tab?: string;
  /** The tab's icon, on the first of its screens. */
  icon?: IconNode;
  /** Its name within a tab that has several screens. */
  section?: string;
  /** Absent for the live game, which its host draws. */
  View?: View & { load?(): Promise<void> };
}

/** In the order of their tabs. The extension's panel puts its live game before them. */
export const SCREENS = {
  manual: {
    tab: 'Manual',
    icon: LayoutGrid,
    View: ({ settings, manual }) => <Manual stored={manual} settings={settings} />,
  },
  shared: { View: SharedGame },
  practice: {
    tab: 'Learn',
    icon: Target,
    section: 'Practice',
    View: onDemand(async () => (await import('./practice/practice.tsx')).Practice),
  },
  openers: {
    tab: 'Learn',
    section: 'Openers',
    View: onDemand(async () => (await import('./openers/openers.tsx')).Openers),
  },
  history: {
    tab: 'History',
    icon: CalendarDays,
    View: onDemand(async () => (await import('./history/history.tsx')).History),
  },
  /** Only the web app goes here. The extension's options have a page of their own. */
  options: {
    tab: 'Options',
    icon: SlidersHorizontal,
    View: onDemand(async () => (await import('./options/options.tsx')).Options),
  },
} satisfies Record<string, ScreenEntry>;

// The views import `navigation.ts`, so it cannot import their names from here, and is told them instead.
declare module './navigation.ts' {
  interface ScreenNames extends Record<keyof typeof SCREENS, true> {}
}

/** For a host whose code is at hand, so that no tab of it opens blank for a moment. */
export async function loadTabs(): Promise<void> {
  await Promise.all([
    KeptGame.load(),
    ...Object.values<ScreenEntry>(SCREENS).map(
      (screen) => screen !== SCREENS.options && screen.View?.load?.(),
    ),
  ]);
}
