import type { GameTab } from '../../../scripts/browser/game-tab.ts';
import type { Rig } from '../../../scripts/browser/rig.ts';
import type { TabCommand } from '../../../src/extension/messages.ts';
import { TAB_PORT, type TabSnapshot } from '../../../src/extension/tab/snapshot.ts';
import type { Settings } from '../../../src/storage/settings.ts';

const ACTIVE_TAB = '(await chrome.tabs.query({ active: true, currentWindow: true }))[0].id';

async function inExtension<Value>(rig: Rig, code: string, front?: GameTab): Promise<Value> {
  const page = await rig.extensionPage();
  await front?.page.bringToFront();
  return page.evaluate(`(async () => ${code})()`);
}

/** The code that sends a message as `send` does, and gives the reply as it travels: `{ res }` or `{ err }`. */
export function sending(
  { type, ...data }: { type: unknown; [field: string]: unknown },
  tabId?: string,
): string {
  const message = JSON.stringify({ type, data, timestamp: 0 });
  return tabId ? `chrome.tabs.sendMessage(${tabId}, ${message})` : `chrome.runtime.sendMessage(${message})`;
}

/** As the options page would. */
export async function setSettings(rig: Rig, changes: Partial<Settings>): Promise<void> {
  await inExtension(rig, sending({ type: 'change-settings', changes }));
}

/** What one of the extension's stores holds, as it is stored. */
export function stored<Value>(rig: Rig, name: string): Promise<Value | undefined> {
  return inExtension(rig, `(await chrome.storage.local.get('${name}'))['${name}']?.data`);
}

/** What the tab tells a view. Undefined if no content script answers. */
export function snapshotOf(rig: Rig, game: GameTab): Promise<TabSnapshot | undefined> {
  const ask = `{
    const port = chrome.tabs.connect(${ACTIVE_TAB}, { name: '${TAB_PORT}' });
    return new Promise((resolve) => {
      port.onMessage.addListener(resolve);
      port.onDisconnect.addListener(() => resolve(void chrome.runtime.lastError));
    }).finally(() => port.disconnect());
  }`;
  return inExtension(rig, ask, game);
}

/** Sends the tab a command, as a view would. Rejects with the tab's reason if it refuses. */
export async function command(rig: Rig, game: GameTab, message: TabCommand): Promise<void> {
  const { err } = await inExtension<{ err?: Error }>(rig, sending(message, ACTIVE_TAB), game);
  if (err) throw new Error(err.message);
}
