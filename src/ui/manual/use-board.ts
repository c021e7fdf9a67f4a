import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { editBoard } from '../../jobs/manual-board.ts';
import { type ManualState, manualStore } from '../../storage/manual.ts';
import { asOfToday } from '../../storage/manual-edits.ts';
import { useHost } from '../host.ts';

type EditArguments = [change: (state: ManualState) => ManualState, options?: { withdraws: boolean }];

export interface Editor {
  /** Changes the board, and rejects with a sentence if it cannot. For a form, which shows its own errors. */
  save(...edit: EditArguments): Promise<ManualState>;
  /** The same for a button, whose errors appear under the board. */
  edit(...edit: EditArguments): void;
}

/** Today's manual board, with every edit on it at once. When the saves have ended, or failed, it is the stored one again. */
export function useBoard(stored: ManualState): [ManualState, Editor['save']] {
  const host = useHost();
  const [shown, setShown] = useState(() => asOfToday(stored));
  const live = useRef({ state: shown, saves: 0 }).current;
  function show(state: ManualState): void {
    live.state = state;
    setShown(state);
  }
  useLayoutEffect(() => {
    const showStored = (): void => void (live.saves === 0 && show(asOfToday(stored)));
    showStored();
    // A phone keeps the page alive from one day to the next.
    document.addEventListener('visibilitychange', showStored);
    return () => document.removeEventListener('visibilitychange', showStored);
  }, [stored]);
  async function save(...[change, options]: EditArguments): Promise<ManualState> {
    show({ ...change(asOfToday(live.state)), editedAt: Date.now() });
    live.saves += 1;
    return editBoard(host, change, options).finally(async () => {
      const saved = await host.db.get(manualStore).catch(() => stored);
      if (--live.saves === 0) show(asOfToday(saved));
    });
  }
  return [shown, save];
}
