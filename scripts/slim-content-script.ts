import type { WxtHooks } from 'wxt';

/** All of `browser` that a content script can reach. */
const CONTENT_APIS = ['runtime', 'storage'];
const API_TABLE = /(?<=const apiMetadata = )\{[^;]+\}(?=;)/;

function withoutOtherApis(polyfill: string): string {
  const table = API_TABLE.exec(polyfill)?.[0];
  if (!table) throw new Error('webextension-polyfill has changed: its table of APIs was not found');
  const apis = JSON.parse(table);
  const kept = Object.fromEntries(CONTENT_APIS.map((name) => [name, apis[name]]));
  return polyfill.replace(table, JSON.stringify(kept));
}

/**
 * The content script loads with every game and must stay under 60 kB. This leaves out two things that
 * it never uses: the polyfill's entries for APIs that it cannot reach, and WXT's context object.
 */
export const slimContentScript: WxtHooks['vite:build:extendConfig'] = (entrypoints, config) => {
  if (!entrypoints.every(({ type }) => type === 'content-script')) return;
  config.plugins?.push({
    name: 'slim-content-script',
    enforce: 'pre',
    transform(code, id) {
      if (id.endsWith('/browser-polyfill.js')) return withoutOtherApis(code);
      if (id.endsWith('/content-script-context.mjs')) return 'export class ContentScriptContext {}';
      return undefined;
    },
  });
};
