import browser, { type Runtime } from 'webextension-polyfill';
import type { Port } from '../../jobs/protocol.ts';
import { tell } from '../ask-worker.ts';
import { isFromExtension, listen, safePort } from '../browser.ts';
import { send } from '../messages.ts';
import { TAB_PORT, type TabGame, type TabSnapshot } from './snapshot.ts';

/** The worker stops while a player thinks. A row's first letter wakes it, and so does its first turning tile. */
function warmWorker(before: TabGame, now: TabGame): void {
  if (before.kind !== 'board' || now.kind !== 'board') return;
  if ((!before.typing && now.typing) || (before.settled && !now.settled))
    void tell({ type: 'warm-up', position: now.position });
}

/**
 * Takes the views' connections to this tab, and returns the function that publishes a snapshot.
 * An unchanged snapshot, or one that no view is watching, costs no message.
 */
export function serveTab(first: TabSnapshot, signal: AbortSignal): (snapshot: TabSnapshot) => void {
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
  const announce = (): void => void send({ type: 'tab-ready' }).catch(() => {});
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
