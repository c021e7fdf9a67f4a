import { lengthOf, type Position, type Row } from './position.ts';
import { countLetter, ORDINALS } from './word.ts';

/** What hard mode asks of the next guess. Grey letters may be played again. */
export interface HardModeRules {
  /** For each place, the letter that must stay there. */
  greens: (string | undefined)[];
  /** How often each revealed letter must occur, greens included. */
  atLeast: Map<string, number>;
}

const TIMES = ['', '', ' twice', ' three times', ' four times', ' five times', ' six times', ' seven times'];

export function hardModeRulesOf(rows: readonly Row[], length = lengthOf({ rows })): HardModeRules {
  const greens = new Array<string | undefined>(length).fill(undefined);
  const atLeast = new Map<string, number>();
  for (const { word, colours } of rows) {
    const revealed = [...word].filter((_, i) => colours[i] !== 'x');
    for (let i = 0; i < word.length; i++) if (colours[i] === 'g') greens[i] = word[i];
    for (const letter of revealed) {
      atLeast.set(letter, Math.max(atLeast.get(letter) ?? 0, countLetter(revealed, letter)));
    }
  }
  return { greens, atLeast };
}

/** How many places have never been green. */
export function lettersMissing(position: Position): number {
  return lengthOf(position) - hardModeRulesOf(position.rows).greens.filter(Boolean).length;
}

/** Why hard mode refuses the word, or undefined when it is legal. */
export function brokenRule(word: string, { greens, atLeast }: HardModeRules): string | undefined {
  for (let i = 0; i < greens.length; i++) {
    const letter = greens[i];
    if (letter && word[i] !== letter) return `${ORDINALS[i]} letter must be ${letter.toUpperCase()}`;
  }
  for (const [letter, times] of atLeast) {
    if (countLetter(word, letter) < times) return `Guess must contain ${letter.toUpperCase()}${TIMES[times]}`;
  }
  return undefined;
}

/** Whether these rows could have been played in hard mode. */
export function obeysHardMode(rows: readonly Row[]): boolean {
  return rows.every(({ word }, i) => !brokenRule(word, hardModeRulesOf(rows.slice(0, i))));
}
