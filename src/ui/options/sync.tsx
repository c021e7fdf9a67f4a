import type { VNode } from 'preact';
import type { SyncProgress } from '../../bridge/sync/progress.ts';
import { useExtension, useWatch } from '../page/use-extension.ts';
import { useTask } from '../page/use-task.tsx';
import { counted, whole } from '../wording.ts';

function Offer({ left, minutesLeft }: SyncProgress): VNode {
  return (
    <p>
      Answers seldom repeat, so knowing the past ones saves about one guess in every three games. Sidle can
      fetch them from the game, in the game's tab: <strong>{counted(left, 'request')}</strong>, at most two a
      second (about {counted(minutesLeft, 'minute')}), then one a day. It never asks for today's answer, and
      never lists the others.
    </p>
  );
}

function Progress({ phase, known, total, minutesLeft, trouble }: SyncProgress): VNode {
  const fetching = `Syncing while a game tab is open, about ${counted(minutesLeft, 'minute')} to go.`;
  return (
    <>
      <p>
        <span role="status">{trouble ?? (phase === 'done' ? 'Up to date.' : fetching)}</span>{' '}
        <span class="muted">
          {whole(known)} of {counted(total, 'puzzle')} known.
        </span>
      </p>
      <progress aria-label="Past answers known" value={known} max={total} />
    </>
  );
}

export function Sync(): VNode | null {
  const { watchSync, startSync, stopSync } = useExtension();
  const progress = useWatch(watchSync);
  const { run, report } = useTask();
  if (!progress) return null;
  const { phase } = progress;
  const off = phase === 'unasked' || phase === 'off';
  return (
    <div class="stack" data-testid="sync" data-phase={phase} tabIndex={-1}>
      {off ? <Offer {...progress} /> : <Progress {...progress} />}
      <div class="actions">
        {(off || phase === 'stopped') && (
          <button type="button" class="primary" onClick={() => run(startSync)}>
            {off ? 'Sync past answers' : 'Try again'}
          </button>
        )}
        {phase !== 'off' && (
          <button type="button" onClick={() => run(stopSync)}>
            {off ? 'No thanks' : 'Turn sync off'}
          </button>
        )}
      </div>
      {report}
    </div>
  );
}
