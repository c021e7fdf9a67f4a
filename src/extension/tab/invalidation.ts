import browser from 'webextension-polyfill';
import type { Port } from '../../jobs/protocol.ts';
import { isExtensionAlive, PRESENCE_PORT, safePort } from '../browser.ts';

const PLAYER_EVENTS = ['pointermove', 'pointerdown', 'keydown', 'focus', 'visibilitychange', 'pageshow'];

/**
 * Calls back once the extension has been updated or disabled. Chromium leaves the content script running
 * and tells it nothing, so there are two checks. An idle port to the worker breaks at once, if the worker
 * was awake. Failing that, the extension is checked at the player's next move. Neither polls or keeps
 * the worker awake.
 *
 * Returns the function that opens that port. Call it when the worker is awake anyway.
 */
export function onInvalidated(listener: () => void, signal: AbortSignal): () => void {
  let port: Port | undefined;
  const check = (): void => {
    if (!signal.aborted && !isExtensionAlive()) listener();
  };
  for (const type of PLAYER_EVENTS) addEventListener(type, check, { capture: true, passive: true, signal });

  return () => {
    if (port || !isExtensionAlive()) return;
    port = safePort(browser.runtime.connect({ name: PRESENCE_PORT }));
    port.onClose(() => {
      port = undefined;
      // The port breaks a moment before the extension is gone.
      for (const ms of [200, 1000, 5000]) setTimeout(check, ms);
    });
  };
}
