import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { go } from '../../ui/navigation.ts';
import { type GameScreen, Panel } from '../../ui/panel.tsx';
import { Button } from '../../ui/parts/buttons.tsx';
import type { ActiveTab } from '../tab/active-tab.ts';
import { useActiveTab, useExtension, useKeyStopsAutoPlay } from './host.ts';
import { LiveGame } from './live-game.tsx';
import { NoBoard } from './no-board.tsx';

/** Turns to the game when its review has been asked for in the overlay or the popup, and tells the tab so. */
function useReviewRequest(tab: ActiveTab): void {
  const { sendToTab } = useExtension();
  const askedIn = tab.kind === 'game' && tab.snapshot.reviewWanted ? tab.tabId : undefined;
  useLayoutEffect(() => {
    if (askedIn === undefined) return;
    go('game');
    scrollTo(0, 0);
    sendToTab(askedIn, { type: 'want-review', wanted: false }).catch(() => {});
  }, [askedIn]);
}

/** The shared panel, with a first screen that follows the game in the active tab. */
export function SidePanel(): VNode {
  const tab = useActiveTab();
  const { backToGame } = useExtension();
  useReviewRequest(tab);
  useKeyStopsAutoPlay(tab);
  const snapshot = tab.kind === 'game' ? tab.snapshot : undefined;
  const onManual = (): void => go('manual');
  const game: GameScreen = {
    id: tab.kind === 'game' ? tab.tabId : undefined,
    theme: snapshot?.theme,
    hasBoard: snapshot?.game.kind === 'board',
    render(settings) {
      if (tab.kind === 'game' && snapshot?.game.kind === 'board') {
        return (
          <LiveGame key={tab.tabId} {...tab} game={snapshot.game} settings={settings} onManual={onManual} />
        );
      }
      const byHand = (
        <Button class={snapshot ? 'primary' : ''} onClick={onManual}>
          Enter a board by hand
        </Button>
      );
      return <NoBoard tab={tab} byHand={byHand} />;
    },
  };
  return (
    <Panel game={game}>
      {backToGame && tab.kind !== 'no-game' && (
        <Button class="link" onClick={backToGame}>
          ‹ Back to the game
        </Button>
      )}
    </Panel>
  );
}
