import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import preact from '@preact/preset-vite';
import { defineConfig, type UserManifest } from 'wxt';
import { noticesFor } from './scripts/build/notices.ts';
import { onDemandFiles } from './scripts/build/on-demand.ts';

const PANEL_KEY = { default: 'Alt+Shift+K' };

const BY_BROWSER: Record<string, UserManifest> = {
  chrome: { permissions: ['storage', 'sidePanel'], minimum_chrome_version: '116' },
  firefox: {
    browser_specific_settings: {
      gecko: {
        id: '{6b1f0c52-7d3e-4a89-b5c4-2e9a51d8f370}',
        strict_min_version: '140.0',
        data_collection_permissions: { required: ['none'] },
      },
      // Android reads `data_collection_permissions` from this version on.
      gecko_android: { strict_min_version: '142.0' },
    },
  },
  // WebKit mended WebAssembly in extensions in April 2025, and this is the first major version since.
  safari: { browser_specific_settings: { safari: { strict_min_version: '26.0' } } },
};

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  publicDir: 'assets/public',
  vite: () => ({ plugins: [preact()] }),
  manifest: ({ browser }) => ({
    name: 'Sidle',
    description: 'Sits beside your daily word puzzle, reads the board and gives as much help as you ask for.',
    permissions: ['storage'],
    content_security_policy: {
      extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'",
    },
    commands: {
      [browser === 'firefox' ? '_execute_sidebar_action' : 'open-panel']: {
        suggested_key: PANEL_KEY,
        description: 'Open the panel',
      },
      'next-hint': { suggested_key: { default: 'Alt+Shift+J' }, description: 'Show the next hint' },
    },
    ...BY_BROWSER[browser],
  }),
  hooks: {
    // The worker fetches the pages' typeface by its name, which so must have no hash in it.
    'vite:build:extendConfig': (_, { build }) => {
      if (!build?.lib)
        Object.assign(build?.rollupOptions?.output ?? {}, { assetFileNames: 'assets/[name].[ext]' });
    },
    'build:publicAssets': async (_, assets) => {
      for (const { source, destination } of await onDemandFiles())
        assets.push({ absoluteSrc: resolve(source), relativeDest: destination });
    },
    'build:done': (wxt, output) => writeFileSync(join(wxt.config.outDir, 'NOTICES.txt'), noticesFor(output)),
    // WXT fills these in from the entrypoints, so they can only be amended afterwards.
    'build:manifestGenerated': (wxt, manifest) => {
      if (wxt.config.browser === 'safari') {
        // Safari has no side panel, and iOS is reported to end a service worker for good.
        delete manifest.side_panel;
        manifest.permissions = ['storage'];
        Object.assign(manifest, { background: { scripts: ['background.js'], persistent: false } });
      }
      if (manifest.options_ui) manifest.options_ui.open_in_tab = true;
      if (manifest.sidebar_action)
        Object.assign(manifest.sidebar_action, { open_at_install: false, default_icon: 'icon/32.png' });
    },
  },
});
