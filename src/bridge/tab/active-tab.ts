import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { isGameUrl } from '../links.ts';
import { close, listen, onClosed } from '../listen.ts';
import { isFromGameTab } from '../senders.ts';
import {
  type CommandResult,
  TAB_PORT,
  TAB_READY,
  type TabCommand,
  type TabSnapshot,
  TabSnapshotSchema,
} from './snapshot.ts';

export type ActiveTab =
  | { kind: 'connecting' }
  /** Chromium hides the address, so there this may also be a game that was open before Sidle was. */
  | { kind: 'no-game'; tabId: number | undefined }
  /** Known to be the game, and without a content script. */
  | { kind: 'needs-reload'; tabId: number }
  | { kind: 'game'; tabId: number; snapshot: TabSnapshot };

/** Follows the active tab of the window that this view belongs to. */
export function watchActiveTab(listener: (tab: ActiveTab) => void, signal: AbortSignal): void {
  let port: Runtime.Port | undefined;
  let followed: number | undefined;
  let turn = 0;

  const hangUp = (): void => {
    close(port);
    port = undefined;
  };

  const connect = (tabId: number, needsReload: boolean): void => {
    const own = browser.tabs.connect(tabId, { name: TAB_PORT, frameId: 0 });
    let answered = false;
    port = own;
    own.onMessage.addListener((message) => {
      const parsed = v.safeParse(TabSnapshotSchema, message);
      if (port !== own || !parsed.success) return;
      answered = true;
      const snapshot = parsed.output;
      listener(
        snapshot.game.kind === 'none' ? { kind: 'no-game', tabId } : { kind: 'game', tabId, snapshot },
      );
    });
    onClosed(own, () => {
      if (port !== own) return;
      port = undefined;
      if (answered) {
        listener({ kind: 'connecting' });
        void follow();
      } else listener({ kind: needsReload ? 'needs-reload' : 'no-game', tabId });
    });
  };

  const follow = async (): Promise<void> => {
    const own = ++turn;
    const [tab] = await browser.tabs.query({ active: true, currentWindow: true }).catch(() => []);
    if (own !== turn || signal.aborted) return;
    if (port && tab?.id === followed) return;
    hangUp();
    if (tab?.id !== followed) listener({ kind: 'connecting' });
    followed = tab?.id;
    if (tab?.id === undefined) listener({ kind: 'no-game', tabId: undefined });
    else connect(tab.id, isGameUrl(tab.url) && tab.status === 'complete');
  };

  const onReady = (message: unknown, sender: Runtime.MessageSender): undefined => {
    if (message !== TAB_READY || !isFromGameTab(sender) || sender.tab?.id !== followed) return;
    // A knock that is still on its way may have come too early.
    hangUp();
    void follow();
  };

  listen(browser.tabs.onActivated, () => void follow(), signal);
  listen(browser.tabs.onUpdated, (id, { status }) => void (id === followed && status && follow()), signal);
  listen(browser.runtime.onMessage, onReady, signal);
  signal.addEventListener('abort', hangUp);
  listener({ kind: 'connecting' });
  void follow();
}

export async function sendToTab(tabId: number, command: TabCommand): Promise<CommandResult> {
  const result = await browser.tabs.sendMessage(tabId, command, { frameId: 0 }).catch(() => undefined);
  return (
    (result as CommandResult | undefined) ?? { ok: false, reason: 'The game did not answer. Reload it.' }
  );
}

export function reloadTab(tabId: number): Promise<void> {
  return browser.tabs.reload(tabId);
}
