// Flags that spare Chromium work which no test sees. Release tests and benchmarks run without them, as players do.

import type {} from 'vitest';

/** Chromium keeps only the last `--disable-features`, so these repeat the ones that Playwright relies on. */
const FOR_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** Pages and processes that Chromium loads ahead of need for each window, at over a second of CPU. */
const PRELOADING = [
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
];

export const NO_PRELOADING = [`--disable-features=${[...FOR_PLAYWRIGHT, ...PRELOADING]}`];

declare module 'vitest' {
  interface ProvidedContext {
    chromiumFlags?: string[];
  }
}
