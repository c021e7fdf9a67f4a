import type { VNode } from 'preact';
import { isInstalled, isIos } from '../ui/device.ts';
import { useWatch } from '../ui/host.ts';
import type { Screen } from '../ui/navigation.ts';
import type { ScreenProps } from '../ui/panel.tsx';
import { Panel, type Screens } from '../ui/panel.tsx';
import { NotAffiliated } from '../ui/parts/notices.tsx';
import { Incoming } from './incoming.tsx';
import { OfflineStatus } from './offline.tsx';

/** A screen whose code is fetched when it is first opened. */
function Fetched({ load, ...props }: ScreenProps & { load(): Promise<Screens[Screen]> }): VNode | undefined {
  const fetched = useWatch<{ view: Screens[Screen] }>((show) =>
    load().then(
      (view) => show({ view }),
      () =>
        show({
          view: () => <p role="alert">Sidle could not load this screen. Go online, and reload the page.</p>,
        }),
    ),
  );
  return fetched?.view?.(props);
}

function later(screen: Screen): Screens[Screen] {
  return (props) => (
    <Fetched {...props} load={async () => (await import('../ui/later-screens.tsx')).LATER_SCREENS[screen]} />
  );
}

async function optionsScreen(): Promise<Screens[Screen]> {
  const { OptionGroups } = await import('../ui/options/options.tsx');
  return () => <OptionGroups />;
}

const SCREENS: Screens = {
  practice: later('practice'),
  openers: later('openers'),
  history: later('history'),
  options: (props) => <Fetched {...props} load={optionsScreen} />,
};

/** Only an iPhone or iPad fetches this notice. */
function LaterSevenDays(): VNode | undefined {
  const module = useWatch<typeof import('./seven-days.tsx')>((show) =>
    import('./seven-days.tsx').then(show, () => {}),
  );
  return module && <module.SevenDays />;
}

interface AppProps {
  keepsData: boolean;
  /** Done once the first screen has all that it needs. */
  loaded: Promise<unknown>;
}

/** The extension's panel, with the screens and notices that only the web app has. */
export function App({ keepsData, loaded }: AppProps): VNode {
  return (
    <>
      <Panel screens={SCREENS}>
        {!keepsData && (
          <p class="note warning banner storage-notices" role="alert" data-testid="notice">
            This browser will not let Sidle store anything. Everything works, but your board and games will go
            when you leave or reload this page.
          </p>
        )}
        {keepsData && isIos() && !isInstalled() && <LaterSevenDays />}
        <Incoming />
      </Panel>
      <NotAffiliated licences="NOTICES.txt">
        <OfflineStatus loaded={loaded} />
      </NotAffiliated>
    </>
  );
}
