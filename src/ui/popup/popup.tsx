import type { VNode } from 'preact';
import type { Advice, JobState } from '../../bridge/jobs/protocol.ts';
import type { Settings } from '../../bridge/settings.ts';
import type { BoardGame } from '../../bridge/tab/snapshot.ts';
import { positionKey } from '../../wordle/position.ts';
import { HintCard } from '../hints/hint-card.tsx';
import { useHints } from '../hints/use-hints.ts';
import { NoBoard } from '../page/no-board.tsx';
import { useExtension, useWatch } from '../page/use-extension.ts';
import { useTabCommands } from '../page/use-tab-commands.ts';
import { useTask } from '../page/use-task.tsx';
import { useTheme } from '../page/use-theme.ts';
import { Caption } from '../panel/board.tsx';
import { Icon, Logo } from '../parts/icon.tsx';

interface PopupGameProps {
  tabId: number;
  game: BoardGame;
  settings: Settings;
  requests: number;
}

function PopupGame({ tabId, game, settings, requests }: PopupGameProps): VNode {
  const { watchAdvice } = useExtension();
  const { position } = game;
  const { typing, report } = useTabCommands(tabId, game);
  const job = useWatch<JobState<Advice>>(
    (listener, signal) => watchAdvice(position, listener, signal),
    positionKey(position),
  );
  const analysis = job?.status === 'ready' ? job.result : undefined;
  const hints = useHints({ position, analysis, unasked: settings.popupShows, limit: 'guess', requests });
  return (
    <>
      <Caption position={position} />
      {job?.status === 'failed' ? (
        <p class="error" role="alert">
          {job.message}
        </p>
      ) : (
        <HintCard analysis={analysis} hints={hints} typing={typing} />
      )}
      {report}
    </>
  );
}

export function Popup(): VNode {
  const { watchActiveTab, watchSettings, openPanel, openOptions } = useExtension();
  const tab = useWatch(watchActiveTab) ?? { kind: 'connecting' };
  const settings = useWatch(watchSettings);
  const { run, report } = useTask();
  const snapshot = tab.kind === 'game' ? tab.snapshot : undefined;
  useTheme(snapshot?.theme);
  return (
    <main class="popup stack">
      <h1 class="brand">
        <Logo />
        Sidle
      </h1>
      {settings && tab.kind === 'game' && snapshot?.game.kind === 'board' ? (
        <PopupGame
          tabId={tab.tabId}
          game={snapshot.game}
          settings={settings}
          requests={snapshot.hintRequests}
        />
      ) : (
        <NoBoard tab={settings ? tab : { kind: 'connecting' }} />
      )}
      <div class="actions fill">
        <button type="button" onClick={() => run(() => openPanel().then(() => window.close()))}>
          <Icon name="panel" />
          Open the panel
        </button>
        <button type="button" onClick={() => openOptions()}>
          <Icon name="options" />
          Options
        </button>
      </div>
      {report}
    </main>
  );
}
