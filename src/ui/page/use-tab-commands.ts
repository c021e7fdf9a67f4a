import type { VNode } from 'preact';
import type { TabCommand, TabGame } from '../../bridge/tab/snapshot.ts';
import { positionKey } from '../../wordle/position.ts';
import type { Typing } from '../hints/type-button.tsx';
import { useExtension } from './use-extension.ts';
import { useTask } from './use-task.tsx';

export type BoardGame = Extract<TabGame, { kind: 'board' }>;

interface TabCommands {
  send(command: TabCommand): void;
  typing: Typing;
  /** Says why the tab refused the last command. */
  report: VNode;
}

export function useTabCommands(tabId: number, game: BoardGame): TabCommands {
  const { sendToTab } = useExtension();
  const at = positionKey(game.position);
  const { run, report } = useTask(at);
  const send = (command: TabCommand): void =>
    run(async () => {
      const result = await sendToTab(tabId, command);
      if (!result.ok) throw new Error(result.reason);
    });
  const typing: Typing = {
    typed: game.typing,
    type: (word) => send({ type: 'type-word', word, at }),
    submit: (word) => send({ type: 'submit-word', word, at }),
  };
  return { send, typing, report };
}
