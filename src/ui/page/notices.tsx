import type { VNode } from 'preact';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { useExtension, useWatch } from './use-extension.ts';
import { useTask } from './use-task.tsx';

/** What went wrong with stored data. */
export function Notices(): VNode | null {
  const { watchNotices, dismissNotice, discardUnreadable } = useExtension();
  const notices = useWatch(watchNotices) ?? [];
  const { run, report } = useTask();
  if (notices.length === 0) return null;
  return (
    <div class="stack">
      {notices.map((notice) => (
        <div key={notice.id} class="note warning stack" data-testid="notice" tabIndex={-1}>
          <p role="alert">{notice.text}</p>
          <div class="actions">
            <button type="button" onClick={() => run(() => dismissNotice(notice))}>
              Dismiss
            </button>
            {(notice.kind === 'corrupt' || notice.kind === 'newer') && (
              <ConfirmButton
                label="Delete the old data"
                question="It cannot be brought back."
                yes="Delete it"
                onConfirm={() => run(() => discardUnreadable(notice))}
              />
            )}
          </div>
        </div>
      ))}
      {report}
    </div>
  );
}
