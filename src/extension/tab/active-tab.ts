import * as v from 'valibot';
import browser, { type Tabs } from 'webextension-polyfill';
import type { Port } from '../../jobs/protocol.ts';
import { isOwnUrl, listen, safePort } from '../browser.ts';
import { db } from '../database.ts';
import { answer, isRefusal, send, type TabCommand } from '../messages.ts';
import { isGameUrl } from '../nyt/addresses.ts';
import { backToGame, isPanelTab, LAST_GAME_KEY, tabToFollow } from '../panel.ts';
import { TAB_PORT, type TabSnapshot, TabSnapshotSchema } from './snapshot.ts';

export type ActiveTab =
  | { kind: 'connecting' }
  /**
   * The tab shows no game or, as Chromium hides its address, perhaps a game that was opened before Sidle was
   * installed.
   */
  | { kind: 'no-game'; tabId: number | undefined }
  /** Known to be the game, and without a content script. */
  | { kind: 'needs-reload'; tabId: number }
  | { kind: 'game'; tabId: number; snapshot: TabSnapshot };

/**
 * Sidle's own pages are never asked for a game. One of them prints, and Chromium drops a refusal that comes
 * during a print, so the view would wait for ever.
 */
function isOwnPage({ url, pendingUrl }: Tabs.Tab): boolean {
  return isOwnUrl(url || pendingUrl);
}

/** Follows the tab that this view is about, as `tabToFollow` chooses it. */
export function watchActiveTab(listener: (tab: ActiveTab) => void, signal: AbortSignal): void {
  let port: Port | undefined;
  let followed: number | undefined;
  let queries = 0;

  const disconnect = (): void => {
    port?.close();
    port = undefined;
  };

  const connect = (tabId: number, needsReload: boolean): void => {
    const own = safePort(browser.tabs.connect(tabId, { name: TAB_PORT, frameId: 0 }));
    let answered = false;
    port = own;
    own.onMessage((message) => {
      const parsed = v.safeParse(TabSnapshotSchema, message);
      if (port !== own || !parsed.success) return;
      answered = true;
      const snapshot = parsed.output;
      listener(
        snapshot.game.kind === 'none' ? { kind: 'no-game', tabId } : { kind: 'game', tabId, snapshot },
      );
    });
    own.onClose(() => {
      if (port !== own) return;
      port = undefined;
      if (answered) {
        listener({ kind: 'connecting' });
        void follow();
      } else listener({ kind: needsReload ? 'needs-reload' : 'no-game', tabId });
    });
  };

  const follow = async (): Promise<void> => {
    const own = ++queries;
    const tab = await tabToFollow().catch(() => undefined);
    if (own !== queries || signal.aborted) return;
    if (port && tab?.id === followed) return;
    disconnect();
    if (tab?.id !== followed) listener({ kind: 'connecting' });
    followed = tab?.id;
    if (tab?.id === undefined || isOwnPage(tab)) listener({ kind: 'no-game', tabId: tab?.id });
    else connect(tab.id, isGameUrl(tab.url) && tab.status === 'complete');
  };

  const onReady = (tabId: number): void => {
    if (tabId !== followed) return;
    // A connection that is still opening may have been made before the script listened, so start again.
    disconnect();
    void follow();
  };

  listen(browser.tabs.onActivated, () => void follow(), signal);
  listen(browser.tabs.onUpdated, (id, { status }) => void (id === followed && status && follow()), signal);
  if (isPanelTab) db.session.onChanged((changes) => LAST_GAME_KEY in changes && follow(), signal);
  answer({ 'tab-ready': (_, { id }) => onReady(id) }, signal);
  signal.addEventListener('abort', disconnect);
  listener({ kind: 'connecting' });
  void follow();
}

/** Rejects with a sentence for the player. */
export async function sendToTab(tabId: number, command: TabCommand): Promise<void> {
  // The game colours no row in a hidden tab, and the player should see what is typed for them.
  if (isPanelTab && /^(type-word|submit-word|start-auto-play)$/.test(command.type)) await backToGame();
  await send(command, tabId).catch((error: Error) => {
    throw isRefusal(error) ? error : new Error('The game did not answer. Reload it.');
  });
}
