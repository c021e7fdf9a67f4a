import browser, { type Tabs } from 'webextension-polyfill';
import { openPanel } from '../bridge/panel.ts';
import type { Shortcuts } from '../bridge/requests.ts';
import { sendToTab } from '../bridge/tab/active-tab.ts';

/** Firefox opens its sidebar itself, through `_execute_sidebar_action`. */
export function obeyShortcut(command: string, tab: Tabs.Tab | undefined): void {
  if (command === 'open-panel') void openPanel(tab?.windowId);
  if (command === 'next-hint' && tab?.id !== undefined) void sendToTab(tab.id, { type: 'next-hint' });
}

export async function currentShortcuts(): Promise<Shortcuts> {
  const commands = await browser.commands.getAll();
  const keysOf = (...names: string[]): string =>
    commands.find(({ name = '' }) => names.includes(name))?.shortcut ?? '';
  return { panel: keysOf('open-panel', '_execute_sidebar_action'), nextHint: keysOf('next-hint') };
}
