import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { FitsAWord } from '../../games/desk.ts';
import { finalResult } from '../../jobs/client.ts';
import type { Draft } from '../../storage/manual.ts';
import { useHost } from '../host.ts';
import { useTask } from '../parts/use-task.tsx';

type Edit = (draft: Draft) => Draft;

export interface Editor {
  draft: Draft;
  /** Changes the draft, and rejects with a sentence if it cannot. For a form, which shows its own errors. */
  save(edit: Edit): Promise<unknown>;
  /** The same for a button, whose errors appear in `report`. */
  edit(edit: Edit): void;
}

export function useFitsAWord(): FitsAWord {
  const { jobs } = useHost();
  return async (position) => (await finalResult(jobs, { kind: 'analyse', position })).status === 'lost';
}

/** The stored draft, with every edit on it at once. When the saves have ended, or failed, it is the stored one again. */
export function useDraft(
  stored: Draft,
  store: (edit: Edit) => Promise<Draft>,
): Editor & { isSaving: boolean; report: VNode } {
  const { run, report } = useTask();
  const [, redraw] = useState({});
  /** The draft as the edits have left it, and the stored draft that was on show when the last save ended. */
  const ahead = useRef<{ draft?: Draft; saves: number; after?: Draft }>({ saves: 0 }).current;
  const latest = useRef(stored);
  latest.current = stored;
  const draftNow = (): Draft =>
    (ahead.saves > 0 || ahead.after === latest.current ? ahead.draft : undefined) ?? latest.current;
  async function save(edit: Edit): Promise<void> {
    ahead.draft = edit(draftNow());
    ahead.saves += 1;
    redraw({});
    let saved: Draft | undefined;
    try {
      saved = await store(edit);
    } finally {
      // The store's own report of the save may come a moment later.
      if (--ahead.saves === 0) Object.assign(ahead, { draft: saved, after: latest.current });
      redraw({});
    }
  }
  return {
    draft: draftNow(),
    isSaving: ahead.saves > 0,
    save,
    edit: (edit) => run(() => save(edit)),
    report,
  };
}
