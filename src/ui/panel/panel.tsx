import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { History } from '../history/history.tsx';
import { Manual } from '../manual/manual.tsx';
import { NoBoard } from '../page/no-board.tsx';
import { Notices } from '../page/notices.tsx';
import { useExtension, useWatch } from '../page/use-extension.ts';
import { useTheme } from '../page/use-theme.ts';
import { Icon, Logo } from '../parts/icon.tsx';
import { useFocusRescue } from '../parts/use-focus-rescue.ts';
import { LiveGame } from './live-game.tsx';

const SCREENS = { game: 'Game', manual: 'Manual', history: 'History' };

type Screen = keyof typeof SCREENS;

export function Panel(): VNode {
  const { watchActiveTab, watchSettings, watchManual, changeManual, openOptions } = useExtension();
  const tab = useWatch(watchActiveTab) ?? { kind: 'connecting' };
  const settings = useWatch(watchSettings);
  const manual = useWatch(watchManual);
  const [chosen, setChosen] = useState<Screen>();
  const snapshot = tab.kind === 'game' ? tab.snapshot : undefined;
  const screen = chosen ?? (manual?.active ? 'manual' : 'game');
  useTheme(snapshot?.theme);

  function go(to: Screen): void {
    setChosen(to);
    const active = to === 'manual';
    // A failed save raises its own notice, and must not keep the player from the screen.
    changeManual((entry) => (entry.active === active ? entry : { ...entry, active })).catch(() => {});
  }

  function body(): VNode | undefined {
    if (!settings || !manual) return undefined;
    if (screen === 'history') return <History />;
    if (screen === 'manual') {
      // Yesterday's manual board must not be taken for the game that is open today.
      const overlooked = !chosen && snapshot?.game.kind === 'board';
      return (
        <>
          {overlooked && (
            <p class="nudge">
              This board was entered by hand.{' '}
              <button type="button" class="link" onClick={() => go('game')}>
                Follow the game in this tab
              </button>
            </p>
          )}
          <Manual entry={manual} settings={settings} />
        </>
      );
    }
    if (tab.kind === 'game' && snapshot?.game.kind === 'board') {
      const game = snapshot.game;
      return (
        <LiveGame key={tab.tabId} {...tab} game={game} settings={settings} onManual={() => go('manual')} />
      );
    }
    const byHand = (
      <button type="button" class={snapshot ? 'primary' : ''} onClick={() => go('manual')}>
        Enter a board by hand
      </button>
    );
    return <NoBoard tab={tab} byHand={byHand} />;
  }

  return (
    <div class="panel" ref={useFocusRescue<HTMLDivElement>()}>
      <header>
        <h1 class="brand">
          <Logo />
          <span>Sidle</span>
        </h1>
        <nav aria-label="Screens">
          {(Object.keys(SCREENS) as Screen[]).map((each) => (
            <button
              key={each}
              type="button"
              aria-current={each === screen && 'page'}
              onClick={() => go(each)}
            >
              {SCREENS[each]}
            </button>
          ))}
        </nav>
        <button
          type="button"
          class="quiet"
          aria-label="Options"
          title="Options"
          onClick={() => openOptions()}
        >
          <Icon name="options" />
        </button>
      </header>
      <main class="stack wide" tabIndex={-1}>
        <Notices />
        {body()}
      </main>
    </div>
  );
}
