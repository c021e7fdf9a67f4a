import type { HardModeRules } from '../../wordle/hard-mode.ts';
import type { Row } from '../../wordle/position.ts';

/** Letters about as often as answers use them. */
const USUAL_LETTERS =
  'aaaaaaaabbcccddddeeeeeeeeeeffggghhhiiiiiijkklllllmmmnnnnnoooooopppqrrrrrrrsssssttttttuuuuvwwxyyyz';

/** The step of a sequence that covers 0 to 1 evenly, for each place and for the yellows. */
const STEPS = [2, 3, 5, 7, 11, 13, 17, 19].map(Math.sqrt);

const STRINGS = 300;

/** Each way to put the yellow letters, and the greens, in places that the board allows. */
function layouts(
  placed: (string | undefined)[],
  loose: string[],
  allows: (letter: string, place: number) => boolean,
): (string | undefined)[][] {
  const [letter, ...rest] = loose;
  if (!letter) return [placed];
  return placed.flatMap((taken, place) =>
    !taken && allows(letter, place) ? layouts(placed.with(place, letter), rest, allows) : [],
  );
}

/**
 * Strings of letters, words or not, that would get the board's colours. They stand for what a player
 * can tell from the board alone. The gaps are filled from `letters`.
 */
export function stringsThatFit(
  rows: readonly Row[],
  { greens, atLeast }: HardModeRules,
  letters = USUAL_LETTERS,
): string[] {
  // A grey tile shows that the answer has no more of its letter than are green or yellow.
  const spent = new Set(rows.flatMap(({ word, colours }) => [...word].filter((_, i) => colours[i] === 'x')));
  const allows = (letter: string, place: number): boolean => rows.every(({ word }) => word[place] !== letter);
  const loose = [...atLeast].flatMap(([letter, times]) => [
    ...letter.repeat(Math.max(0, times - greens.filter((green) => green === letter).length)),
  ]);
  const bags = greens.map((_, place) =>
    [...letters].filter((letter) => !spent.has(letter) && allows(letter, place)),
  );
  const possible = layouts([...greens], loose, allows).filter((layout) =>
    layout.every((letter, place) => letter || bags[place].length > 0),
  );
  if (possible.length === 0) return [];
  return Array.from({ length: STRINGS }, (_, n) => {
    const draw = <Item>(items: Item[], axis: number): Item =>
      items[Math.floor(((n * STEPS[axis]) % 1) * items.length)];
    return draw(possible, greens.length)
      .map((letter, place) => letter ?? draw(bags[place], place))
      .join('');
  });
}
