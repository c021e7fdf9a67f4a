import { defineContentScript } from 'wxt/utils/define-content-script';
import { getSettings } from '../src/bridge/client.ts';
import { Tab } from '../src/content/tab.ts';

export default defineContentScript({
  // The archive's listing matches too, since it leads to a game without a page load.
  matches: ['https://www.nytimes.com/games/wordle*'],
  async main() {
    new Tab(await getSettings()).start();
  },
});
