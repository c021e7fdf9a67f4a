import type { Row } from '../../wordle/position.ts';
import { style } from './style.ts';

const PAINT: Record<string, (text: string) => string> = {
  g: (text) => style.bgGreen(style.black(text)),
  y: (text) => style.bgYellow(style.black(text)),
  x: (text) => style.bgBlackBright(style.whiteBright(text)),
};

export const UNMASK_HELP = 'show offensive words, which are masked otherwise';

export function spell(word: string, masked = false): string {
  return (masked ? `${word[0]}****` : word).toUpperCase();
}

/** The colours are also spelt out, so that colour is never the only signal. */
export function tiles({ word, colours }: Row, masked = false): string {
  const painted = [...spell(word, masked)].map((letter, i) => PAINT[colours[i]](` ${letter} `));
  return `${painted.join('')}  ${style.dim(colours)}`;
}

export function board(rows: readonly Row[]): string[] {
  return rows.map((row) => `  ${tiles(row)}`);
}
