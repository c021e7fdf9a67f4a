import type { VNode } from 'preact';
import { isBlank, manualStore } from '../storage/manual.ts';
import { useStored, useWatch } from '../ui/host.ts';
import { FriendsGame, SharedGame } from '../ui/links/shared-game.tsx';
import { useNavigation } from '../ui/navigation.ts';
import { Panel, type Screens } from '../ui/panel.tsx';
import { NotAffiliated } from '../ui/parts/notices.tsx';
import { Incoming } from './incoming.tsx';
import { OfflineStatus } from './offline.tsx';

/** The options and their readers of files are large, so they are fetched when they are first opened. */
function OptionsScreen(): VNode | undefined {
  return useWatch<VNode>((show) =>
    import('../ui/options/options.tsx').then(
      ({ OptionGroups }) => show(<OptionGroups />),
      () => show(<p role="alert">Sidle could not load its options. Go online, and reload the page.</p>),
    ),
  );
}

/** Over a blank board, tells a newcomer what this page is. */
function Welcome(): VNode | null {
  const { place } = useNavigation();
  const manual = useStored(manualStore);
  if (place?.screen !== 'manual' || !manual || !isBlank(manual)) return null;
  return <h2 class="banner greeting">Sidle helps with your daily word puzzle</h2>;
}

const SCREENS: Screens = {
  options: () => <OptionsScreen />,
  shared: ({ manual }) => <SharedGame manual={manual} />,
};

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
          <p class="note warning banner" role="alert" data-testid="notice">
            This browser will not let Sidle store anything. Everything works, but your board and games will go
            when you leave or reload this page.
          </p>
        )}
        <Welcome />
        <Incoming />
        <FriendsGame />
      </Panel>
      <NotAffiliated>
        <OfflineStatus loaded={loaded} />
      </NotAffiliated>
    </>
  );
}
