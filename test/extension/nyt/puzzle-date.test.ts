import { dailyDate, isFriendsPuzzle, isGameUrl, puzzleAt } from '../../../src/extension/nyt/addresses.ts';

it.each([
  ['/games/wordle/index.html', 'daily'],
  ['/games/wordle/', 'daily'],
  ['/games/wordle', 'daily'],
  ['/games/wordle/2024-02-29', '2024-02-29'],
  ['/games/wordle/2024-02-29/', '2024-02-29'],
  ['/games/wordle/2025-02-29', undefined],
  ['/games/wordle/archive', undefined],
  ['/games/wordle-unlimited', undefined],
  ['/games/create/wordle', undefined],
  ['/games/create/wordle/', undefined],
  ['/games/create/wordle/index.html', undefined],
  ['/games/bonus/wordle-in-one/2026-01-01', undefined],
])('%s is the puzzle %s', (path, puzzle) => {
  expect(puzzleAt(path)).toBe(puzzle);
});

it('names each friend’s puzzle, without its code', () => {
  const [one, same, other] = ['garden', 'garden/', 'lamp'].map((code) =>
    puzzleAt(`/games/create/wordle/${code}`),
  );
  expect([one, other, 'daily', '2024-02-29'].map(isFriendsPuzzle)).toEqual([true, true, false, false]);
  expect([one === same, one === other, one.includes('garden')]).toEqual([true, false, false]);
});

it.each([
  ['https://www.nytimes.com/games/wordle/index.html?a=b#c', true],
  ['https://www.nytimes.com/games/create/wordle/abc?from=share', true],
  ['https://www.nytimes.com/games/create/wordle?from=share', false],
  ['https://example.com/games/wordle/index.html', false],
  [undefined, false],
])('whether %s is a game’s address: %s', (url, isGame) => {
  expect(isGameUrl(url)).toBe(isGame);
});

describe('the daily puzzle after midnight', () => {
  const asked = (...dates: string[]) =>
    dailyDate(
      '2025-03-01',
      '2025-03-02',
      dates.map((date) => `https://example.com/svc/wordle/v2/${date}.json`),
    );

  it('stays the one that the page loaded with', () => {
    expect(asked()).toBe('2025-03-01');
    expect(asked('2025-03-01', '2024-01-01', '2025-03-03')).toBe('2025-03-01');
  });

  it('is the new day’s once the page has asked for that', () => {
    expect(asked('2025-03-02', '2025-03-01')).toBe('2025-03-02');
  });
});
