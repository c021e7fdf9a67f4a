import { defineContentScript } from 'wxt/utils/define-content-script';
import { db } from '../src/extension/database.ts';
import { Tab } from '../src/extension/tab/tab.ts';
import { settingsStore } from '../src/storage/settings.ts';
import '../src/extension/overlay/alive.css';

export default defineContentScript({
  // The archive's listing matches too, since it leads to a game without a page load.
  matches: ['https://www.nytimes.com/games/wordle*'],
  async main() {
    new Tab(await db.get(settingsStore).catch(() => settingsStore.fallback)).start();
  },
});
