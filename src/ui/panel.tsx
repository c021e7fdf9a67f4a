import { Eye } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { setBoardActive } from '../games/desk.ts';
import { manualStore } from '../storage/manual.ts';
import type { Theme } from '../storage/schemas.ts';
import { type Settings, settingsStore } from '../storage/settings.ts';
import { FirstQuestion } from './hints/when-to-help.tsx';
import { useActions, useHost, useStored } from './host.ts';
import { FriendsGame } from './links/shared-game.tsx';
import { currentPlace, go, RememberedScope, type Screen, useRemembered } from './navigation.ts';
import { Button } from './parts/buttons.tsx';
import { Icon, Logo } from './parts/icon.tsx';
import { Notices } from './parts/notices.tsx';
import { ScreenGuard } from './parts/screen-guard.tsx';
import { useFocusRescue } from './parts/use-focus-rescue.ts';
import { Pictures } from './pictures/pictures.tsx';
import { SCREENS, type ScreenEntry } from './screens.tsx';
import { useTheme } from './theme.ts';

interface TabProps {
  label: string;
  screens: (ScreenEntry & { name: Screen })[];
  current: Screen;
}

/** A tab leads back to whichever of its screens was last on show. */
function Tab({ label, screens, current }: TabProps): VNode {
  const { isWebApp, openOptions } = useHost();
  const [last, setLast] = useRemembered(label, screens[0].name);
  const isCurrent = screens.some((screen) => screen.name === current);
  useLayoutEffect(() => {
    if (isCurrent && current !== last) setLast(current);
  }, [current]);
  return (
    <Button
      aria-current={isCurrent && 'page'}
      onClick={() => (last === 'options' ? openOptions() : go(last))}
    >
      <Icon of={screens[0].icon ?? []} />
      {/* With no live game to tell it from, the manual board is simply today's. */}
      {isWebApp && label === 'Manual' ? 'Today' : label}
    </Button>
  );
}

function Sections({ label, screens, current }: TabProps): VNode {
  return (
    <nav class="sections" aria-label={label}>
      {screens.map(({ name, section }) => (
        <Button key={name} aria-current={name === current && 'page'} onClick={() => go(name)}>
          {section}
        </Button>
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
  render(settings: Settings): VNode;
}

interface PanelProps {
  game?: GameScreen;
  /** The host's own notices, above every screen. */
  children?: ComponentChildren;
}

export function Panel({ game, children }: PanelProps): VNode {
  const actions = useActions({ setBoardActive });
  const settings = useStored(settingsStore);
  const manual = useStored(manualStore);
  const place = currentPlace.value;
  const placeOnArrival = useRef(place).current;
  const entries = Object.entries<ScreenEntry>(
    game ? { game: { tab: 'Game', icon: Eye }, ...SCREENS } : SCREENS,
  );
  const screens = entries.map(([name, entry]) => ({ ...entry, name: name as Screen }));
  const home = screens.find(({ name }) => name === 'manual' && manual?.active) ?? screens[0];
  const { name: current, tab, section, View } = screens.find(({ name }) => name === place?.screen) ?? home;
  const tabs = [...new Set(screens.flatMap((screen) => screen.tab ?? []))];
  const tabProps = (label: string): TabProps => ({
    label,
    current,
    screens: screens.filter((screen) => screen.tab === label),
  });
  useTheme(game?.theme);

  // The manual board, unlike the place, is still the first screen after the browser has been closed.
  useLayoutEffect(() => {
    if (!game || place === placeOnArrival) return;
    // A failed save raises its own notice, and must not keep the player from the screen.
    actions.setBoardActive(current === 'manual').catch(() => {});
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
        <nav class="tabs" aria-label="Screens">
          {tabs.map((label) => (
            <Tab key={label} {...tabProps(label)} />
          ))}
        </nav>
      </header>
      <main class="stack wide" tabIndex={-1} data-screen={current}>
        <Notices />
        {children}
        {tab && section && <Sections {...tabProps(tab)} />}
        {overlooked && (
          <p class="nudge">
            This board was entered by hand.{' '}
            <Button class="link" onClick={() => go('game')}>
              Follow the game in this tab
            </Button>
          </p>
        )}
        <FriendsGame />
        <Pictures>
          <RememberedScope key={current} value={current === 'game' ? `game ${game?.id}` : current}>
            <ScreenGuard>
              {settings &&
                manual &&
                (View ? <View settings={settings} manual={manual} /> : game?.render(settings))}
            </ScreenGuard>
          </RememberedScope>
        </Pictures>
        {settings && current === 'game' && <FirstQuestion settings={settings} />}
      </main>
    </div>
  );
}
