import { useLayoutEffect } from 'preact/hooks';
import type { Typing } from '../../ui/parts/play-button.tsx';
import { type Task, useTask } from '../../ui/parts/use-task.tsx';
import { positionKey } from '../../wordle/position.ts';
import type { TabCommand } from '../messages.ts';
import type { BoardGame } from './snapshot.ts';

/** Its `report` and `text` say why the tab refused the last command. */
interface TabCommands extends Pick<Task, 'report' | 'text'> {
  send(command: TabCommand): void;
  typing: Typing;
}

/** How the overlay, the popup and the panel act on the game's board. `deliver` takes a command to the tab. */
export function useTabCommands(
  game: BoardGame | undefined,
  deliver: (command: TabCommand) => unknown,
): TabCommands {
  const at = game ? positionKey(game.position) : '';
  const { run, report, text, failed, clear } = useTask(at);
  const send = (command: TabCommand): void => run(() => deliver(command));
  // A reason such as an open dialog is true only of the board as it was then.
  useLayoutEffect(() => void (failed && clear()), [game?.typing, game?.settled, game?.blockedBy]);

  const typing: Typing = {
    typed: game?.turning ?? game?.typing ?? '',
    turning: game?.turning !== undefined,
    type: (word) => send({ type: 'type-word', word, at }),
    submit: (word) => send({ type: 'submit-word', word, at }),
  };
  return { send, typing, report, text };
}
