import { render, type VNode } from 'preact';
import browser from 'webextension-polyfill';
import '../../ui/styles/page.css';
import { HostContext } from '../../ui/host.ts';
import { jobs } from '../ask-worker.ts';
import { db } from '../database.ts';
import { GAME_URL } from '../nyt/addresses.ts';
import { backToGame, isPanelTab, openPanel } from '../panel.ts';
import { currentShortcuts, onNextHintShortcut } from '../shortcuts.ts';
import { openGames } from '../sync/open-games.ts';
import { SyncStatus } from '../sync/view.tsx';
import { sendToTab, watchActiveTab } from '../tab/active-tab.ts';
import type { ExtensionHost } from './host.ts';

const host: ExtensionHost = {
  db,
  jobs,
  pictureWorker: '/picture-worker.js',
  openOptions: () => browser.runtime.openOptionsPage(),
  printSheet: (word, hard) =>
    browser.tabs.create({ url: browser.runtime.getURL(`opener-sheet.html?word=${word}&hard=${hard}`) }),
  onNextHint: onNextHintShortcut,
  watchActiveTab,
  sendToTab,
  reloadTab: (tabId) => browser.tabs.reload(tabId),
  openPanel,
  backToGame: isPanelTab ? backToGame : undefined,
  async openGame() {
    if ((await openGames()).length === 0) await browser.tabs.create({ url: GAME_URL });
  },
  SyncStatus,
  getShortcuts: currentShortcuts,
};

/** Shows one of the extension's pages, with the real browser behind it. */
export function mount(page: VNode): void {
  render(<HostContext value={host}>{page}</HostContext>, document.body);
}
