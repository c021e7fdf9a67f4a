import browser, { type Runtime } from 'webextension-polyfill';
import { tell } from '../client.ts';
import { close, isExtensionAlive, listen, onClosed, post } from '../listen.ts';
import type { TabRequest } from '../requests.ts';
import { isFromExtension } from '../senders.ts';
import {
  type CommandResult,
  isTabCommand,
  TAB_PORT,
  TAB_READY,
  type TabCommand,
  type TabGame,
  type TabSnapshot,
} from './snapshot.ts';

/** A player thinks for longer than the worker stays up. Woken as the tiles begin to turn, it is ready by the last. */
function warmWorker(before: TabGame, now: TabGame): void {
  if (before.kind !== 'board' || now.kind !== 'board' || !before.settled || now.settled) return;
  if (isExtensionAlive())
    browser.runtime
      .sendMessage({ type: 'warm-up', position: now.position } satisfies TabRequest)
      .catch(() => {});
}

/**
 * The content script's end: takes commands, and returns the function that publishes a snapshot.
 * An unchanged snapshot, or one that no view is watching, costs no message.
 */
export function serveTab(
  first: TabSnapshot,
  obey: (command: TabCommand) => CommandResult | Promise<CommandResult>,
  signal: AbortSignal,
): (snapshot: TabSnapshot) => void {
  const views = new Set<Runtime.Port>();
  let latest = first;
  let toldTheme: string | undefined;

  const welcome = (port: Runtime.Port): void => {
    if (port.name !== TAB_PORT || !isFromExtension(port.sender)) {
      close(port);
      return;
    }
    views.add(port);
    onClosed(port, () => views.delete(port));
    post(port, latest);
  };
  const receive = (message: unknown, sender: Runtime.MessageSender): Promise<CommandResult> | undefined =>
    isTabCommand(message) && isFromExtension(sender) ? Promise.resolve(obey(message)) : undefined;
  const announce = (): void => {
    if (isExtensionAlive()) browser.runtime.sendMessage(TAB_READY).catch(() => {});
  };
  // Before there is a board, the page may not have put on its colours yet.
  const tellTheme = ({ game, theme }: TabSnapshot): void => {
    if (game.kind !== 'board' || toldTheme === JSON.stringify(theme)) return;
    toldTheme = JSON.stringify(theme);
    void tell({ type: 'theme-seen', theme });
  };
  const dismissViews = (): void => {
    views.forEach(close);
    views.clear();
  };

  listen(browser.runtime.onConnect, welcome, signal);
  listen(browser.runtime.onMessage, receive, signal);
  // A page in the back-forward cache lives on, but its board is no longer the tab's.
  addEventListener('pagehide', dismissViews, { signal });
  addEventListener('pageshow', (event) => event.persisted && announce(), { signal });
  signal.addEventListener('abort', dismissViews);
  announce();
  tellTheme(first);

  return (snapshot) => {
    if (JSON.stringify(snapshot) === JSON.stringify(latest)) return;
    warmWorker(latest.game, snapshot.game);
    latest = snapshot;
    for (const port of views) post(port, snapshot);
    tellTheme(snapshot);
  };
}
