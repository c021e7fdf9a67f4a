import { useLayoutEffect } from 'preact/hooks';
import type { Theme } from '../../bridge/schemas.ts';
import { themeAttributes } from '../theme.ts';
import { useExtension, useWatch } from './use-extension.ts';

function watchSystemDark(listener: (dark: boolean) => void, signal: AbortSignal): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  query.addEventListener('change', () => listener(query.matches), { signal });
  listener(query.matches);
}

/** Beside a game a page looks as the game does. Elsewhere it is dark if the system or the last game was. */
export function useTheme(game?: Theme): void {
  const systemDark = useWatch(watchSystemDark) ?? false;
  const last = useWatch(useExtension().watchTheme);
  const theme = game ?? {
    dark: systemDark || last?.dark === true,
    highContrast: last?.highContrast === true,
  };
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(themeAttributes(theme))) {
      document.documentElement.setAttribute(name, value);
    }
  }, [theme.dark, theme.highContrast]);
}
