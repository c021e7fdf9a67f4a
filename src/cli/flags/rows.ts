import { parseRow } from '../../formats/rows.ts';
import type { PlayOptions } from '../../solver/types.ts';
import type { Position } from '../../wordle/position.ts';

export const ROWS_HELP = 'the rows so far, each WORD=COLOURS: crane=xyxxg, crane=01002 or pasted squares';

export function positionFrom(rows: readonly string[], { hard, date }: PlayOptions): Position {
  return { rows: rows.map((row) => parseRow(row)), hard, date };
}
