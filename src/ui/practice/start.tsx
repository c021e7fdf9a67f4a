import type { ComponentChildren, VNode } from 'preact';
import type { PracticeStart } from '../../storage/practice.ts';
import { startPractice } from '../../storage/practice.ts';
import { useHost } from '../host.ts';
import { useNavigation } from '../navigation.ts';
import { useTask } from '../parts/use-task.tsx';

interface PracticeButtonProps {
  /** One position to replay, or several for a drill. */
  starts: readonly PracticeStart[];
  /** The practice board's heading. */
  title?: string;
  class?: string;
  /** For a screen reader, where several buttons have the same text. */
  label?: string;
  children: ComponentChildren;
}

/** Puts positions on the practice board, and goes there. */
export function PracticeButton({ starts, title, class: name, label, children }: PracticeButtonProps): VNode {
  const { db } = useHost();
  const { go } = useNavigation();
  const { run, report, failed } = useTask();
  async function start(): Promise<void> {
    await startPractice(db, title ?? (starts.length > 1 ? 'Drill' : 'Another try'), starts);
    go('practice');
  }
  return (
    <>
      <button type="button" class={name} aria-label={label} onClick={() => run(start)}>
        {children}
      </button>
      {failed && report}
    </>
  );
}
