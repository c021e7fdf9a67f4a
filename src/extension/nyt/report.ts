import { findTiles } from './grid.ts';
import { SELECTORS } from './selectors.ts';

const MAX_NAMES = 12;

/**
 * Lists names for the report. Only short ones without digits are kept, which leaves out ids, addresses and
 * prose.
 */
function listOf(names: (string | null)[]): string {
  const plain = new Set(names.filter((name) => /^[a-z-]{2,24}$/.test(name ?? '')));
  return [...plain].sort().slice(0, MAX_NAMES).join(', ') || 'none';
}

/** What a maintainer needs to mend the reader: counts and attribute names, with no text, letter or address. */
export function reportOn(page: Document, reason: string): string {
  const tiles = findTiles(page);
  const counts = Object.entries(SELECTORS).map(
    ([name, selector]) => `${name} ${page.querySelectorAll(selector).length}`,
  );
  return [
    `Reason: ${reason}`,
    `Matches: ${counts.join(', ')}`,
    `Tile attributes: ${listOf(tiles.flatMap((tile) => tile.getAttributeNames()))}`,
    `Tile states: ${listOf(tiles.map((tile) => tile.getAttribute('data-state')))}`,
  ].join('\n');
}
