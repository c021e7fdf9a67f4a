// Bundled into one of the extension's pages, so that tests can call the real clients there.
export { changeSettings } from '../../../src/bridge/client.ts';
export {
  finalAdvice,
  watchAdvice,
  watchAnalysis,
  watchReview,
  watchWhatIf,
} from '../../../src/bridge/jobs/client.ts';
export { gamesStore } from '../../../src/bridge/stores/games.ts';
export { addPastAnswers, pastAnswersStore } from '../../../src/bridge/stores/past-answers.ts';
export { settingsStore } from '../../../src/bridge/stores/settings.ts';
export { syncStore } from '../../../src/bridge/stores/sync.ts';
export { gameListStore, refusedStore, setImportedList } from '../../../src/bridge/stores/word-lists.ts';
export { startSync, stopSync } from '../../../src/bridge/sync/client.ts';
export { watchActiveTab } from '../../../src/bridge/tab/active-tab.ts';
