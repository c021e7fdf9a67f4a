import { defineContentScript } from 'wxt/utils/define-content-script';
import { db } from '../src/extension/database.ts';
import { Tab } from '../src/extension/tab/tab.ts';
import { latestRead } from '../src/storage/database.ts';
import { settingsStore } from '../src/storage/settings.ts';
import '../src/extension/overlay/alive.css';

export default defineContentScript({
  // The archive's listing and the form that makes a puzzle match too, since they may lead to a game without a page
  // load. Sidle reads no board there and shows nothing.
  matches: ['https://www.nytimes.com/games/wordle*', 'https://www.nytimes.com/games/create/wordle*'],
  // The defaults may show more than the player has allowed, so the tab waits until the settings can be read.
  main({ signal }) {
    latestRead(
      () => db.get(settingsStore),
      (settings) => new Tab(settings).start(),
      signal,
    )();
  },
});
