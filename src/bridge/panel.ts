import browser from 'webextension-polyfill';

/** Chromium's own, which the polyfill passes through but does not type. */
const { sidePanel } = browser as { sidePanel?: { open(options: { windowId: number }): Promise<void> } };

/** From the popup, another of Sidle's pages or the worker. Call it in the gesture's own listener. */
export async function openPanel(windowId?: number): Promise<void> {
  if (!sidePanel) return browser.sidebarAction.open();
  return sidePanel.open({
    windowId: windowId ?? (await browser.windows.getCurrent()).id ?? browser.windows.WINDOW_ID_CURRENT,
  });
}
