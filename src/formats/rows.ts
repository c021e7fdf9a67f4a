import { InputError } from '../wordle/input-error.ts';
import type { Row } from '../wordle/position.ts';
import { isWordLength, LENGTH_NAMES, parseWord, type WordLength } from '../wordle/word.ts';
import { quoted } from './faults.ts';

/** In high contrast, the game shares green as orange and yellow as blue. */
const SPELLINGS = { g: '🟩🟧🟢🟠💚🧡g2', y: '🟨🟦🟡🔵💛💙y1', x: '⬛⬜◼◻◾◽▪▫🔲🔳⚫⚪🖤🤍🩶xb0-._' };
const SQUARE_OF: Record<string, string> = { g: '🟩', y: '🟨', x: '⬛' };
const COLOUR_OF = new Map(
  Object.entries(SPELLINGS).flatMap(([colour, marks]) => [...marks].map((mark) => [mark, colour])),
);

const HOW = 'Use g for green, y for yellow and x for grey, or 2, 1 and 0, or paste the squares';

/** The game's usual squares for any marks of colours. */
export const toSquares = (marks: string): string =>
  [...marks.toLowerCase()].map((mark) => SQUARE_OF[COLOUR_OF.get(mark) ?? '']).join('');

/** A row's `g`, `y` and `x`, from colours as a person typed or pasted them. Without `length`, any row's. */
export function parseColours(text: string, length?: WordLength, word?: string): string {
  // Pasted squares often bring variation selectors with them.
  const marks = [...text.toLowerCase().replace(/[\s,]|\p{Variation_Selector}|\p{Cf}/gu, '')];
  const unknown = marks.find((mark) => !COLOUR_OF.has(mark));
  if (unknown) throw new InputError(`${quoted(unknown)} in ${quoted(text)} is not a colour. ${HOW}`);
  const wanted = length ? LENGTH_NAMES[length] : 'four to seven';
  if (length ? marks.length !== length : !isWordLength(marks.length))
    throw new InputError(
      `${word ? `${quoted(word)} needs` : 'A row has'} ${wanted} colours, but ${quoted(text)} has ${marks.length}`,
    );
  return marks.map((mark) => COLOUR_OF.get(mark)).join('');
}

/** `crane=xyxxg`. A colon or a space does as well as the equals sign. */
export function parseRow(text: string, length?: WordLength): Row {
  const row = text.trim();
  const sign = row.search(/[=:]/);
  const cut = sign >= 0 ? sign : row.search(/\s/);
  if (cut < 0) throw new InputError(`${quoted(row)} is not a row. Write WORD=COLOURS, as in crane=xyxxg`);
  const word = parseWord(row.slice(0, cut), length);
  return { word, colours: parseColours(row.slice(cut + 1), word.length as WordLength, word) };
}
