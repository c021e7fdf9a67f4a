import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings, type Settings, settingsStore } from '../../storage/settings.ts';
import { HelpQuestion } from '../../ui/hints/when-to-help.tsx';
import { useActions, useStored } from '../../ui/host.ts';
import { OptionsContext } from '../../ui/options/fields.tsx';
import { onSinglePress } from '../../ui/parts/buttons.tsx';
import { Logo } from '../../ui/parts/icon.tsx';
import { NotAffiliated } from '../../ui/parts/notices.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { useTheme } from '../../ui/theme.ts';
import { SyncStatus, SyncSwitches } from '../sync/view.tsx';
import { useExtension, useShortcuts } from './host.ts';
import { GameLink } from './no-board.tsx';

function Shortcut({ keys, action }: { keys: string | undefined; action: string }): VNode | null {
  if (!keys) return null;
  return (
    <li>
      <kbd>{keys}</kbd> {action}
    </li>
  );
}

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
          <button
            type="button"
            class="primary"
            data-testid="start"
            {...onSinglePress(() => run(() => actions.changeSettings(chosen).then(openGame)))}
          >
            Start
          </button>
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
  useTheme();
  return (
    <div class="sheet welcome">
      <header>
        <Logo />
        <h1>Welcome to Sidle</h1>
        <p class="muted">
          It sits beside the NYT Wordle board, reads it as you play, and reviews your game at the end. It
          keeps your games and past answers in this browser, and sends them nowhere. It keeps no NYT account
          id or cookie.
        </p>
      </header>
      <main>
        {settings && <HelpQuestion settings={settings} />}
        {settings && <Consent settings={settings} />}
        <ul class="muted small">
          <Shortcut keys={shortcuts?.nextHint} action="shows a hint" />
          <Shortcut keys={shortcuts?.panel} action="opens the panel" />
          <li>
            <button type="button" class="link" onClick={() => openOptions()}>
              Choose an opener and other options
            </button>
          </li>
        </ul>
      </main>
      <NotAffiliated />
    </div>
  );
}
