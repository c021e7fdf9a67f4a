import { deletedGamesStore, gamesStore, totalsStore } from './games.ts';
import { helpNotesStore } from './help.ts';
import { hintsStore } from './hints.ts';
import { manualStore } from './manual.ts';
import { calendarEndStore, lastImportStore, pastAnswersStore, undatedAnswersStore } from './past-answers.ts';
import { practiceStore } from './practice.ts';
import { settingsStore, themeStore } from './settings.ts';
import type { Store } from './store.ts';
import { WORD_STORES } from './word-lists.ts';

/** The stores that every host has. */
export const STORES: readonly Store<unknown>[] = [
  settingsStore,
  pastAnswersStore,
  undatedAnswersStore,
  lastImportStore,
  calendarEndStore,
  ...WORD_STORES,
  gamesStore,
  deletedGamesStore,
  totalsStore,
  helpNotesStore,
  hintsStore,
  manualStore,
  practiceStore,
  themeStore,
];
