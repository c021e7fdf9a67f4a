import type { VNode } from 'preact';
import { Button } from '../../ui/parts/buttons.tsx';
import type { BoardGame } from './snapshot.ts';

/** What auto-play is doing, as a title and the sentence that follows it. */
function statusOf(blockedBy: BoardGame['blockedBy']): [string, string] {
  if (blockedBy === 'hidden-tab') return ['Paused', 'Sidle will carry on when the game’s tab is in view.'];
  if (blockedBy) return ['Paused', `Close the game’s ${blockedBy}, and Sidle will carry on.`];
  return ['Playing for you', 'Any key stops it.'];
}

/** Auto-play at work, with its Stop, in the overlay, the popup and the panel. */
export function AutoPlaying({ game, onStop }: { game?: BoardGame; onStop(): void }): VNode {
  const [doing, next] = statusOf(game?.blockedBy);
  return (
    <div class="hint-card" data-testid="auto-playing">
      <p class="state" role="status">
        <strong>{doing}.</strong> {next}
      </p>
      <Button class="primary" data-testid="stop" data-focus onClick={onStop}>
        Stop
      </Button>
    </div>
  );
}

/** Why auto-play stopped short, if it did. */
export function AutoPlayNote({ note }: { note?: string }): VNode | null {
  if (!note) return null;
  return (
    <p class="note" role="status" data-testid="auto-play-note">
      {note}
    </p>
  );
}
