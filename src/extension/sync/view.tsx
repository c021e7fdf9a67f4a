import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings, type Settings } from '../../storage/settings.ts';
import { useActions, useWatched } from '../../ui/host.ts';
import { Icon } from '../../ui/parts/icon.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { counted, whole } from '../../wording/numbers.ts';
import { GameLink } from '../pages/no-board.tsx';
import { type SyncProgress, startSync, watchSync } from './progress.ts';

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

function statusOf({ phase, left, minutesLeft, gaps, trouble }: SyncProgress): string {
  if (trouble) return trouble;
  if (phase === 'done' && gaps > 0)
    return `Up to date but for ${counted(gaps, 'answer')} that the game did not have. Sidle will ask again tomorrow.`;
  if (phase === 'done') return 'Up to date.';
  if (phase === 'no-game') return 'Paused until a game is open, since sync runs in the game’s tab.';
  if (phase === 'held') {
    const which = left === 1 ? 'one answer' : `${whole(left)} answers`;
    return `Up to date but for ${which}. Sidle never fetches that of an open puzzle, and will once you are on another.`;
  }
  return `Syncing, about ${counted(minutesLeft, 'minute')} to go. Keep a game open.`;
}

function Status(progress: SyncProgress): VNode {
  const { known, total } = progress;
  return (
    <>
      <p>
        <span role="status">{statusOf(progress)}</span>{' '}
        <span class="muted">
          {whole(known)} of {counted(total, 'puzzle')} known.
        </span>
      </p>
      <progress aria-label="Past answers known" value={known} max={total} />
    </>
  );
}

export function Sync(): VNode | null {
  const progress = useWatched(watchSync);
  const actions = useActions({ startSync, changeSettings });
  const { run, report } = useTask();
  if (!progress) return null;
  const { phase } = progress;
  const off = phase === 'unasked' || phase === 'off';
  return (
    <div class="stack" data-testid="sync" data-phase={phase} tabIndex={-1}>
      {off ? <Offer {...progress} /> : <Status {...progress} />}
      <div class="actions">
        {(off || phase === 'stopped') && (
          <button type="button" class="primary" onClick={() => run(actions.startSync)}>
            {off ? 'Sync past answers' : 'Try again'}
          </button>
        )}
        {(phase === 'no-game' || phase === 'held') && <GameLink />}
        {phase !== 'off' && (
          <button type="button" onClick={() => run(() => actions.changeSettings({ sync: 'off' }))}>
            {off ? 'No thanks' : 'Turn sync off'}
          </button>
        )}
      </div>
      {report}
    </div>
  );
}

/**
 * The offer to sync: one line, shown after a game so as not to interrupt it. It opens to the terms, and then
 * shows the progress.
 */
export function SyncOffer({ settings: { sync, pool } }: { settings: Settings }): VNode | null {
  const actions = useActions({ changeSettings });
  const [offered] = useState(sync === 'unasked' && pool === 'likely');
  const [open, setOpen] = useState(false);
  const { run, report } = useTask();
  if (!offered || sync === 'off') return null;
  if (open || sync === 'on') {
    return (
      <section class="box small" aria-label="Past answers">
        <Sync />
      </section>
    );
  }
  return (
    <div class="small" data-testid="sync-offer">
      <p class="heading">
        <button type="button" class="link" onClick={() => setOpen(true)}>
          Sharper hints with past answers…
        </button>
        <button
          type="button"
          class="quiet"
          aria-label="No thanks"
          title="No thanks"
          onClick={() => run(() => actions.changeSettings({ sync: 'off' }))}
        >
          <Icon name="close" />
        </button>
      </p>
      {report}
    </div>
  );
}
