import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type ManualState, manualStore } from '../storage/manual.ts';
import type { Theme } from '../storage/schemas.ts';
import { type Settings, settingsStore } from '../storage/settings.ts';
import { FirstQuestion } from './hints/when-to-help.tsx';
import { useHost, useStored } from './host.ts';
import { FriendsGame, SharedGame } from './links/shared-game.tsx';
import { Manual } from './manual/manual.tsx';
import { RememberedScope, type Screen, useNavigation, useRemembered } from './navigation.ts';
import { Icon, Logo } from './parts/icon.tsx';
import { Notices } from './parts/notices.tsx';
import { ScreenGuard } from './parts/screen-guard.tsx';
import { useFocusRescue } from './parts/use-focus-rescue.ts';
import { Pictures } from './pictures/pictures.tsx';
import { useTheme } from './theme.ts';

export interface ScreenProps {
  settings: Settings;
  manual: ManualState;
}

export type Screens = Partial<Record<Screen, (props: ScreenProps) => VNode>>;

/** The screens that a visit may begin with. */
const SCREENS: Screens = {
  manual: ({ settings, manual }) => <Manual stored={manual} settings={settings} />,
  shared: ({ manual }) => <SharedGame manual={manual} />,
};

/** Each tab with its screens, and their names in a tab that has several. No more than four fit at 320 px. */
const TABS: Record<string, Partial<Record<Screen, string>>> = {
  Game: { game: '' },
  Manual: { manual: '' },
  Learn: { practice: 'Practice', openers: 'Openers' },
  History: { history: '' },
};

interface TabProps {
  label: string;
  screens: Screen[];
  current: Screen;
}

/** A tab leads back to whichever of its screens was last on show. */
function Tab({ label, screens, current }: TabProps): VNode {
  const { go } = useNavigation();
  const [last, setLast] = useRemembered(label, screens[0]);
  // With no live game to tell it from, the manual board is simply the board.
  const name = useHost().isWebApp && label === 'Manual' ? 'Board' : label;
  const isCurrent = screens.includes(current);
  useLayoutEffect(() => {
    if (isCurrent && current !== last) setLast(current);
  }, [current]);
  return (
    <button type="button" aria-current={isCurrent && 'page'} onClick={() => go(last)}>
      {name}
    </button>
  );
}

function Sections({ label, screens, current }: TabProps): VNode {
  const { go } = useNavigation();
  return (
    <nav class="sections" aria-label={label}>
      {screens.map((each) => (
        <button key={each} type="button" aria-current={each === current && 'page'} onClick={() => go(each)}>
          {TABS[label][each]}
        </button>
      ))}
    </nav>
  );
}

/** The screen that follows a live game, which only the extension has. */
export interface GameScreen {
  /** Tells one browser tab's game from another's. */
  id?: number;
  theme?: Theme;
  hasBoard: boolean;
  render(settings: Settings, onManual: () => void): VNode;
}

interface PanelProps {
  game?: GameScreen;
  /** Those of `later-screens.tsx`, which a host may load on demand, and any of its own. */
  screens: Screens;
  /** The host's own notices, above every screen. */
  children?: ComponentChildren;
}

export function Panel({ game, screens, children }: PanelProps): VNode {
  const { db, openOptions } = useHost();
  const settings = useStored(settingsStore);
  const manual = useStored(manualStore);
  const { place, go } = useNavigation();
  const placeOnArrival = useRef(place).current;
  const views: Screens = { ...SCREENS, ...screens };
  if (game) views.game = (props) => game.render(props.settings, () => go('manual'));
  const home = manual?.active || !game ? 'manual' : 'game';
  const current = place && views[place.screen] ? place.screen : home;
  const tabs = Object.entries(TABS)
    .map(([label, names]) => ({ label, screens: (Object.keys(names) as Screen[]).filter((s) => views[s]) }))
    .filter((tab) => tab.screens.length > 0);
  const sectioned = tabs.find((tab) => tab.screens.length > 1 && tab.screens.includes(current));
  useTheme(game?.theme);

  // The manual board, unlike the place, is still the first screen after the browser has been closed.
  useLayoutEffect(() => {
    if (!game || place === placeOnArrival) return;
    const active = current === 'manual';
    // A failed save raises its own notice, and must not keep the player from the screen.
    db.update(manualStore, (state) => (state.active === active ? state : { ...state, active })).catch(
      () => {},
    );
  }, [place]);

  // Yesterday's manual board must not be taken for the game that is open today.
  const overlooked = current === 'manual' && place === placeOnArrival && game?.hasBoard;
  return (
    <div class="panel" ref={useFocusRescue<HTMLDivElement>()}>
      <header>
        <h1 class="brand">
          <Logo />
          <span>Sidle</span>
        </h1>
        <nav aria-label="Screens">
          {tabs.map((tab) => (
            <Tab key={tab.label} {...tab} current={current} />
          ))}
        </nav>
        <button
          type="button"
          class="quiet"
          aria-label="Options"
          title="Options"
          aria-current={current === 'options' && 'page'}
          onClick={() => openOptions()}
        >
          <Icon name="options" />
        </button>
      </header>
      <main class="stack wide" tabIndex={-1} data-screen={current}>
        <Notices />
        {children}
        {sectioned && <Sections {...sectioned} current={current} />}
        {overlooked && (
          <p class="nudge">
            This board was entered by hand.{' '}
            <button type="button" class="link" onClick={() => go('game')}>
              Follow the game in this tab
            </button>
          </p>
        )}
        <FriendsGame />
        <Pictures>
          <RememberedScope key={current} value={current === 'game' ? `game ${game?.id}` : current}>
            <ScreenGuard>{settings && manual && views[current]?.({ settings, manual })}</ScreenGuard>
          </RememberedScope>
        </Pictures>
        {settings && current === 'game' && <FirstQuestion settings={settings} />}
      </main>
    </div>
  );
}
