import type { Theme } from '../bridge/schemas.ts';

/** The attributes that `tokens.css` reads. */
export function themeAttributes({ dark, highContrast }: Theme): Record<string, string> {
  return { 'data-theme': dark ? 'dark' : 'light', 'data-contrast': highContrast ? 'high' : 'normal' };
}
