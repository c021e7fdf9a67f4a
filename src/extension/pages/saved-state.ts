import { effect } from '@preact/signals';
import browser from 'webextension-polyfill';
import { currentPlace, type Place, type Remembered, remembered } from '../../ui/navigation.ts';
import { db } from '../database.ts';

/** A view that is opened after so long a rest begins afresh. */
const FORGET_AFTER_MS = 60 * 60_000;

interface Saved {
  at: number;
  place?: Place;
  values: Remembered;
}

/**
 * Restores where this window's panel was, and what it remembered, and saves each change. Edge loads the panel
 * afresh at every switch of tab.
 */
export async function restoreSavedState(): Promise<void> {
  const key = `panel ${(await browser.windows?.getCurrent())?.id}`;
  // Storage that fails has its own notice, which the view must still open to show.
  const saved = await db.session.get([key]).then(
    (found) => found[key] as Saved | undefined,
    () => undefined,
  );
  if (saved && Date.now() - saved.at < FORGET_AFTER_MS) {
    currentPlace.value = saved.place;
    remembered.value = saved.values;
  }
  effect(() => {
    const state: Saved = { at: Date.now(), place: currentPlace.value, values: remembered.value };
    db.session.set({ [key]: state }).catch(() => {});
  });
}
