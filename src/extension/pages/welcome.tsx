import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings, type Settings, settingsStore } from '../../storage/settings.ts';
import { HelpQuestion } from '../../ui/hints/when-to-help.tsx';
import { useActions, useStored } from '../../ui/host.ts';
import { OptionsContext } from '../../ui/options/fields.tsx';
import { Button } from '../../ui/parts/buttons.tsx';
import { NotAffiliated } from '../../ui/parts/notices.tsx';
import { Board } from '../../ui/parts/tiles.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { useTheme } from '../../ui/theme.ts';
import { rowFor } from '../../wordle/position.ts';
import { SyncStatus, SyncSwitches } from '../sync/view.tsx';
import { useExtension, useShortcuts } from './host.ts';
import { GameLink } from './no-board.tsx';

/** The picture: a game whose answer is Sidle's name. */
const PICTURE = ['hints', 'aside', 'sidle'].map((word) => rowFor(word, 'sidle'));

/** The switches start on, unless the player once turned one off, and count for nothing until Start is pressed. */
function Consent({ settings }: { settings: Settings }): VNode {
  const { openGame } = useExtension();
  const actions = useActions({ changeSettings });
  const { run, report } = useTask();
  const [flipped, setFlipped] = useState<Partial<Settings>>({});
  const offered = (stored: Settings['sync']): 'on' | 'off' => (stored === 'off' ? 'off' : 'on');
  const chosen = { sync: offered(settings.sync), syncGames: offered(settings.syncGames), ...flipped };
  const isStarted = settings.syncGames !== 'unasked';
  const change = (changes: Partial<Settings>): void =>
    isStarted ? run(() => actions.changeSettings(changes)) : setFlipped({ ...flipped, ...changes });
  return (
    <>
      <section class="card group" aria-label="What Sidle may fetch">
        <OptionsContext value={{ settings: isStarted ? settings : { ...settings, ...chosen }, change }}>
          <SyncSwitches />
        </OptionsContext>
        <SyncStatus />
      </section>
      <div class="stack">
        {isStarted ? (
          <GameLink />
        ) : (
          <Button
            class="primary"
            data-testid="start"
            onDecide={() => run(() => actions.changeSettings(chosen).then(openGame))}
          >
            Start
          </Button>
        )}
        <p class="muted small">
          {!isStarted && 'Fetching takes about two minutes, in the game’s tab, which Start opens. '}Is the
          game open already? Reload that tab once, so that Sidle can see it.
        </p>
        {report}
      </div>
    </>
  );
}

export function Welcome(): VNode {
  const { openOptions } = useExtension();
  const shortcuts = useShortcuts();
  const settings = useStored(settingsStore);
  const keys = [
    [shortcuts?.nextHint, 'shows a hint'],
    [shortcuts?.panel, 'opens the panel'],
  ];
  useTheme();
  return (
    <div class="sheet welcome">
      <header class="stack wide">
        <Board rows={PICTURE} flips />
        <h1>A friend who is good at the game</h1>
        <p>
          Sidle sits beside the NYT Wordle board and reads it as you play. It helps as much as you ask, and
          reviews your game at the end.
        </p>
        <p class="muted small">
          It keeps your games and past answers in this browser, and sends them nowhere. It keeps no NYT
          account id or cookie.
        </p>
      </header>
      <main class="stack wide">
        {settings && <HelpQuestion settings={settings} />}
        {settings && <Consent settings={settings} />}
        <p class="actions muted small">
          {keys.map(
            ([key, action]) =>
              key && (
                <span key={key}>
                  <kbd>{key}</kbd> {action}
                </span>
              ),
          )}
        </p>
        <Button class="link" onClick={() => openOptions()}>
          Choose an opener and other options
        </Button>
      </main>
      <NotAffiliated />
    </div>
  );
}
