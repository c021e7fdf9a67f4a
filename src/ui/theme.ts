/** The game's own display modes, which every view follows. */
export interface Theme {
  dark: boolean;
  highContrast: boolean;
}

/** The attributes that `tokens.css` reads. */
export function themeAttributes({ dark, highContrast }: Theme): Record<string, string> {
  return { 'data-theme': dark ? 'dark' : 'light', 'data-contrast': highContrast ? 'high' : 'normal' };
}
