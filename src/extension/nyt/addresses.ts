import { fingerprint } from '../../storage/help.ts';
import { isDate } from '../../wordle/dates.ts';

export const GAME_URL = 'https://www.nytimes.com/games/wordle/index.html';

export function isGameUrl(url: string | undefined): boolean {
  const path = /^https:\/\/www\.nytimes\.com(\/[^?#]*)/.exec(url ?? '')?.[1];
  return path !== undefined && puzzleAt(path) !== undefined;
}

const FRIENDS = 'friend ';

export function isFriendsPuzzle(puzzle: string | undefined): boolean {
  return puzzle?.startsWith(FRIENDS) ?? false;
}

/**
 * `daily`, an archive game's date, or a name for a friend's puzzle. Undefined for the archive's listing, the form
 * that makes a puzzle and the site's other games.
 */
export function puzzleAt(path: string): string | undefined {
  const code = /^\/games\/create\/wordle\/([^/]+)\/?$/.exec(path)?.[1];
  // The code may hold the word, so only its fingerprint goes any further.
  if (code && code !== 'index.html') return FRIENDS + fingerprint(code);
  const match = /^\/games\/wordle(?:\/(?:index\.html|(\d{4}-\d\d-\d\d)\/?)?)?$/.exec(path);
  if (!match?.[1]) return match ? 'daily' : undefined;
  return isDate(match[1]) ? match[1] : undefined;
}

function dateOfDailyUrl(url: string): string | undefined {
  return /\/svc\/wordle\/v2\/(\d{4}-\d\d-\d\d)\.json/.exec(url)?.[1];
}

/**
 * The date of the daily puzzle: the day on which the page loaded, unless the page has since asked for a later
 * puzzle, as when it loads across midnight. `requested` holds the addresses that it asked for, never replies.
 */
export function dailyDate(loadedOn: string, today: string, requested: readonly string[]): string {
  const dates = requested.map(dateOfDailyUrl).filter((date) => date && date > loadedOn && date <= today);
  return dates.sort().at(-1) ?? loadedOn;
}
