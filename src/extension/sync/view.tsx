// The switches of sync, and its progress with the ways to stop it and go on.

import type { VNode } from 'preact';
import { changeSettings } from '../../storage/settings.ts';
import { useActions, useWatched } from '../../ui/host.ts';
import { Switch } from '../../ui/options/fields.tsx';
import { Button } from '../../ui/parts/buttons.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { counted, whole } from '../../wording/numbers.ts';
import { GAME_URL } from '../nyt/addresses.ts';
import { watchProgress } from './progress.ts';
import { changeSync, syncNow } from './record.ts';

export function SyncSwitches(): VNode {
  return (
    <>
      <Switch
        setting="sync"
        on="on"
        off="off"
        label="Past answers"
        note="Fetch them from the game. Answers seldom repeat, so this sharpens the hints. Sidle never asks for today’s."
      />
      <Switch
        setting="syncGames"
        on="on"
        off="off"
        label="My games"
        note="If you are signed in to the NYT, fetch your games and totals. A game from the phone app arrives the day after its puzzle."
      />
    </>
  );
}

export function SyncStatus(): VNode | null {
  const progress = useWatched(watchProgress);
  const actions = useActions({ syncNow, changeSync, changeSettings });
  const { run, report } = useTask();
  if (!progress?.text) return null;
  const { phase, text, trouble, hasGames, done, total } = progress;
  const button = (label: string, press: () => Promise<unknown>): VNode => (
    <Button class={phase === 'done' ? 'link' : undefined} onClick={() => run(press)}>
      {label}
    </Button>
  );
  const isQuestion = trouble === 'other-account';
  const isAboutAccount = isQuestion || trouble === 'signed-out' || trouble === 'empty';
  return (
    <div
      class={trouble ? 'stack small note' : 'stack small'}
      data-testid="sync"
      data-phase={phase}
      tabIndex={-1}
    >
      <p>
        <span role="status">{text}</span>{' '}
        {phase === 'running' && (
          <span class="muted">
            {whole(done)} of {counted(total, 'day')}.
          </span>
        )}
        {phase === 'done' &&
          hasGames &&
          button('Look again for missing games', () => actions.syncNow('missing'))}
      </p>
      {phase === 'running' && <progress aria-label="Days fetched" value={done} max={total} />}
      {phase !== 'done' && (
        <div class="actions">
          {phase === 'running' && button('Stop', () => actions.changeSync({ isStopped: true }))}
          {phase === 'stopped' && button('Resume', () => actions.syncNow())}
          {phase === 'waiting' && (
            <a class="button" href={GAME_URL} target="_blank" rel="noreferrer">
              Open the game
            </a>
          )}
          {isQuestion && button('Add them', () => actions.syncNow('all'))}
          {trouble && trouble !== 'busy' && !isQuestion && button('Try again', () => actions.syncNow())}
          {isAboutAccount && button('Turn off My games', () => actions.changeSettings({ syncGames: 'off' }))}
        </div>
      )}
      {report}
    </div>
  );
}
