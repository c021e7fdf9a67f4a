import browser, { type Runtime } from 'webextension-polyfill';
import type { Port } from '../jobs/protocol.ts';
import { GAME_URL } from './nyt/addresses.ts';

/** A port of this name carries one job. */
export const JOB_PORT = 'job';

/** A tab holds a port of this name in silence, to learn from its closing that the extension has gone. */
export const PRESENCE_PORT = 'presence';

interface BrowserEvent<Listener> {
  addListener(listener: Listener): void;
  removeListener(listener: Listener): void;
}

type Sender = Runtime.MessageSender | undefined;

/** False in a content script that outlived an update, where any call to `browser` throws. */
export function isExtensionAlive(): boolean {
  try {
    return browser.runtime?.id !== undefined;
  } catch {
    return false;
  }
}

/** Listens to a `browser` event until the signal ends. */
export function listen<Listener>(
  event: BrowserEvent<Listener>,
  listener: NoInfer<Listener>,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  event.addListener(listener);
  signal.addEventListener('abort', () => isExtensionAlive() && event.removeListener(listener), {
    once: true,
  });
}

/** Makes a port of the browser's safe to use after its other end, or the extension, has gone. */
export function safePort(port: Runtime.Port): Port {
  return {
    post(message) {
      try {
        port.postMessage(message);
      } catch {
        // The other end has gone, and `onClose` is about to say so.
      }
    },
    onMessage: (listener) => port.onMessage.addListener(listener),
    onClose: (listener) =>
      port.onDisconnect.addListener(() => {
        // Chromium logs an error unless it is read.
        void browser.runtime?.lastError;
        listener();
      }),
    close: () => isExtensionAlive() && port.disconnect(),
  };
}

/** Whether the address lies inside the extension. */
export function isOwnUrl(url: string | undefined): boolean {
  return url?.startsWith(browser.runtime.getURL('')) ?? false;
}

/** Whether the sender is one of Sidle's own pages, or its worker, which may come without an address. */
export function isFromExtension(sender: Sender): boolean {
  if (sender?.id !== browser.runtime.id) return false;
  return sender.url ? isOwnUrl(sender.url) : !sender.tab;
}

/** Whether the sender is Sidle's content script. The path is not checked: the site changes it with no page load. */
export function isFromGameTab(sender: Sender): boolean {
  if (sender?.id !== browser.runtime.id || sender.tab?.id === undefined || !sender.url) return false;
  return new URL(sender.url).origin === new URL(GAME_URL).origin;
}
