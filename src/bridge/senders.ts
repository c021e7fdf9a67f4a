import browser, { type Runtime } from 'webextension-polyfill';

type Sender = Runtime.MessageSender | undefined;

/** One of Sidle's own pages, or its worker, which may come without an address. */
export function isFromExtension(sender: Sender): boolean {
  if (sender?.id !== browser.runtime.id) return false;
  return sender.url ? sender.url.startsWith(browser.runtime.getURL('')) : !sender.tab;
}

/** Sidle's content script. The path is not checked, since the site changes it without a page load. */
export function isFromGameTab(sender: Sender): boolean {
  return (
    sender?.id === browser.runtime.id &&
    sender.tab?.id !== undefined &&
    (sender.url?.startsWith('https://www.nytimes.com/') ?? false)
  );
}
