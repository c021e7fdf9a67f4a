import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { StandIn } from '../../../scripts/stand-in/site.ts';
import { startProxy } from './proxy.ts';

const BUILD = fileURLToPath(new URL('../../../.output/firefox-mv3', import.meta.url));
const UUID = randomUUID();

function onlyThrough(port: number) {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
  };
}

export interface Firefox {
  browser: Browser;
  site: StandIn;
  /** The addresses that the proxy turned away. */
  refused: string[];
  /** Opens one of the extension's pages in a tab. */
  openPage(name: string): Promise<Page>;
}

/** One real Firefox for the file, with the built extension installed and only the stand-in in reach. */
export function useFirefox(build = BUILD, prefs = {}): Firefox {
  let proxy: Awaited<ReturnType<typeof startProxy>>;
  const firefox = {
    site: new StandIn(),
    async openPage(name) {
      const page = await firefox.browser.newPage();
      // Firefox reports no navigation to an extension's page, so `goto` would wait for ever.
      page.goto(`moz-extension://${UUID}/${name}`, { timeout: 0 }).catch(() => {});
      await expect.poll(() => page.evaluate(() => !!document.querySelector('h1'))).toBe(true);
      return page;
    },
  } as Firefox;

  beforeAll(async () => {
    const { id } = JSON.parse(readFileSync(`${build}/manifest.json`, 'utf8')).browser_specific_settings.gecko;
    proxy = await startProxy(firefox.site);
    firefox.refused = proxy.refused;
    firefox.browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: process.env.SIDLE_FIREFOX,
      timeout: 100_000,
      acceptInsecureCerts: true,
      defaultViewport: null,
      // Without this, Firefox keeps a test away from the extension's pages.
      args: ['--remote-allow-system-access'],
      extraPrefsFirefox: {
        ...prefs,
        ...onlyThrough(proxy.port),
        'extensions.webextensions.uuids': JSON.stringify({ [id]: UUID }),
      },
    });
    await firefox.browser.installExtension(build);
  });

  afterAll(async () => {
    await firefox.browser?.close();
    proxy?.close();
  });

  return firefox;
}
