import { changeSettings, getShortcuts, openOptions } from '../../bridge/client.ts';
import { watchAdvice, watchAnalysis, watchReview, watchWhatIf } from '../../bridge/jobs/client.ts';
import { onNextHintShortcut, openPanel } from '../../bridge/panel.ts';
import { addGames, deleteAllGames, deleteGame, gamesStore } from '../../bridge/stores/games.ts';
import { type ManualEntry, manualStore } from '../../bridge/stores/manual.ts';
import { discardUnreadable, dismissNotice, watchNotices } from '../../bridge/stores/notices.ts';
import { addPastAnswers, deletePastAnswers, pastAnswersStore } from '../../bridge/stores/past-answers.ts';
import { settingsStore } from '../../bridge/stores/settings.ts';
import { themeStore } from '../../bridge/stores/theme.ts';
import { update } from '../../bridge/stores/update.ts';
import {
  forgetRefusedWords,
  gameListStore,
  importedListStore,
  refusedStore,
  setImportedList,
} from '../../bridge/stores/word-lists.ts';
import { startSync, stopSync, watchSync } from '../../bridge/sync/client.ts';
import { reloadTab, sendToTab, watchActiveTab } from '../../bridge/tab/active-tab.ts';

/** All that the pages ask of the browser. Components get it from a context, so tests can stand in for it. */
export const extension = {
  watchActiveTab,
  sendToTab,
  reloadTab,
  watchAdvice,
  watchAnalysis,
  watchWhatIf,
  watchReview,
  watchSettings: settingsStore.watch,
  changeSettings,
  getShortcuts,
  openOptions,
  openPanel,
  onNextHintShortcut,
  watchTheme: themeStore.watch,
  watchManual: manualStore.watch,
  changeManual: (change: (entry: ManualEntry) => ManualEntry): Promise<ManualEntry> =>
    update(manualStore, change),
  watchGames: gamesStore.watch,
  addGames,
  deleteGame,
  deleteAllGames,
  watchPastAnswers: pastAnswersStore.watch,
  addPastAnswers,
  deletePastAnswers,
  watchSync,
  startSync,
  stopSync,
  watchGameList: gameListStore.watch,
  watchImportedList: importedListStore.watch,
  setImportedList,
  watchRefused: refusedStore.watch,
  forgetRefusedWords,
  watchNotices,
  dismissNotice,
  discardUnreadable,
};

export type Extension = typeof extension;
