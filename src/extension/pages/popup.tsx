import { PanelRight, SlidersHorizontal } from 'lucide';
import type { VNode } from 'preact';
import { settingsStore, shownUnasked } from '../../storage/settings.ts';
import { HintCard } from '../../ui/hints/hint-card.tsx';
import { useHints } from '../../ui/hints/use-hints.ts';
import { useJob, useStored } from '../../ui/host.ts';
import { Button } from '../../ui/parts/buttons.tsx';
import { Header, titleOf } from '../../ui/parts/header.tsx';
import { Icon } from '../../ui/parts/icon.tsx';
import { Failure } from '../../ui/parts/notices.tsx';
import { Caption, describeRow, Tiles } from '../../ui/parts/tiles.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { useTheme } from '../../ui/theme.ts';
import { lengthOf } from '../../wordle/position.ts';
import { AutoPlaying, AutoPlayNote } from '../tab/auto-playing.tsx';
import { useTabCommands } from '../tab/use-tab-commands.ts';
import { useActiveTab, useExtension, useKeyStopsAutoPlay } from './host.ts';
import type { LiveGameProps } from './live-game.tsx';
import { NoBoard } from './no-board.tsx';

function PopupGame({
  tabId,
  snapshot: { autoPlay },
  game,
  settings,
}: Omit<LiveGameProps, 'onManual'>): VNode {
  const { openPanel, sendToTab } = useExtension();
  const { position } = game;
  // The panel opens only during the click, so it does not wait for the tab's answer.
  const { send, typing, report } = useTabCommands(game, async (command) => {
    const opensPanel = command.type === 'want-review';
    await Promise.all([sendToTab(tabId, command), opensPanel && openPanel({ id: tabId })]);
    if (opensPanel) window.close();
  });
  const onReview = (): void => send({ type: 'want-review', wanted: true });
  const { result: analysis, error } = useJob({ kind: 'analyse', position });
  const hints = useHints({ position, advice: analysis, unasked: shownUnasked(settings, 'popupShows') });
  const last = position.rows.at(-1);
  return (
    <>
      <Header title={titleOf(position)} subtitle={<Caption position={position} />} />
      <Tiles
        {...last}
        length={lengthOf(position)}
        label={last && describeRow(last.word, last.colours)}
        flips
      />
      {autoPlay.running ? (
        <AutoPlaying game={game} onStop={() => send({ type: 'stop-auto-play' })} />
      ) : error ? (
        <Failure error={error} />
      ) : (
        <HintCard analysis={analysis} hints={hints} typing={typing} leadsWith="guess" onReview={onReview} />
      )}
      <AutoPlayNote note={autoPlay.note} />
      {report}
    </>
  );
}

export function Popup(): VNode {
  const { openPanel, openOptions } = useExtension();
  const tab = useActiveTab();
  const settings = useStored(settingsStore);
  const { run, report } = useTask();
  const snapshot = tab.kind === 'game' ? tab.snapshot : undefined;
  const game = tab.kind === 'game' ? { id: tab.tabId } : undefined;
  useKeyStopsAutoPlay(tab);
  useTheme(snapshot?.theme);
  return (
    <main class="popup stack wide">
      <h1 class="unseen">Sidle</h1>
      {settings && tab.kind === 'game' && snapshot?.game.kind === 'board' ? (
        <PopupGame {...tab} game={snapshot.game} settings={settings} />
      ) : (
        <NoBoard tab={settings ? tab : { kind: 'connecting' }} />
      )}
      <nav class="actions fill">
        <Button class="quiet" onClick={() => run(() => openPanel(game).then(() => window.close()))}>
          <Icon of={PanelRight} />
          Open the panel
        </Button>
        <Button class="quiet" onClick={() => openOptions()}>
          <Icon of={SlidersHorizontal} />
          Options
        </Button>
      </nav>
      {report}
    </main>
  );
}
