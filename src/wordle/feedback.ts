import { InputError } from './input-error.ts';
import { DAILY_LENGTH, isWordLength, LENGTH_NAMES, type WordLength } from './word.ts';

/** A row's colours as a base-3 number: grey 0, yellow 1, green 2, the first tile least significant. */
export type Pattern = number;

const COLOURS = 'xyg';
/** The value of a digit in each place, and after the last place the number of patterns. */
const PLACE = [1, 3, 9, 27, 81, 243, 729, 2187];

/** How many patterns a row of so many tiles has. */
export function patternCount(length: number): number {
  return PLACE[length];
}

/** The pattern of a winning row of so many tiles. */
export function allGreen(length: number): Pattern {
  return PLACE[length] - 1;
}

/** Whether a row's colours are all green. */
export function isWin(colours: string | undefined): boolean {
  return /^g+$/.test(colours ?? '');
}

/** The colours that the game gives `guess`. Both words must be in lower case, and equally long. */
export function feedback(guess: string, answer: string): Pattern {
  let pattern = 0;
  let greens = 0;
  for (let i = 0; i < guess.length; i++) {
    if (guess.charCodeAt(i) !== answer.charCodeAt(i)) continue;
    greens |= 1 << i;
    pattern += 2 * PLACE[i];
  }
  // Each letter of the answer colours one tile at most, and greens have had first pick.
  let spent = greens;
  for (let i = 0; i < guess.length; i++) {
    if (greens & (1 << i)) continue;
    for (let j = 0; j < guess.length; j++) {
      if (spent & (1 << j) || guess.charCodeAt(i) !== answer.charCodeAt(j)) continue;
      spent |= 1 << j;
      pattern += PLACE[i];
      break;
    }
  }
  return pattern;
}

/** The colours of a row of `length` tiles: `g` is green, `y` yellow and `x` grey. */
export function patternToString(pattern: Pattern, length: number = DAILY_LENGTH): string {
  if (!isWordLength(length)) throw new InputError(`A row has four to seven tiles, not ${length}`);
  if (!Number.isInteger(pattern) || pattern < 0 || pattern >= PLACE[length]) {
    throw new InputError(`A pattern is a whole number from 0 to ${PLACE[length] - 1}, not ${pattern}`);
  }
  let colours = '';
  for (let i = 0; i < length; i++) colours += COLOURS[Math.floor(pattern / PLACE[i]) % 3];
  return colours;
}

export function isColours(text: string): boolean {
  return /^[gyx]{4,7}$/.test(text);
}

/** Without `length`, the colours may be those of any puzzle's row. */
export function patternFromString(colours: string, length?: WordLength): Pattern {
  if (!isColours(colours) || colours.length !== (length ?? colours.length)) {
    const tiles = length ? LENGTH_NAMES[length] : 'four to seven';
    throw new InputError(`${JSON.stringify(colours)} is not ${tiles} of g, y and x`);
  }
  return [...colours].reduce((sum, colour, i) => sum + PLACE[i] * COLOURS.indexOf(colour), 0);
}
