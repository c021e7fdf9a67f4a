import type { VNode } from 'preact';
import { currentPlace } from '../navigation.ts';
import { useTask } from '../parts/use-task.tsx';

/** Runs the changes of one kept game. One may leave it under another id, which the game open in History follows. */
export function useGameTask(id: string): { run(change: () => Promise<string>): void; report: VNode } {
  const { run, report } = useTask(id);
  async function follow(change: () => Promise<string>): Promise<void> {
    const item = await change();
    if (item !== id && currentPlace.peek()?.item === id) currentPlace.value = { screen: 'history', item };
  }
  return { run: (change) => run(() => follow(change)), report };
}
