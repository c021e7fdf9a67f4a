import type { VNode } from 'preact';
import { isInstalled, isIos } from '../ui/device.ts';
import { Panel } from '../ui/panel.tsx';
import { Incoming } from './incoming.tsx';
import { OfflineStatus } from './offline.tsx';
import { SevenDays } from './seven-days.tsx';

/** The extension's panel, with the notices that only the web app has. */
export function App({ keepsData }: { keepsData: boolean }): VNode {
  return (
    <Panel>
      {!keepsData && (
        <p class="note warning banner storage-notices" role="alert" data-testid="notice">
          This browser will not let Sidle store anything. Everything works, but your board and games will go
          when you leave or reload this page.
        </p>
      )}
      {keepsData && isIos() && !isInstalled() && <SevenDays />}
      <Incoming />
      <OfflineStatus />
    </Panel>
  );
}
