import type { VNode } from 'preact';
import type { Advice } from '../../bridge/jobs/protocol.ts';
import { counted, whole } from '../wording.ts';

export function Count({ analysis, brief }: { analysis: Advice; brief?: boolean }): VNode {
  const { count, likelyCount, position } = analysis;
  const noun = count === 1 ? 'word' : 'words';
  return (
    <p class="count" data-testid="count" data-count={count} data-rows={position.rows.length}>
      <strong>{whole(count)}</strong> {brief ? 'left' : `${noun} left`}
      {!brief && likelyCount < count && <span class="muted"> {whole(likelyCount)} likely</span>}
    </p>
  );
}

/** How a game ended. A lost game does not volunteer the answer. */
export function Ending({ analysis: { status, count, position } }: { analysis: Advice }): VNode {
  const rows = position.rows.length;
  const text = { won: `Solved in ${rows}`, lost: 'Out of rows', impossible: 'No word fits', playing: '' };
  return (
    <p class="count" data-testid="count" data-count={count} data-rows={rows} data-status={status}>
      <strong>{text[status]}</strong>
      {status === 'lost' && count > 0 && <span class="muted"> {counted(count, 'word')} still fitted</span>}
    </p>
  );
}

export const WIDENED = 'No curated word fits, so every accepted word counts.';
