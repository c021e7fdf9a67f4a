import browser, { type Tabs } from 'webextension-polyfill';
import { listen } from './browser.ts';
import { type Shortcuts, send } from './messages.ts';
import { isSidePanel } from './panel.ts';

/** Null in a browser that has no shortcuts, as on Android. */
export async function currentShortcuts(): Promise<Shortcuts | null> {
  if (!browser.commands) return null;
  const commands = await browser.commands.getAll();
  const keysOf = (...names: string[]): string =>
    commands.find(({ name = '' }) => names.includes(name))?.shortcut ?? '';
  return { panel: keysOf('open-panel', '_execute_sidebar_action'), nextHint: keysOf('next-hint') };
}

/** A side panel holds this lock while it gives hints for a board of its own. */
const lockIn = (windowId?: number): string => `hints in window ${windowId}`;

/** For manual entry and practice. A game's tab gets the shortcut from the worker. */
export async function onNextHintShortcut(listener: () => void, signal: AbortSignal): Promise<void> {
  if (!browser.commands) return;
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  listen(browser.commands.onCommand, (command) => void (command === 'next-hint' && listener()), signal);
  if (!isSidePanel) return;
  await navigator.locks.request(
    lockIn((await browser.windows.getCurrent()).id),
    { mode: 'shared' },
    () => ended,
  );
}

/** Passes the shortcut to the tab in front, unless the panel beside it takes it. */
export async function passNextHint({ id, windowId }: Tabs.Tab): Promise<void> {
  const { held } = await navigator.locks.query();
  if (!held?.some(({ name }) => name === lockIn(windowId))) await send({ type: 'next-hint' }, id);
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
