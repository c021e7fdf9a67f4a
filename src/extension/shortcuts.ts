import browser from 'webextension-polyfill';
import { isExtensionAlive, listen } from './browser.ts';

/** As the browser writes them, and empty where the player has none. */
export interface Shortcuts {
  panel: string;
  nextHint: string;
}

export async function currentShortcuts(): Promise<Shortcuts> {
  const commands = await browser.commands.getAll();
  const keysOf = (...names: string[]): string =>
    commands.find(({ name = '' }) => names.includes(name))?.shortcut ?? '';
  return { panel: keysOf('open-panel', '_execute_sidebar_action'), nextHint: keysOf('next-hint') };
}

/** Chromium's own, which the polyfill passes through but does not type. */
const { sidePanel } = browser as { sidePanel?: { open(options: { windowId: number }): Promise<void> } };

/** From the popup, another of Sidle's pages or the worker. Call it in the gesture's own listener. */
export async function openPanel(windowId?: number): Promise<void> {
  if (!sidePanel) return browser.sidebarAction.open();
  return sidePanel.open({
    windowId: windowId ?? (await browser.windows.getCurrent()).id ?? browser.windows.WINDOW_ID_CURRENT,
  });
}

/** Firefox lets no web page open its sidebar. */
export function canOpenPanelFromPage(): boolean {
  return isExtensionAlive() && !browser.runtime.getURL('').startsWith('moz-extension:');
}

/** For manual entry and practice. A game's tab gets the shortcut from the worker. */
export function onNextHintShortcut(listener: () => void, signal: AbortSignal): void {
  listen(browser.commands.onCommand, (command) => void (command === 'next-hint' && listener()), signal);
}

/**
 * Firefox shows a page the keys of a shortcut, and the game types a letter even with Alt held down.
 * The browser still obeys a key that is stopped here, since its default is not prevented.
 */
export function keepShortcutsFromGame(shortcuts: string[], signal: AbortSignal): void {
  const stop = (event: KeyboardEvent): void => {
    if (!event.altKey) return;
    const pressed = `Alt+${event.shiftKey ? 'Shift+' : ''}${event.key.toUpperCase()}`;
    if (shortcuts.includes(pressed)) event.stopPropagation();
  };
  addEventListener('keydown', stop, { capture: true, signal });
}
