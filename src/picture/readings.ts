import { feedback, isWin, patternCount, patternToString } from '../wordle/feedback.ts';
import { type Row, rowFor } from '../wordle/position.ts';
import { ALPHABET } from '../wordle/word.ts';
import type { SeenLetter } from './letters.ts';
import type { TileColour } from './palette.ts';
import { range } from './pixels.ts';
import type { KnownWords } from './types.ts';

export interface SeenRow {
  letters: SeenLetter[];
  /** Undefined for a tile whose colour does not show. */
  colours: (TileColour | undefined)[];
}

/** Every cost is the natural logarithm of the odds against, so costs add up, and the lowest is the likeliest. */
export interface Spelling {
  word: string;
  cost: number;
  isListed: boolean;
}

export type RowReading = Row & Spelling;

/** The cost of the rarest listed word, against the commonest. */
const RAREST = 4.5;

/** The cost of a word that is not in the list. The game accepts some such words, and clones any. */
const UNLISTED = 10;

/** A spelling that costs this much more than a row's best is not considered, even to make the rows agree. */
const CONSIDERED = 12;

/** Bounds the work for a row with several hidden letters. */
const MOST_SPELLINGS = 200;

const A = 'a'.charCodeAt(0);

const byCost = (a: Spelling, b: Spelling): number => a.cost - b.cost;

const rarity = (word: string, words: KnownWords): number => (RAREST * (words.familiarity(word) - 10)) / 70;

/** How badly the word's letters match the tiles. */
export function lettersCost({ letters }: SeenRow, word: string): number {
  let cost = 0;
  for (let i = 0; i < word.length; i++) cost += letters[i].costs[word.charCodeAt(i) - A];
  return cost;
}

/** Each tile's best letter, whether or not they make a word. */
export function lettersAsSeen({ letters }: SeenRow): string {
  return letters.map(({ costs }) => ALPHABET[costs.indexOf(0)]).join('');
}

/** The words that a row may spell, the likeliest first. The letters as seen are always among them. */
export function spellingsOf(row: SeenRow, words: KnownWords): Spelling[] {
  const listed = words.accepted
    .filter((word) => lettersCost(row, word) < UNLISTED + CONSIDERED)
    .map((word) => ({ word, cost: lettersCost(row, word) + rarity(word, words), isListed: true }))
    .sort(byCost);
  const seen = lettersAsSeen(row);
  const unlisted = listed.some(({ word }) => word === seen)
    ? []
    : [{ word: seen, cost: UNLISTED, isListed: false }];
  const limit = Math.min(UNLISTED, listed[0]?.cost ?? UNLISTED) + CONSIDERED;
  return [...listed.filter(({ cost }) => cost < limit).slice(0, MOST_SPELLINGS), ...unlisted].sort(byCost);
}

/** For each pattern, whether the row's colours could be it. Only a board's last row can be all green. */
function patternsOf({ colours }: SeenRow, isLast: boolean): boolean[] {
  return range(0, patternCount(colours.length))
    .map((pattern) => patternToString(pattern, colours.length))
    .map((text) => (isLast || !isWin(text)) && colours.every((seen, i) => !seen || seen === text[i]));
}

function someFits(spellings: readonly Spelling[], patterns: readonly boolean[], answer: string): boolean {
  for (let i = 0; i < spellings.length; i++) if (patterns[feedback(spellings[i].word, answer)]) return true;
  return false;
}

export const isWinning = ({ colours }: SeenRow): boolean => colours.every((colour) => colour === 'g');

/**
 * For each row, the readings with which all rows agree on one answer, the likeliest first. A reading's cost
 * is that of the likeliest whole board that has it. Undefined when the rows cannot agree.
 */
export function agreeingReadings(
  rows: readonly SeenRow[],
  spellings: readonly Spelling[][],
  { accepted }: KnownWords,
): RowReading[][] | undefined {
  const last = rows.length - 1;
  const answers = isWinning(rows[last]) ? spellings[last].map(({ word }) => word) : accepted;
  const patterns = rows.map((row, i) => patternsOf(row, i === last));
  const fewestFirst = range(0, rows.length).sort((a, b) => spellings[a].length - spellings[b].length);
  const found = rows.map(() => new Map<string, RowReading>());
  let best: { cost: number; rows: RowReading[] } | undefined;
  const couldBe = (answer: string): boolean => {
    for (const i of fewestFirst) if (!someFits(spellings[i], patterns[i], answer)) return false;
    return true;
  };
  for (const answer of answers.filter(couldBe)) {
    const fits = (i: number, { word }: Spelling): boolean => patterns[i][feedback(word, answer)];
    const fitting = spellings.map((row, i) => row.filter((spelling) => fits(i, spelling)));
    const total = fitting.reduce((sum, [first]) => sum + first.cost, 0);
    const readings = fitting.map((row) =>
      row.map((each) => ({ ...each, ...rowFor(each.word, answer), cost: total + each.cost - row[0].cost })),
    );
    if (!best || total < best.cost) best = { cost: total, rows: readings.map(([first]) => first) };
    for (const [i, row] of readings.entries()) {
      for (const reading of row) {
        const key = reading.word + reading.colours;
        if (reading.cost < (found[i].get(key)?.cost ?? Infinity)) found[i].set(key, reading);
      }
    }
  }
  // Among readings of equal cost, those of one board must lead, or the rows' first readings might not agree.
  return best?.rows.map((first, i) => {
    found[i].delete(first.word + first.colours);
    return [first, ...[...found[i].values()].sort(byCost)];
  });
}

/** A row's readings by its own tiles alone. A colour that does not show is taken as grey. */
export function ownReadings(row: SeenRow, spellings: readonly Spelling[]): RowReading[] {
  const colours = row.colours.map((colour) => colour ?? 'x').join('');
  return spellings.map((spelling) => ({ ...spelling, colours }));
}
