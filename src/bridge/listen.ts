import browser, { type Runtime } from 'webextension-polyfill';

interface BrowserEvent<Listener> {
  addListener(listener: Listener): void;
  removeListener(listener: Listener): void;
}

export const GONE = 'Sidle has stopped or been updated. Reload the page.';

/** A tab holds this port in silence, to learn from its closing that the extension has gone. */
export const LIFELINE_PORT = 'lifeline';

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

/** Calls back when the other end goes away. */
export function onClosed(port: Runtime.Port, listener: () => void): void {
  port.onDisconnect.addListener(() => {
    // Chromium logs an error unless it is read.
    void browser.runtime?.lastError;
    listener();
  });
}

/** The other end may have gone before its `onDisconnect` arrives, and that is no fault. */
export function post<Message>(port: Runtime.Port, message: Message): void {
  try {
    port.postMessage(message);
  } catch {}
}

export function close(port: Runtime.Port | undefined): void {
  if (isExtensionAlive()) port?.disconnect();
}
