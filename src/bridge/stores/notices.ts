import browser from 'webextension-polyfill';
import { listen } from '../listen.ts';
import { gamesStore } from './games.ts';
import { manualStore } from './manual.ts';
import { pastAnswersStore } from './past-answers.ts';
import { settingsStore } from './settings.ts';
import type { Damage } from './slots.ts';
import type { Store } from './store.ts';
import { syncStore } from './sync.ts';
import { themeStore } from './theme.ts';
import { UNSAVED_KEY, UNSAVED_TEXT } from './update.ts';
import { gameListStore, importedListStore, refusedStore } from './word-lists.ts';

export interface Notice {
  id: string;
  kind: Damage | 'unsaved' | 'unavailable';
  text: string;
}

const STORES: [Store<unknown>, string][] = [
  [settingsStore, 'settings'],
  [pastAnswersStore, 'past answers'],
  [gameListStore, "copy of the game's word list"],
  [importedListStore, 'imported word list'],
  [refusedStore, 'list of refused words'],
  [gamesStore, 'finished games'],
  [manualStore, 'manual entry'],
  [themeStore, "note of the game's colours"],
  [syncStore, 'sync progress'],
];

const CAUSES = { corrupt: 'the data is damaged', newer: 'a newer version of Sidle saved the data' };

const UNAVAILABLE: Notice = {
  id: 'unavailable',
  kind: 'unavailable',
  text: 'The browser will not let Sidle read its storage, so Sidle is using its defaults.',
};

/** Worked out from the stores each time, so that a notice needs no room in a storage that is full. */
async function currentNotices(): Promise<Notice[]> {
  const damaged = await Promise.all(
    STORES.map(async ([store, label]) =>
      (await store.read()).unreadable.map(({ slot, damage }) => ({
        id: slot,
        kind: damage,
        text: `Sidle could not read its ${label}, as ${CAUSES[damage]}. It has started from its defaults and kept the old data.`,
      })),
    ),
  );
  const session = await browser.storage.session.get();
  const notices: Notice[] = damaged.flat();
  if (session[UNSAVED_KEY]) notices.push({ id: UNSAVED_KEY, kind: 'unsaved', text: UNSAVED_TEXT });
  return notices.filter(({ id }) => !session[`dismissed ${id}`]);
}

/** For Sidle's own pages. */
export function watchNotices(listener: (notices: Notice[]) => void, signal: AbortSignal): void {
  let turn = 0;
  let shown: string | undefined;
  const refresh = async (): Promise<void> => {
    const own = ++turn;
    const notices = await currentNotices().catch(() => [UNAVAILABLE]);
    if (own !== turn || signal.aborted || shown === JSON.stringify(notices)) return;
    shown = JSON.stringify(notices);
    listener(notices);
  };
  listen(browser.storage.onChanged, () => void refresh(), signal);
  void refresh();
}

/** Until the browser restarts, or until the next save fails. */
export function dismissNotice({ id }: Notice): Promise<void> {
  const { session } = browser.storage;
  return id === UNSAVED_KEY ? session.remove(id) : session.set({ [`dismissed ${id}`]: true });
}

/** Deletes for good the data that a `corrupt` or `newer` notice is about. */
export async function discardUnreadable({ id }: Notice): Promise<void> {
  for (const [store] of STORES) {
    const { unreadable } = await store.read();
    if (unreadable.some(({ slot }) => slot === id)) await browser.storage.local.remove(id);
  }
}
