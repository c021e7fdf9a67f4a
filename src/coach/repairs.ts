import { feedback, isWin, patternFromString, patternToString } from '../wordle/feedback.ts';
import type { Row } from '../wordle/position.ts';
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
  const seen = rows.map(({ colours }) => patternFromString(colours));
  // For each row, the colours that it would get from the words that fit all the other rows.
  const wanted = rows.map(() => new Set<number>());
  for (const answer of accepted) {
    let misfits = 0;
    let misfit = 0;
    for (let i = 0; i < rows.length && misfits < 2; i++) {
      if (feedback(rows[i].word, answer) === seen[i]) continue;
      misfits += 1;
      misfit = i;
    }
    if (misfits === 1) wanted[misfit].add(feedback(rows[misfit].word, answer));
  }
  return rows.flatMap((row, i) =>
    [...wanted[i]]
      .map((pattern) => patternToString(pattern, row.word.length))
      // The game would have ended at a winning row, so none can come before another row.
      .filter((colours) => isSlip(row, colours) && (!isWin(colours) || i === rows.length - 1))
      .sort()
      .map((colours) => ({ row: i + 1, colours })),
  );
}
