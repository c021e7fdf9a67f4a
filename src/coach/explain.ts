// Why a word cannot be the answer. No sentence here names a colour, since those differ in high contrast.
import { groupBy } from '../solver/util.ts';
import { listed } from '../wording/numbers.ts';
import { type Row, rowFor } from '../wordle/position.ts';
import { countLetter, ORDINALS } from '../wordle/word.ts';

/**
 * Something that a tile showed and that a word goes against. The word may leave out a `green` or a `yellow`,
 * or play a letter that is `absent`, `spent` (there are no more of it) or `misplaced`. Rows and places count from 1.
 */
export interface BrokenClue {
  kind: 'green' | 'yellow' | 'absent' | 'spent' | 'misplaced';
  letter: string;
  /** How often the row showed the letter to occur. */
  times: number;
  row: number;
  place: number;
}

/** One clue for each letter at fault, from the first row that showed it. Empty exactly when the word fits. */
export function brokenClues(word: string, rows: readonly Row[]): BrokenClue[] {
  const clues = rows.flatMap(({ word: guess, colours }, index) =>
    [...guess].flatMap((letter, i) => {
      const times = [...guess].filter((each, j) => each === letter && colours[j] !== 'x').length;
      const held = countLetter(word, letter);
      const clue = (kind: BrokenClue['kind']) => ({ kind, letter, times, row: index + 1, place: i + 1 });
      if (colours[i] === 'g') return word[i] === letter ? [] : clue('green');
      if (colours[i] === 'x' && held > times) return clue(times === 0 ? 'absent' : 'spent');
      if (word[i] === letter) return clue('misplaced');
      return colours[i] === 'y' && held < times ? clue('yellow') : [];
    }),
  );
  return clues.filter((clue) => clue === clues.find(({ letter }) => letter === clue.letter));
}

/** Letters or words, as in "F, M and P". */
export function capitalList(items: readonly string[], last?: string): string {
  const capitals = items.map((item) => item.toUpperCase());
  return listed(capitals, last);
}

/** Such as "an S". */
export function withArticle(letter: string): string {
  return `${'aefhilmnorsx'.includes(letter) ? 'an' : 'a'} ${letter.toUpperCase()}`;
}

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven'];

function shownBy({ kind, letter, place, times }: BrokenClue): string {
  const name = letter.toUpperCase();
  if (kind === 'green') return `the ${ORDINALS[place - 1]} letter is ${name}`;
  if (kind === 'misplaced') return `the ${ORDINALS[place - 1]} letter is not ${name}`;
  if (kind === 'absent') return `the answer has no ${name}`;
  if (times > 1) return `the answer has ${kind === 'spent' ? 'only ' : ''}${NUMBERS[times]} ${name}s`;
  if (kind === 'spent') return `the answer has only one ${name}`;
  return `the answer has ${withArticle(letter)}`;
}

/** What the row with most of the clues had shown, as in "row 1 had shown that the answer has no S or T". */
export function describeClues(clues: readonly BrokenClue[]): string {
  const [own] = [...groupBy(clues, ({ row }) => row).values()].sort((a, b) => b.length - a.length);
  const absent = own.filter(({ kind }) => kind === 'absent').map(({ letter }) => letter);
  const shown = absent.length > 1 ? `the answer has no ${capitalList(absent, 'or')}` : shownBy(own[0]);
  return `row ${own[0].row} had shown that ${shown}`;
}

/** A sentence that names the first row and clue that rule the word out, or undefined when it fits. */
export function ruledOutBy(word: string, rows: readonly Row[]): string | undefined {
  const index = rows.findIndex((row) => rowFor(row.word, word).colours !== row.colours);
  if (index < 0) return undefined;
  const name = `Row ${index + 1} (${rows[index].word.toUpperCase()})`;
  if (rows[index].word === word) return `${name} already tried it.`;
  const [clue] = brokenClues(word, [rows[index]]);
  return clue ? `${name} shows that ${shownBy(clue)}.` : `${name} has colours that no answer could give.`;
}
