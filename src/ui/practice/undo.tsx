import type { VNode } from 'preact';
import { isDrill, type PracticeSession, type PracticeState, undoPractice } from '../../storage/practice.ts';
import { useHost } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { useTask } from '../parts/use-task.tsx';

function whatWasLeft(left: PracticeSession, now: PracticeSession | null): string {
  if (!isDrill(left)) return 'You left a game unfinished.';
  const goesOn = now && !now.ended && JSON.stringify(now.starts) === JSON.stringify(left.starts);
  if (!goesOn) return 'You left a drill unfinished.';
  if (now.index === left.index) return 'You started this one over.';
  return `You ${left.guesses.length > 0 ? 'moved on from' : 'skipped'} position ${left.index + 1}.`;
}

/** The way back to what was last left unfinished, if anything was. */
export function Undo({ session, undo }: PracticeState): VNode | undefined {
  const { db } = useHost();
  const { run, report } = useTask();
  const left = undo.at(-1);
  return (
    left && (
      <div class="practice-undo note small" data-testid="practice-undo">
        <span>{whatWasLeft(left, session)}</span>
        <button type="button" class="link" {...onSinglePress(() => run(() => undoPractice(db)))}>
          Undo
        </button>
        {report}
      </div>
    )
  );
}
