import { stripVTControlCharacters } from 'node:util';
import { style } from './style.ts';

const widthOf = (cell: string): number => stripVTControlCharacters(cell).length;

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

export function table(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  align?: string,
): string[] {
  const [head, ...body] = columns([header, ...rows], align);
  return [style.dim(head), ...body];
}
