export const GAME_URL = 'https://www.nytimes.com/games/wordle/index.html';

export function isGameUrl(url: string | undefined): boolean {
  return /^https:\/\/www\.nytimes\.com\/games\/wordle(\/(index\.html|\d{4}-\d\d-\d\d\/?)?)?([?#]|$)/.test(
    url ?? '',
  );
}
