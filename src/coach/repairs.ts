import { isWin } from '../wordle/feedback.ts';
import { type Row, rowFor, wordsThatFit } from '../wordle/position.ts';
import type { Repair } from './types.ts';

/** One tile recoloured, or the colours of two tiles with the same letter swapped. */
function isSlip({ word, colours }: Row, meant: string): boolean {
  const changed: number[] = [];
  for (let i = 0; i < word.length; i++) if (colours[i] !== meant[i]) changed.push(i);
  if (changed.length !== 2) return changed.length === 1;
  const [a, b] = changed;
  return word[a] === word[b] && colours[a] === meant[b] && colours[b] === meant[a];
}

/** Every slip in one row whose correction lets an accepted word fit, by row and then by colours. */
export function repairsFor(rows: readonly Row[], accepted: readonly string[]): Repair[] {
  return rows.flatMap((row, i) => {
    // The colours that the row would get from the words that fit all the others.
    const wanted = wordsThatFit(accepted, rows.toSpliced(i, 1)).map((word) => rowFor(row.word, word).colours);
    // The game would have ended at a winning row, so none can come before another row.
    const slips = [...new Set(wanted)].filter(
      (colours) => isSlip(row, colours) && (!isWin(colours) || i === rows.length - 1),
    );
    return slips.sort().map((colours) => ({ row: i + 1, colours }));
  });
}
