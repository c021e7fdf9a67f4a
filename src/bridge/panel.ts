import browser from 'webextension-polyfill';
import { listen } from './listen.ts';

/** Chromium's own, which the polyfill passes through but does not type. */
const { sidePanel } = browser as { sidePanel?: { open(options: { windowId: number }): Promise<void> } };

/** From the popup, another of Sidle's pages or the worker. Call it in the gesture's own listener. */
export async function openPanel(windowId?: number): Promise<void> {
  if (!sidePanel) return browser.sidebarAction.open();
  return sidePanel.open({
    windowId: windowId ?? (await browser.windows.getCurrent()).id ?? browser.windows.WINDOW_ID_CURRENT,
  });
}

/** For manual entry. A game's tab gets the shortcut from the worker, and shows it in its snapshot. */
export function onNextHintShortcut(listener: () => void, signal: AbortSignal): void {
  listen(browser.commands.onCommand, (command) => void (command === 'next-hint' && listener()), signal);
}
