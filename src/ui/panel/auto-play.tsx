import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Settings } from '../../bridge/settings.ts';
import type { Position } from '../../wordle/position.ts';
import { STRATEGY_NOTES } from '../options/strategy-notes.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Caption } from './board.tsx';

export function AutoPlayButton({
  strategy,
  onStart,
}: {
  strategy: Settings['strategy'];
  onStart(): void;
}): VNode {
  return (
    <ConfirmButton
      label="Play it for me"
      question={`Sidle will type and submit every remaining guess, with the ${STRATEGY_NOTES[strategy].name} strategy. The result counts in the game's statistics. Any key stops it.`}
      yes="Play to the end"
      onConfirm={onStart}
    />
  );
}

interface AutoPlayingProps {
  board: VNode;
  position: Position;
  onStop(): void;
}

export function AutoPlaying({ board, position, onStop }: AutoPlayingProps): VNode {
  // The game never hears a key pressed in the panel. A repeat is still the Enter that started it.
  useLayoutEffect(() => {
    const stop = (event: KeyboardEvent): void => void (event.repeat || onStop());
    addEventListener('keydown', stop);
    return () => removeEventListener('keydown', stop);
  }, [onStop]);
  return (
    <div class="summary" data-testid="auto-playing">
      {board}
      <div class="stack">
        <Caption position={position} />
        <p class="count" data-status="auto" role="status">
          <strong>Playing for you</strong> <span class="muted">Any key stops it.</span>
        </p>
        <button type="button" class="primary" data-focus onClick={onStop}>
          Stop
        </button>
      </div>
    </div>
  );
}
