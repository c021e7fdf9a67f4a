import type { VNode } from 'preact';
import { MAX_ROWS, outcomeOf, type Position } from '../../wordle/position.ts';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { longDate } from '../wording.ts';

export function Board({ position: { rows }, typed }: { position: Position; typed: string }): VNode {
  return (
    <section class="board" data-testid="board" aria-label="The board as read">
      {Array.from({ length: MAX_ROWS }, (_, i) => {
        const { word, colours } = rows[i] ?? { word: i === rows.length ? typed : '', colours: '' };
        const label = word && `Row ${i + 1}${colours ? '' : ', being typed'}: ${describeRow(word, colours)}`;
        return <Tiles key={i} word={word} colours={colours} label={label} />;
      })}
    </section>
  );
}

/** Names the position that the advice beside it is for. */
export function Caption({ position: { rows, hard, date } }: { position: Position }): VNode {
  const row = outcomeOf(rows) === 'playing' && `Row ${rows.length + 1} of ${MAX_ROWS}`;
  return (
    <p class="caption muted small" data-testid="position">
      {[date && longDate(date), row, hard && 'Hard mode'].map(
        (part) => part && <span key={part}>{part} </span>,
      )}
    </p>
  );
}
