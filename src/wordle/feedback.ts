import { InputError } from './input-error.ts';

/** A row's colours as a base-3 number: grey 0, yellow 1, green 2, the first tile least significant. */
export type Pattern = number;

export const PATTERN_COUNT = 243;
export const ALL_GREEN: Pattern = 242;

const COLOURS = 'xyg';
const PLACE = [1, 3, 9, 27, 81];

/** The colours that the game gives `guess`. Both words must be in lower case. */
export function feedback(guess: string, answer: string): Pattern {
  let pattern = 0;
  let greens = 0;
  for (let i = 0; i < PLACE.length; i++) {
    if (guess.charCodeAt(i) !== answer.charCodeAt(i)) continue;
    greens |= 1 << i;
    pattern += 2 * PLACE[i];
  }
  // Each letter of the answer colours one tile at most, and greens have had first pick.
  let spent = greens;
  for (let i = 0; i < PLACE.length; i++) {
    if (greens & (1 << i)) continue;
    for (let j = 0; j < PLACE.length; j++) {
      if (spent & (1 << j) || guess.charCodeAt(i) !== answer.charCodeAt(j)) continue;
      spent |= 1 << j;
      pattern += PLACE[i];
      break;
    }
  }
  return pattern;
}

/** `g` is green, `y` yellow and `x` grey. */
export function patternToString(pattern: Pattern): string {
  if (!Number.isInteger(pattern) || pattern < 0 || pattern >= PATTERN_COUNT) {
    throw new InputError(`A pattern is a whole number from 0 to 242, not ${pattern}`);
  }
  return PLACE.map((place) => COLOURS[Math.floor(pattern / place) % 3]).join('');
}

export function isColours(text: string): boolean {
  return /^[gyx]{5}$/.test(text);
}

export function patternFromString(colours: string): Pattern {
  if (!isColours(colours)) throw new InputError(`${JSON.stringify(colours)} is not five of g, y and x`);
  return PLACE.reduce((sum, place, i) => sum + place * COLOURS.indexOf(colours[i]), 0);
}
