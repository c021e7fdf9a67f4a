import type { VNode } from 'preact';
import type { Repair } from '../../coach/types.ts';
import { editBoard } from '../../games/desk.ts';
import { adopted } from '../../games/draft.ts';
import type { Settings } from '../../storage/settings.ts';
import { Coach } from '../../ui/advice/coach.tsx';
import { OpenQuestions } from '../../ui/games/question.tsx';
import { useActions } from '../../ui/host.ts';
import { ConfirmButton } from '../../ui/parts/buttons.tsx';
import { Header, titleOf } from '../../ui/parts/header.tsx';
import { Board, Caption } from '../../ui/parts/tiles.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { GameReview } from '../../ui/review/game-review.tsx';
import { strategyLabel } from '../../wording/strategies.ts';
import { lengthOf, MAX_ROWS, outcomeOf, positionKey } from '../../wordle/position.ts';
import { AutoPlaying, AutoPlayNote } from '../tab/auto-playing.tsx';
import type { BoardGame, TabSnapshot } from '../tab/snapshot.ts';
import { useTabCommands } from '../tab/use-tab-commands.ts';
import { useExtension } from './host.ts';

export interface LiveGameProps {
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
  const header = <Header title={titleOf(position)} subtitle={<Caption position={position} />} />;
  const height = Math.min(position.rows.length + 1, MAX_ROWS);
  const board = (
    <Board
      name="The board as read"
      rows={position.rows}
      typed={typing.typed}
      height={height}
      length={lengthOf(position)}
      flips
    />
  );
  if (running)
    return (
      <>
        {header}
        <div class="summary">
          {board}
          <AutoPlaying game={game} onStop={() => send({ type: 'stop-auto-play' })} />
        </div>
      </>
    );

  const counts = position.custom ? '' : " The result counts in the game's statistics.";
  // The game's own colours cannot be changed, so a repair goes on as a manual board.
  const repair = (change: Repair): void =>
    repairing.run(() => actions.editBoard((draft) => adopted(draft, position, change)).then(onManual));
  return (
    <>
      {header}
      {outcomeOf(position.rows) !== 'playing' && !position.custom && <OpenQuestions date={position.date} />}
      <Coach
        position={position}
        review={<GameReview key={positionKey(position)} position={position} />}
        board={board}
        settings={settings}
        isOnPage
        target={typing}
        onRepair={repair}
        tools={
          <ConfirmButton
            label="Play it for me"
            question={`Sidle will type and submit every remaining guess, with the ${strategyLabel(settings.strategy)} strategy.${counts} Any key stops it.`}
            yes="Play to the end"
            onConfirm={() => send({ type: 'start-auto-play' })}
          />
        }
        reports={
          <>
            {report}
            {repairing.report}
            <AutoPlayNote note={note} />
          </>
        }
      />
    </>
  );
}
