import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Typing } from '../../ui/parts/play-button.tsx';
import { useTask } from '../../ui/parts/use-task.tsx';
import { positionKey } from '../../wordle/position.ts';
import type { TabCommand } from '../messages.ts';
import { type BoardGame, boardStateKey } from '../tab/snapshot.ts';
import { useExtension } from './host.ts';

interface TabCommands {
  send(command: TabCommand): void;
  typing: Typing;
  /** A row has been submitted, and its tiles are still turning. */
  turning: boolean;
  /** Says why the tab refused the last command. */
  report: VNode;
}

export function useTabCommands(tabId: number, game: BoardGame): TabCommands {
  const { sendToTab } = useExtension();
  const at = positionKey(game.position);
  const { run, report, failed, clear } = useTask(at);
  const send = (command: TabCommand): void => run(() => sendToTab(tabId, command));
  // A reason such as an open dialog is true only of the board as it was then.
  useLayoutEffect(() => void (failed && clear()), [boardStateKey(game)]);

  const turning = game.turning !== undefined;
  const typing: Typing = {
    typed: game.turning ?? game.typing,
    turning,
    type: (word) => send({ type: 'type-word', word, at }),
    submit: (word) => send({ type: 'submit-word', word, at }),
  };
  return { send, typing, turning, report };
}
