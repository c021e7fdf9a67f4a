import type { VNode } from 'preact';
import { boardOfToday } from '../games/desk.ts';
import { gamesStore } from '../storage/games.ts';
import { manualStore } from '../storage/manual.ts';
import { useStored } from '../ui/host.ts';
import { currentPlace, useRemembered } from '../ui/navigation.ts';
import { Button } from '../ui/parts/buttons.tsx';

/** For a browser's tab on iOS: tells a player who has games how they could be lost. */
export function SevenDays(): VNode | null {
  const games = useStored(gamesStore);
  const board = useStored(manualStore);
  const place = currentPlace.value;
  const [isDismissed, setDismissed] = useRemembered('seven days', false);
  // The notice stands under a review and above the list of games, and never comes between a player and a hint.
  const hasRoom =
    !place?.item &&
    (place?.screen === 'history' || (place?.screen === 'manual' && board && boardOfToday(board).shows));
  if (!games?.length || isDismissed || !hasRoom) return null;
  return (
    <div class="card stack storage-notices" data-testid="seven-days">
      <h2 class="eyebrow">Keep your games</h2>
      <p>
        Safari can delete your games if you stay away from Sidle for seven days. To keep them, press Share and
        then Add to Home Screen. That app has its own storage, so save a backup from Options here, and restore
        it there.
      </p>
      <Button class="link" onClick={() => setDismissed(true)}>
        Got it
      </Button>
    </div>
  );
}
