import { useLayoutEffect } from 'preact/hooks';
import type { Theme } from '../storage/schemas.ts';
import { type Settings, settingsStore, themeStore } from '../storage/settings.ts';
import { useHost, useStored, useWatch } from './host.ts';

/** The attributes that `tokens.css` and `tiles.css` read. */
export function themeAttributes(
  { dark, highContrast }: Theme,
  marks: Settings['tileMarks'] = 'auto',
): Record<string, string> {
  return {
    'data-theme': dark ? 'dark' : 'light',
    'data-contrast': highContrast ? 'high' : 'normal',
    'data-marks': marks === 'auto' && highContrast ? 'on' : marks,
  };
}

function useMediaQuery(text: string): boolean {
  const matches = useWatch<boolean>((listener, signal) => {
    const query = matchMedia(text);
    query.addEventListener('change', () => listener(query.matches), { signal });
    listener(query.matches);
  });
  return matches ?? false;
}

/** With no game in view, the extension goes by the device and the last game, and the web app by its options. */
function useOwnTheme(): Theme {
  const dark = useMediaQuery('(prefers-color-scheme: dark)');
  const highContrast = useMediaQuery('(prefers-contrast: more)');
  const last = useStored(themeStore);
  const { appColours = 'auto', appContrast = 'auto' } = useStored(settingsStore) ?? {};
  if (!useHost().isWebApp)
    return { dark: dark || last?.dark === true, highContrast: last?.highContrast === true };
  return {
    dark: appColours === 'auto' ? dark : appColours === 'dark',
    highContrast: appContrast === 'auto' ? highContrast : appContrast === 'high',
  };
}

/** Colours the page. Beside a game it looks as the game does. */
export function useTheme(game?: Theme): void {
  const own = useOwnTheme();
  const attributes = themeAttributes(game ?? own, useStored(settingsStore)?.tileMarks);
  useLayoutEffect(() => {
    const root = document.documentElement;
    for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, value);
    const browserBars = document.querySelector('meta[name=theme-color]');
    browserBars?.setAttribute('content', getComputedStyle(root).getPropertyValue('--page'));
  }, Object.values(attributes));
}
