import browser from 'webextension-polyfill';
import { ViewState, type ViewValues } from '../../ui/view-state.ts';
import { db } from '../database.ts';

/** A view that is opened after so long a rest begins afresh. */
const FORGET_AFTER_MS = 60 * 60_000;

interface Saved {
  at: number;
  values: ViewValues;
}

/**
 * The view state of this window's panel or popup. The popup's page ends when it closes, and Edge loads the
 * panel afresh at every switch of tab, so the state is saved in the extension's session storage.
 */
export async function restoreSavedState(view: 'panel' | 'popup'): Promise<ViewState> {
  const key = `${view} ${(await browser.windows.getCurrent()).id}`;
  // Storage that fails has its own notice, which the view must still open to show.
  const saved = await db.session.get([key]).then(
    (found) => found[key] as Saved | undefined,
    () => undefined,
  );
  const state = new ViewState(saved && Date.now() - saved.at < FORGET_AFTER_MS ? saved.values : {});
  const save = (): void =>
    void db.session.set({ [key]: { at: Date.now(), values: state.values } }).catch(() => {});
  state.onChange(save);
  if (saved) save();
  return state;
}
