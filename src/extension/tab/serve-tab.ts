import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import type { Port } from '../../jobs/protocol.ts';
import { tell } from '../ask-worker.ts';
import { isExtensionAlive, isFromExtension, listen, safePort } from '../browser.ts';
import {
  type CommandResult,
  TAB_PORT,
  TAB_READY,
  type TabCommand,
  TabCommandSchema,
  type TabGame,
  type TabSnapshot,
} from './snapshot.ts';

/** Wakes the worker as a row's tiles begin to turn, so that it is ready by the last. It stops while a player thinks. */
function warmWorker(before: TabGame, now: TabGame): void {
  if (before.kind !== 'board' || now.kind !== 'board' || !before.settled || now.settled) return;
  void tell({ type: 'warm-up', position: now.position });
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
  const views = new Set<Port>();
  let latest = first;
  let toldTheme: string | undefined;

  const acceptView = (opened: Runtime.Port): void => {
    const port = safePort(opened);
    if (opened.name !== TAB_PORT || !isFromExtension(opened.sender)) {
      port.close();
      return;
    }
    views.add(port);
    port.onClose(() => views.delete(port));
    port.post(latest);
  };
  const receive = (message: unknown, sender: Runtime.MessageSender): Promise<CommandResult> | undefined =>
    v.is(TabCommandSchema, message) && isFromExtension(sender) ? Promise.resolve(obey(message)) : undefined;
  const announce = (): void => {
    if (isExtensionAlive()) browser.runtime.sendMessage(TAB_READY).catch(() => {});
  };
  // Reports the game's theme, but only once there is a board: until then the page may not have applied it.
  const tellTheme = ({ game, theme }: TabSnapshot): void => {
    if (game.kind !== 'board' || toldTheme === JSON.stringify(theme)) return;
    toldTheme = JSON.stringify(theme);
    void tell({ type: 'theme-seen', theme });
  };
  const closeViews = (): void => {
    for (const port of views) port.close();
    views.clear();
  };

  listen(browser.runtime.onConnect, acceptView, signal);
  listen(browser.runtime.onMessage, receive, signal);
  // A page in the back-forward cache lives on, but its board is no longer the tab's.
  addEventListener('pagehide', closeViews, { signal });
  addEventListener('pageshow', (event) => event.persisted && announce(), { signal });
  signal.addEventListener('abort', closeViews);
  announce();
  tellTheme(first);

  return (snapshot) => {
    if (JSON.stringify(snapshot) === JSON.stringify(latest)) return;
    warmWorker(latest.game, snapshot.game);
    latest = snapshot;
    for (const port of views) port.post(snapshot);
    tellTheme(snapshot);
  };
}
