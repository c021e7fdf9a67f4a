import type { Position } from '../src/wordle/position.ts';

/** An export of made-up games. It is in the first format, which needs no more than a date, a mode and rows. */
export function sampleExport(games: readonly Required<Pick<Position, 'rows' | 'hard' | 'date'>>[]): string {
  return JSON.stringify({ format: 'sidle-games', version: 1, games }, null, 2);
}
