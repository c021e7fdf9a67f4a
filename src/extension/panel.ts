// The panel is at the side of the window. A phone's browser has no room there, and shows it as a tab.
import browser, { type Tabs } from 'webextension-polyfill';
import { db } from './database.ts';
import { GAME_URL } from './nyt/addresses.ts';

const PANEL_PAGE = '/sidepanel.html';

/** The session's key for the id of the tab whose game the player last opened, typed in or asked about. */
export const LAST_GAME_KEY = 'last game tab';

/** Chromium's own, which the polyfill passes through but does not type. */
export const { sidePanel } = browser as {
  sidePanel?: { open(options: { windowId: number }): Promise<void> };
};

const opensAsTab = !sidePanel && !browser.sidebarAction;
const isPanel = globalThis.location?.pathname === PANEL_PAGE;

export const isSidePanel = isPanel && !opensAsTab;

/** Whether this page is the panel as a tab, which is never in front together with its game. */
export const isPanelTab = isPanel && opensAsTab;

export async function noteGameTab(tabId: number | undefined): Promise<void> {
  if (opensAsTab && tabId !== undefined) await db.session.set({ [LAST_GAME_KEY]: tabId });
}

/** The tab that this view is about: the one in front of its window or, for the panel as a tab, the last game's. */
export async function tabToFollow(): Promise<Tabs.Tab | undefined> {
  if (!isPanelTab) return (await browser.tabs.query({ active: true, currentWindow: true }))[0];
  return browser.tabs.get((await db.session.get([LAST_GAME_KEY]))[LAST_GAME_KEY] as number);
}

/** Brings the followed game to the front, or opens the game if that tab has gone. */
export async function backToGame(): Promise<void> {
  const tab = await tabToFollow().catch(() => undefined);
  await (tab ? browser.tabs.update(tab.id, { active: true }) : browser.tabs.create({ url: GAME_URL }));
}

/** From the popup or the worker, with the game's tab if there is one. Call it in the gesture's own listener. */
export async function openPanel(game?: { id?: number; windowId?: number }): Promise<void> {
  if (sidePanel)
    return sidePanel.open({ windowId: game?.windowId ?? Number((await tabToFollow())?.windowId) });
  if (!opensAsTab) return browser.sidebarAction.open();
  await noteGameTab(game?.id);
  const url = browser.runtime.getURL(PANEL_PAGE);
  const open = (await browser.tabs.query({})).find((tab) => tab.url === url);
  await (open ? browser.tabs.update(open.id, { active: true }) : browser.tabs.create({ url }));
}
