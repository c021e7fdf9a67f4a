// A finished game as the fragment of a link. docs/web-app.md describes the format.
import { addDays, puzzleNumber } from '../wordle/dates.ts';
import { isWin, patternCount, patternFromString, patternToString } from '../wordle/feedback.ts';
import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS, outcomeOf, type Position, type Row, wordsThatFit } from '../wordle/position.ts';
import { ALPHABET, DAILY_LENGTH, WORD_LENGTHS } from '../wordle/word.ts';

/** It has either its puzzle's date or, for a friend's puzzle, its length. */
export type LinkedGame = Position & { hard: boolean };

/** A daily game keeps the first version, which every release can open. */
const VERSIONS = { daily: 1, custom: 2 };

/** The digits of a link. They lack most vowels, so that a link cannot spell an accepted word by chance. */
const DIGITS = '0123456789bcdfgjkmnpqvwxz';
const BASE = BigInt(DIGITS.length);
const MOST_DIGITS = 64;

/** A game's number is multiplied by this prime, so that a mistyped or cut link no longer divides by it. */
const CHECK = 16_777_213n;
/** What is added to that product. It differs by version, so a mistyped version is noticed too. */
const remainderOf = (version: number): bigint => 7_654_320n + BigInt(version);

const FIRST_DAY = '2000-01-01';
const DAYS = 65_536;

const DAMAGED =
  'This link is damaged, or is not a link to a game. It may have been cut short: ask for it again.';

/** Whether the rows are a whole game, whose colours are those that its winning word gives. */
export function canBeLinked(rows: readonly Row[]): boolean {
  const outcome = outcomeOf(rows);
  if (outcome === 'playing' || rows.slice(0, -1).some(({ colours }) => isWin(colours))) return false;
  return outcome === 'lost' || wordsThatFit([rows[rows.length - 1].word], rows).length > 0;
}

/** The fragment, without its `#`. */
export function gameToFragment({ date = '', custom, hard, rows }: Position): string {
  const version = custom ? VERSIONS.custom : VERSIONS.daily;
  const day = puzzleNumber(date) - puzzleNumber(FIRST_DAY);
  if (!custom && !(day >= 0 && day < DAYS)) throw new InputError(`A link cannot hold the date ${date}.`);
  if (!canBeLinked(rows)) throw new InputError('Only a finished game whose colours agree can be shared.');
  const fields: [value: number, range: number][] = [
    custom ? [WORD_LENGTHS.indexOf(custom), WORD_LENGTHS.length] : [day, DAYS],
    [hard ? 1 : 0, 2],
    [rows.length - 1, MAX_ROWS],
  ];
  for (const { word, colours } of rows) {
    for (const letter of word) fields.push([ALPHABET.indexOf(letter), ALPHABET.length]);
    fields.push([patternFromString(colours), patternCount(word.length)]);
  }
  const packed = fields.reduceRight((sum, [value, range]) => sum * BigInt(range) + BigInt(value), 0n);
  const number = (packed * CHECK + remainderOf(version)).toString(DIGITS.length);
  return `g${version}-${number.replace(/./g, (digit) => DIGITS[Number.parseInt(digit, DIGITS.length)])}`;
}

/** Reads a fragment, or throws a sentence for the player. Chat apps leave punctuation after a link. */
export function gameFromFragment(fragment: string): LinkedGame {
  const [, written, body] = /^g(\d{1,3})-(\w+)[.,;:!?)\]>'"]*$/.exec(fragment.toLowerCase()) ?? [];
  const version = Number(written ?? 0);
  if (version > VERSIONS.custom) {
    throw new InputError('This link was made by a newer version of Sidle. Update Sidle, and open it again.');
  }
  const isReadable = version >= VERSIONS.daily && body.length <= MOST_DIGITS;
  const digits = isReadable ? [...body].map((digit) => DIGITS.indexOf(digit)) : [];
  const number = digits.reduce((sum, digit) => sum * BASE + BigInt(digit), 0n);
  if (digits.includes(-1) || number % CHECK !== remainderOf(version)) throw new InputError(DAMAGED);

  let rest = number / CHECK;
  function take(range: number): number {
    const value = Number(rest % BigInt(range));
    rest /= BigInt(range);
    return value;
  }
  const custom = version === VERSIONS.custom ? WORD_LENGTHS[take(WORD_LENGTHS.length)] : undefined;
  const puzzle = custom ? { custom } : { date: addDays(FIRST_DAY, take(DAYS)) };
  const length = custom ?? DAILY_LENGTH;
  const hard = take(2) === 1;
  const rows = Array.from({ length: take(MAX_ROWS) + 1 }, () => ({
    word: Array.from({ length }, () => ALPHABET[take(ALPHABET.length)]).join(''),
    colours: patternToString(take(patternCount(length)), length),
  }));
  if (rest > 0n || !canBeLinked(rows)) throw new InputError(DAMAGED);
  return { ...puzzle, hard, rows };
}

/** The fragment of a link to a game, if the text has one among its other words. */
export function fragmentIn(text: string): string | undefined {
  return /#(g\d{1,3}-\w+)/i.exec(text)?.[1];
}
