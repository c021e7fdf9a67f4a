import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Repair } from '../../coach/types.ts';
import { editBoard } from '../../games/desk.ts';
import { adopted } from '../../games/draft.ts';
import type { Settings } from '../../storage/settings.ts';
import { Coach } from '../../ui/advice/coach.tsx';
import { OpenQuestions } from '../../ui/games/question.tsx';
import { useActions } from '../../ui/host.ts';
import { ConfirmButton } from '../../ui/parts/buttons.tsx';
import { Board, Caption } from '../../ui/parts/tiles.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { GameReview } from '../../ui/review/game-review.tsx';
import { strategyLabel } from '../../wording/strategies.ts';
import { MAX_ROWS, outcomeOf, positionKey } from '../../wordle/position.ts';
import { autoPlayStatus, type BoardGame, type TabSnapshot } from '../tab/snapshot.ts';
import { useTabCommands } from '../tab/use-tab-commands.ts';
import { useExtension } from './host.ts';

function AutoPlayButton({ strategy, onStart }: { strategy: Settings['strategy']; onStart(): void }): VNode {
  return (
    <ConfirmButton
      label="Play it for me"
      question={`Sidle will type and submit every remaining guess, with the ${strategyLabel(strategy)} strategy. The result counts in the game's statistics. Any key stops it.`}
      yes="Play to the end"
      onConfirm={onStart}
    />
  );
}

interface AutoPlayingProps {
  board: VNode;
  game: BoardGame;
  onStop(byKey: boolean): void;
}

function AutoPlaying({ board, game, onStop }: AutoPlayingProps): VNode {
  const [doing, next] = autoPlayStatus(game.blockedBy);
  // The game never hears a key pressed in the panel. A repeat is still the Enter that started it.
  useLayoutEffect(() => {
    const stop = (event: KeyboardEvent): void => void (event.repeat || onStop(true));
    addEventListener('keydown', stop);
    return () => removeEventListener('keydown', stop);
  }, [onStop]);
  return (
    <div class="summary" data-testid="auto-playing">
      {board}
      <div class="stack">
        <Caption position={game.position} />
        <p class="count" data-status="auto" role="status">
          <strong>{doing}</strong> <span class="muted">{next}</span>
        </p>
        <button type="button" class="primary" data-focus onClick={() => onStop(false)}>
          Stop
        </button>
      </div>
    </div>
  );
}

interface LiveGameProps {
  tabId: number;
  snapshot: TabSnapshot;
  game: BoardGame;
  settings: Settings;
  onManual(): void;
}

export function LiveGame({ tabId, snapshot, game, settings, onManual }: LiveGameProps): VNode {
  const actions = useActions({ editBoard });
  const { sendToTab } = useExtension();
  const { send, typing, report } = useTabCommands(game, (command) => sendToTab(tabId, command));
  const repairing = useTask();
  const { position } = game;
  const { running, note } = snapshot.autoPlay;
  const board = (
    <Board name="The board as read" rows={position.rows} typed={typing.typed} height={MAX_ROWS} />
  );
  if (running)
    return (
      <AutoPlaying board={board} game={game} onStop={(byKey) => send({ type: 'stop-auto-play', byKey })} />
    );

  // The game's own colours cannot be changed, so a repair goes on as a manual board.
  const repair = (change: Repair): void =>
    repairing.run(() => actions.editBoard((draft) => adopted(draft, position, change)).then(onManual));
  return (
    <>
      {outcomeOf(position.rows) !== 'playing' && <OpenQuestions date={position.date} />}
      <Coach
        position={position}
        review={<GameReview key={positionKey(position)} position={position} />}
        board={board}
        settings={settings}
        isOnPage
        target={typing}
        onRepair={repair}
        tools={
          <AutoPlayButton strategy={settings.strategy} onStart={() => send({ type: 'start-auto-play' })} />
        }
        reports={
          <>
            {report}
            {repairing.report}
            {note && (
              <p class="note" role="status" data-testid="auto-play-note">
                {note}
              </p>
            )}
          </>
        }
      />
    </>
  );
}
