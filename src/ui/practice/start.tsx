import type { ComponentChildren, VNode } from 'preact';
import { startPractice } from '../../games/practice.ts';
import type { PracticeStart } from '../../storage/practice.ts';
import { useActions } from '../host.ts';
import { go } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { useTask } from '../parts/use-task.tsx';

interface PracticeButtonProps {
  /** One position to replay, or several for a drill. */
  starts: readonly PracticeStart[];
  /** The practice board's heading. */
  title?: string;
  class?: string;
  children: ComponentChildren;
}

/** Puts positions on the practice board, and goes there. */
export function PracticeButton({ starts, title, class: name, children }: PracticeButtonProps): VNode {
  const actions = useActions({ startPractice });
  const { run, report, failed } = useTask();
  async function start(): Promise<void> {
    await actions.startPractice(title ?? (starts.length > 1 ? 'Drill' : 'Another try'), starts);
    go('practice');
  }
  return (
    <>
      <Button class={name} onClick={() => run(start)}>
        {children}
      </Button>
      {failed && report}
    </>
  );
}
