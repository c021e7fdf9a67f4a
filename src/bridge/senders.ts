import browser, { type Runtime } from 'webextension-polyfill';

type Sender = Runtime.MessageSender | undefined;

/** One of Sidle's own pages, or its worker, which may come without an address. */
export function isFromExtension(sender: Sender): boolean {
  if (sender?.id !== browser.runtime.id) return false;
  return sender.url ? sender.url.startsWith(browser.runtime.getURL('')) : !sender.tab;
}

function isOnGameSite(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  const patterns = browser.runtime.getManifest().content_scripts?.flatMap(({ matches }) => matches) ?? [];
  return patterns.some((pattern) => pattern.startsWith(`${protocol}//${hostname}/`));
}

/** Sidle's content script. The path is not checked, since the site changes it without a page load. */
export function isFromGameTab(sender: Sender): boolean {
  if (sender?.id !== browser.runtime.id || sender.tab?.id === undefined) return false;
  return !!sender.url && isOnGameSite(sender.url);
}
