import type { VNode } from 'preact';
import { Button, CopyButton } from '../../ui/parts/buttons.tsx';
import { State } from '../../ui/parts/notices.tsx';
import { GAME_URL } from '../nyt/addresses.ts';
import type { ActiveTab } from '../tab/active-tab.ts';
import { useExtension } from './host.ts';

export function GameLink(): VNode {
  return (
    <a class="button primary" href={GAME_URL} target="_blank" rel="noreferrer">
      Open the game
    </a>
  );
}

/** Every state of a tab but a readable board, each with its way forward. `byHand` leads to manual entry. */
export function NoBoard({ tab, byHand }: { tab: ActiveTab; byHand?: VNode }): VNode {
  const { reloadTab, backToGame } = useExtension();
  if (tab.kind === 'connecting') return <p class="muted thinking state-screen">Looking for the game…</p>;
  if (tab.kind === 'needs-reload') {
    return (
      <State id="needs-reload" title="Reload the game">
        <p class="muted">This tab was open before Sidle started. Your rows are kept.</p>
        <Button class="primary" onClick={() => reloadTab(tab.tabId)}>
          Reload the tab
        </Button>
      </State>
    );
  }
  const game = tab.kind === 'game' ? tab.snapshot.game : undefined;
  if (game?.kind === 'unreadable') {
    return (
      <State id="unreadable" title="Sidle cannot read this board" colours="xxxxx">
        <p class="muted">
          {game.reason} You can still get hints by entering your rows by hand{byHand ? '' : ' in the panel'}.
        </p>
        {byHand}
        <CopyButton label="Copy a report" text={game.report} />
        <details>
          <summary>See the report, which holds no personal data</summary>
          <pre>{game.report}</pre>
        </details>
      </State>
    );
  }
  if (game) {
    return (
      <State id="waiting" title="Waiting for the board">
        <p class="muted">Press Play or Continue in the game, and Sidle will follow along.</p>
      </State>
    );
  }
  // The browser does not tell which page this is, so the words must be true of any, a game's among them.
  return (
    <State
      id="no-game"
      title={backToGame ? 'No game to follow' : 'Sidle is not following this tab'}
      colours="xyxgg"
    >
      <p class="muted">
        It follows the daily game, its archive and friends’ puzzles. If one of those was open before Sidle was
        installed, open it again. Any other game, such as “Wordle in 1”, can be entered by hand
        {byHand ? '' : ' in the panel'}.
      </p>
      <GameLink />
      {byHand}
    </State>
  );
}
