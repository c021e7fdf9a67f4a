/** An iPhone or an iPad, where every browser keeps Safari's rules. An iPad calls itself a Mac. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

/** Whether the page runs as an installed app. On iOS such an app's display mode is `fullscreen`. */
export function isInstalled(): boolean {
  if ((navigator as { standalone?: boolean }).standalone) return true;
  const isIn = (mode: string): boolean => matchMedia(`(display-mode: ${mode})`).matches;
  return isIn('standalone') || (isIos() && isIn('fullscreen'));
}
