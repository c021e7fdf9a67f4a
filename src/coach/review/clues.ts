import { groupBy } from '../../solver/util.ts';
import { listed } from '../../wording/numbers.ts';
import type { Row } from '../../wordle/position.ts';
import { countLetter, ORDINALS } from '../../wordle/word.ts';
import type { Tile } from './types.ts';

/**
 * Something that an earlier row showed and that a word goes against. It may leave out a `green` or a
 * `yellow`, or spend a tile on a letter that is `absent`, `spent` (there are no more of it) or `misplaced`.
 */
export interface BrokenClue extends Tile {
  kind: 'green' | 'yellow' | 'absent' | 'spent' | 'misplaced';
  letter: string;
  /** How often the row showed the letter to occur. */
  times: number;
}

function brokenBy(
  word: string,
  { word: guess, colours }: Row,
  i: number,
): Omit<BrokenClue, keyof Tile> | undefined {
  const letter = guess[i];
  const times = [...guess].filter((each, j) => each === letter && colours[j] !== 'x').length;
  const held = countLetter(word, letter);
  const clue = (kind: BrokenClue['kind']): Omit<BrokenClue, keyof Tile> => ({ kind, letter, times });
  if (colours[i] === 'g') return word[i] === letter ? undefined : clue('green');
  if (colours[i] === 'x' && held > times) return clue(times === 0 ? 'absent' : 'spent');
  if (word[i] === letter) return clue('misplaced');
  return colours[i] === 'y' && held < times ? clue('yellow') : undefined;
}

/** One clue for each letter at fault, from the first row that showed it. Empty exactly when the word fits. */
export function brokenClues(word: string, rows: readonly Row[]): BrokenClue[] {
  const clues = rows.flatMap((row, index) =>
    [...word].flatMap((_, i) => {
      const clue = brokenBy(word, row, i);
      return clue ? { ...clue, row: index + 1, place: i + 1 } : [];
    }),
  );
  return clues.filter((clue) => clue === clues.find(({ letter }) => letter === clue.letter));
}

/** Leaving out a known letter frees its tile for a new one. The other kinds ask again what has been answered. */
export function wastesTile({ kind }: BrokenClue): boolean {
  return kind !== 'green' && kind !== 'yellow';
}

/** Letters or words, as in "F, M and P". */
export function capitalList(items: readonly string[]): string {
  return listed(items.map((item) => item.toUpperCase()));
}

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];

function shownBy({ kind, letter, place, times }: BrokenClue): string {
  const name = letter.toUpperCase();
  const some =
    times === 1 ? `${'aefhilmnorsx'.includes(letter) ? 'an' : 'a'} ${name}` : `${NUMBERS[times]} ${name}s`;
  if (kind === 'green') return `${name} is the ${ORDINALS[place - 1]} letter`;
  if (kind === 'misplaced') return `${name} is not the ${ORDINALS[place - 1]} letter`;
  if (kind === 'yellow') return `the word has ${some}`;
  return `there ${times === 1 ? `is only one ${name}` : `are only ${some}`}`;
}

/**
 * What the row with most of the clues had shown, as in "row 1 had ruled out S and T". It names no colour, since
 * those differ in high contrast.
 */
export function describeClues(clues: readonly BrokenClue[]): string {
  const [own] = [...groupBy(clues, ({ row }) => row).values()].sort((a, b) => b.length - a.length);
  const absent = own.filter(({ kind }) => kind === 'absent').map(({ letter }) => letter);
  const shown = own.filter(({ kind }) => kind !== 'absent').map(shownBy);
  const parts = [
    absent.length > 0 && `ruled out ${capitalList(absent)}`,
    shown.length > 0 && `shown that ${listed(shown)}`,
  ];
  return `row ${own[0].row} had ${parts.filter(Boolean).join(', and ')}`;
}
