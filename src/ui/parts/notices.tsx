import type { ComponentChildren, VNode } from 'preact';
import { discardUnreadable, dismissNotice, watchNotices } from '../../storage/notices.ts';
import { useActions, useWatched } from '../host.ts';
import { Button, ConfirmButton } from './buttons.tsx';
import { Tiles } from './tiles.tsx';
import { useTask } from './use-task.tsx';

/** The legal text. Every build has its licence notices beside its pages. */
export function NotAffiliated(): VNode {
  return (
    <footer class="muted small">
      <p>
        Sidle is not affiliated with or endorsed by The New York Times, which owns the Wordle trademark. Your
        data stays in this browser: Sidle has no account of its own and no tracking.
      </p>
      <a class="button link" href="NOTICES.txt" target="_blank" rel="noopener">
        Licences and credits
      </a>
    </footer>
  );
}

/** What went wrong with stored data. */
export function Notices(): VNode | null {
  const notices = useWatched(watchNotices) ?? [];
  const actions = useActions({ dismissNotice, discardUnreadable });
  const { run, report } = useTask();
  if (notices.length === 0) return null;
  return (
    <div class="stack storage-notices">
      {notices.map((notice) => (
        <div key={notice.id} class="note warning stack" data-testid="notice" tabIndex={-1}>
          <p role="alert">{notice.text}</p>
          <div class="actions">
            {notice.kind !== 'unavailable' && (
              <Button onClick={() => run(() => actions.dismissNotice(notice))}>Dismiss</Button>
            )}
            {(notice.kind === 'corrupt' || notice.kind === 'newer') && (
              <ConfirmButton
                label="Delete the old data"
                question="It cannot be brought back."
                yes="Delete it"
                onConfirm={() => run(() => actions.discardUnreadable(notice))}
              />
            )}
          </div>
        </div>
      ))}
      {report}
    </div>
  );
}

interface StateProps {
  id: string;
  title: string;
  /** For the decorative row of tiles. */
  colours?: string;
  children: ComponentChildren;
}

/** A screen with nothing to show yet, which says why and what to do. */
export function State({ id, title, colours = '', children }: StateProps): VNode {
  return (
    <section class="state-screen stack" data-testid={id}>
      <Tiles colours={colours} size="small" />
      <h2 aria-live="polite">{title}</h2>
      {children}
    </section>
  );
}

/** Why a job has no result. */
export function Failure({ error }: { error: string }): VNode {
  return (
    <p class="error" role="alert">
      {error}
    </p>
  );
}
