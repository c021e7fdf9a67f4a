import { History } from './history/history.tsx';
import { Openers } from './openers/openers.tsx';
import type { Screens } from './panel.tsx';
import { Practice } from './practice/practice.tsx';

/** The screens that every host has, and that a day's game does not need. */
export const LATER_SCREENS: Screens = {
  practice: ({ settings }) => <Practice settings={settings} />,
  openers: ({ settings }) => <Openers settings={settings} />,
  history: () => <History />,
};
