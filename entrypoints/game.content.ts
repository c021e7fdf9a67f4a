import { defineContentScript } from 'wxt/utils/define-content-script';
import { db } from '../src/extension/database.ts';
import { Tab } from '../src/extension/tab/tab.ts';
import { latestRead } from '../src/storage/database.ts';
import { settingsStore } from '../src/storage/settings.ts';
import '../src/extension/overlay/alive.css';

export default defineContentScript({
  // The archive's listing matches too, since it leads to a game without a page load. The form that makes a
  // puzzle, where its word is typed, is left out.
  matches: ['https://www.nytimes.com/games/wordle*', 'https://www.nytimes.com/games/create/wordle/*'],
  // The defaults may show more than the player has allowed, so the tab waits until the settings can be read.
  main({ signal }) {
    latestRead(
      () => db.get(settingsStore),
      (settings) => new Tab(settings).start(),
      signal,
    )();
  },
});
