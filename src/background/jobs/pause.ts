import browser from 'webextension-polyfill';

const SIGN_OF_LIFE_MS = 10_000;

let lastSignOfLife = Date.now();

/** Between two slices. Unlike `scheduler.yield()` it lets a cancel in, and unlike a timer it is never slowed. */
export function pause(): Promise<void> {
  // The browser stops a worker that calls none of its APIs for 30 s, and a longer job would never end.
  if (Date.now() - lastSignOfLife > SIGN_OF_LIFE_MS) {
    lastSignOfLife = Date.now();
    browser.runtime.getPlatformInfo().catch(() => {});
  }
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
