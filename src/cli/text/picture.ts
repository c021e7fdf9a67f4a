import type { Doubt } from '../../picture/types.ts';
import { type Row, rowToString } from '../../wordle/position.ts';

/** The rows as a command takes them. */
export const rowsLine = (rows: readonly Row[]): string => rows.map(rowToString).join(' ');

export function doubtLines(doubts: readonly Doubt[]): string[] {
  return doubts.map(({ text, choices }) =>
    choices.length > 1 ? `${text} Other readings: ${rowsLine(choices.slice(1))}` : text,
  );
}
