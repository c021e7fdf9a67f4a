import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EditOptions } from '../../jobs/manual-board.ts';
import { editBoard } from '../../jobs/manual-board.ts';
import { type ManualState, manualStore } from '../../storage/manual.ts';
import { asOfToday } from '../../storage/manual-edits.ts';
import { useHost } from '../host.ts';

type EditArguments = [change: (state: ManualState) => ManualState, options?: EditOptions];

export interface Editor {
  /** Changes the board, and rejects with a sentence if it cannot. For a form, which shows its own errors. */
  save(...edit: EditArguments): Promise<ManualState>;
  /** The same for a button, whose errors appear under the board. */
  edit(...edit: EditArguments): void;
}

interface LiveBoard {
  state: ManualState;
  /** History may not have caught up with the board yet. */
  isSaving: boolean;
  save: Editor['save'];
}

/** Today's manual board, with every edit on it at once. When the saves have ended, or failed, it is the stored one again. */
export function useBoard(stored: ManualState): LiveBoard {
  const host = useHost();
  const [shown, setShown] = useState(() => ({ state: asOfToday(stored), isSaving: false }));
  const live = useRef({ state: shown.state, isStored: true, saves: 0 }).current;
  function show(state: ManualState): void {
    live.state = state;
    setShown({ state, isSaving: live.saves > 0 });
  }
  function showStored(saved: ManualState): void {
    if (live.saves > 0) return;
    show(asOfToday(saved));
    live.isStored = live.state === saved;
  }
  useLayoutEffect(() => {
    showStored(stored);
    // A page may live from one day to the next, so the day is checked whenever the player comes back to it.
    const life = new AbortController();
    for (const type of ['visibilitychange', 'focus'])
      addEventListener(type, () => showStored(stored), { signal: life.signal });
    return () => life.abort();
  }, [stored]);
  async function save(...[change, options]: EditArguments): Promise<ManualState> {
    const changed = change(live.state);
    live.saves += 1;
    show(changed);
    return editBoard(host, change, { ...options, isOnShow: live.isStored }).finally(async () => {
      const saved = await host.db.get(manualStore).catch(() => stored);
      live.saves -= 1;
      showStored(saved);
    });
  }
  return { ...shown, save };
}
