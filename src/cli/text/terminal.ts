import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import supportsColor from 'supports-color';
import { type Row, rowToString } from '../../wordle/position.ts';

// picocolors' own detection would colour piped output on CI and on Windows. supports-color does not read NO_COLOR.
export const style = picocolors.createColors(Boolean(supportsColor.stdout) && !process.env.NO_COLOR);

/** Prints paragraphs, each a line or several, with a blank line between them. Empty ones are left out. */
export function print(...paragraphs: (string | readonly string[])[]): void {
  const texts = paragraphs.map((lines) => [lines].flat().join('\n')).filter(Boolean);
  process.stdout.write(`${texts.join('\n\n')}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`sidle: ${printable(message)}\n`);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(toJson(value));
}

export const widthOf = (cell: string): number => stripVTControlCharacters(cell).length;

/** `align` has an `l` or an `r` for each column; columns beyond it hold figures, and go right. */
export function padCells(rows: readonly (readonly string[])[], align = 'l'): string[][] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map((row) =>
    row.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - widthOf(cell));
      return align[column] === 'l' ? cell + padding : padding + cell;
    }),
  );
}

export function columns(rows: readonly (readonly string[])[], align?: string): string[] {
  return padCells(rows, align).map((row) => `  ${row.join('  ')}`.trimEnd());
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const [head, ...body] = columns([header, ...rows]);
  return [style.dim(head), ...body];
}

const PAINT: Record<string, (text: string) => string> = {
  g: (text) => style.bgGreen(style.black(text)),
  y: (text) => style.bgYellow(style.black(text)),
  x: (text) => style.bgBlackBright(style.whiteBright(text)),
};

export const UNMASK_HELP = 'show offensive words, which are masked otherwise';

export function spell(word: string, masked = false): string {
  return (masked ? word[0].padEnd(word.length, '*') : word).toUpperCase();
}

/** The colours are also spelt out, so that colour is never the only signal. */
export function tiles({ word, colours }: Row, masked = false): string {
  const painted = [...spell(word, masked)].map((letter, i) => PAINT[colours[i]](` ${letter} `));
  return `${painted.join('')}  ${style.dim(colours)}`;
}

export function board(rows: readonly Row[]): string[] {
  return rows.map((row) => `  ${tiles(row)}`);
}

/** The rows as a command takes them. */
export const rowsLine = (rows: readonly Row[]): string => rows.map(rowToString).join(' ');

/** One line with no control characters, since file names and their contents end up in messages. */
export function printable(text: string): string {
  return text.replace(/\s*[\n\t]\s*/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');
}

export function wrap(pieces: readonly string[], gap = ' ', indent = ''): string[] {
  const width = Math.min(process.stdout.columns || 80, 100);
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && last.length + gap.length + piece.length <= width) lines[lines.length - 1] += gap + piece;
    else lines.push(indent + piece);
  }
  return lines;
}

/** Wraps a text, or several that each begin a line. */
export function prose(texts: string | readonly string[], indent = ''): string[] {
  return [texts].flat().flatMap((text) => wrap(text.split(' '), ' ', indent));
}
