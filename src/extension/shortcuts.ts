import browser from 'webextension-polyfill';
import { listen } from './browser.ts';

/** As the browser writes them, and empty where the player has none. */
export interface Shortcuts {
  panel: string;
  nextHint: string;
}

/** Null in a browser that has no shortcuts, as on Android. */
export async function currentShortcuts(): Promise<Shortcuts | null> {
  if (!browser.commands) return null;
  const commands = await browser.commands.getAll();
  const keysOf = (...names: string[]): string =>
    commands.find(({ name = '' }) => names.includes(name))?.shortcut ?? '';
  return { panel: keysOf('open-panel', '_execute_sidebar_action'), nextHint: keysOf('next-hint') };
}

/** For manual entry and practice. A game's tab gets the shortcut from the worker. */
export function onNextHintShortcut(listener: () => void, signal: AbortSignal): void {
  if (!browser.commands) return;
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
