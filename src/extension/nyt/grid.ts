import { MAX_ROWS } from '../../wordle/position.ts';
import { DAILY_LENGTH, isWordLength, LENGTH_NAMES } from '../../wordle/word.ts';
import { SELECTORS } from './selectors.ts';
import { UnreadableError } from './tile.ts';

const { tileByTestId, tileByRole, tileByClass, tileByLabel, tileByState } = SELECTORS;
export const ANY_TILE = [tileByTestId, tileByRole, tileByClass, tileByLabel, tileByState].join();

/** The board's tiles in document order, without the look-alikes in the help dialog. */
export function findTiles(page: Document): Element[] {
  const games = page.querySelectorAll(SELECTORS.game);
  // Of two games the first may be a stale copy, so neither is preferred.
  const game = games.length === 1 ? games[0] : page;
  const found = [...game.querySelectorAll(ANY_TILE)].filter((tile) => !tile.closest(SELECTORS.notTheBoard));
  // Of a tile and a wrapper that both look the part, the inner one has the letter.
  return found.filter((tile, i) => !tile.contains(found[i + 1] ?? null));
}

/** The smallest element around all of these, which are in document order. */
export function holderOf(elements: readonly Element[]): Element | undefined {
  let holder = elements[0]?.parentElement;
  while (holder && !holder.contains(elements[elements.length - 1])) holder = holder.parentElement;
  return holder ?? undefined;
}

/**
 * Deals the tiles into six rows, and checks that the page groups and numbers them the same way. Only a friend's
 * puzzle may have other than five to a row.
 */
export function gridOf(tiles: readonly Element[], isFriends: boolean): Element[][] {
  const length = tiles.length / MAX_ROWS;
  if (!isWordLength(length) || !(isFriends || length === DAILY_LENGTH)) {
    const expected = isFriends ? 'six rows of four to seven' : MAX_ROWS * DAILY_LENGTH;
    throw new UnreadableError(`Sidle found ${tiles.length} tiles, not ${expected}.`);
  }
  return Array.from({ length: MAX_ROWS }, (_, index) => {
    const [start, end] = [index * length, (index + 1) * length];
    const row = tiles.slice(start, end);
    const holder = holderOf(row);
    if (holder?.contains(tiles[start - 1] ?? null) || holder?.contains(tiles[end] ?? null)) {
      throw new UnreadableError(`The tiles are not in rows of ${LENGTH_NAMES[length]}.`);
    }
    const number = holder?.closest(SELECTORS.row)?.getAttribute('aria-label')?.match(/\d+/)?.[0];
    if (number && Number(number) !== index + 1) throw new UnreadableError('The rows are out of order.');
    return row;
  });
}
