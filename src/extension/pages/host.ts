import { useLayoutEffect } from 'preact/hooks';
import { type Host, useHost, useWatch } from '../../ui/host.ts';
import type { Shortcuts, TabCommand } from '../messages.ts';
import type { ActiveTab } from '../tab/active-tab.ts';

/** What the extension's own views ask of the browser, beyond what the shared ones do. */
export interface ExtensionHost extends Host {
  watchActiveTab(listener: (tab: ActiveTab) => void, signal: AbortSignal): void;
  sendToTab(tabId: number, command: TabCommand): Promise<void>;
  reloadTab(tabId: number): void;
  openPanel(game?: { id: number }): Promise<void>;
  /** Only for the panel as a tab, which hides the game. */
  backToGame?(): Promise<void>;
  /** Opens the game in a new tab, unless Sidle can see it in one already. */
  openGame(): Promise<void>;
  getShortcuts(): Promise<Shortcuts | null>;
}

export function useExtension(): ExtensionHost {
  return useHost() as ExtensionHost;
}

export function useActiveTab(): ActiveTab {
  return useWatch(useExtension().watchActiveTab) ?? { kind: 'connecting' };
}

export function useShortcuts(): Shortcuts | null | undefined {
  const { getShortcuts } = useExtension();
  return useWatch<Shortcuts | null>((listener) => void getShortcuts().then(listener));
}

/** Any key stops auto-play, and the game never hears one that is pressed in the panel or the popup. */
export function useKeyStopsAutoPlay(tab: ActiveTab): void {
  const { sendToTab } = useExtension();
  const tabId = tab.kind === 'game' && tab.snapshot.autoPlay.running ? tab.tabId : undefined;
  useLayoutEffect(() => {
    if (tabId === undefined) return;
    // A repeat is still the Enter that started it.
    const stop = ({ repeat }: KeyboardEvent): void =>
      void (repeat || sendToTab(tabId, { type: 'stop-auto-play', byKey: true }).catch(() => {}));
    addEventListener('keydown', stop, true);
    return () => removeEventListener('keydown', stop, true);
  }, [tabId]);
}
