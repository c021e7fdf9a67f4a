import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../bridge/settings.ts';
import { Sync } from '../options/sync.tsx';

/** Made after a game, when it interrupts nothing. Once accepted it stays to show the progress. */
export function SyncOffer({ settings: { sync, pool } }: { settings: Settings }): VNode | null {
  const [offered] = useState(sync === 'unasked' && pool === 'likely');
  if (!offered || sync === 'off') return null;
  return (
    <section class="box stack small">
      <h2>Sharper hints next time</h2>
      <Sync />
    </section>
  );
}
