import { defineContentScript } from 'wxt/utils/define-content-script';
import { settingsStore } from '../src/bridge/stores/settings.ts';
import { Tab } from '../src/content/tab.ts';

export default defineContentScript({
  // The archive's listing matches too, since it leads to a game without a page load.
  matches: ['https://www.nytimes.com/games/wordle*'],
  async main() {
    new Tab(await settingsStore.get()).start();
  },
});
