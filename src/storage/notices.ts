import {
  type Database,
  latestRead,
  REREAD_MS,
  touches,
  UNREAD_TEXT,
  UNSAVED_KEY,
  UNSAVED_TEXT,
} from './database.ts';
import type { Damage, Store } from './store.ts';

/** Something that went wrong with stored data, as the player is told of it. */
export interface Notice {
  id: string;
  kind: Damage | 'unsaved' | 'unavailable';
  text: string;
}

/** Begins the session area's key for each notice that was dismissed. */
const DISMISSED = 'dismissed ';

const CAUSES = { corrupt: 'the data is damaged', newer: 'a newer version of Sidle saved the data' };

const UNAVAILABLE: Notice = { id: 'unavailable', kind: 'unavailable', text: UNREAD_TEXT };

async function damageIn(db: Database, store: Store<unknown>): Promise<Notice[]> {
  return (await db.read(store)).unreadable.map(({ slot, damage }) => ({
    id: slot,
    kind: damage,
    text: `Sidle could not read its ${store.label}, as ${CAUSES[damage]}. It has started from its defaults and kept the old data.`,
  }));
}

/** Notices are worked out from the stores, so they need no room in a storage that is full. */
export function watchNotices(db: Database, listener: (notices: Notice[]) => void, signal: AbortSignal): void {
  /** A store is checked again only when it has changed. */
  const checks = new Map<Store<unknown>, Promise<Notice[]>>();

  async function current(): Promise<Notice[]> {
    for (const store of db.stores) if (!checks.has(store)) checks.set(store, damageIn(db, store));
    try {
      const [session, ...damage] = await Promise.all([db.session.get(), ...checks.values()]);
      const notices = damage.flat();
      if (session[UNSAVED_KEY]) notices.push({ id: UNSAVED_KEY, kind: 'unsaved', text: UNSAVED_TEXT });
      return notices.filter(({ id }) => !session[DISMISSED + id]);
    } catch {
      checks.clear();
      return [UNAVAILABLE];
    }
  }

  const refresh = latestRead(current, listener, signal);
  db.local.onChanged((changes) => {
    for (const store of db.stores) if (touches(changes, store)) checks.delete(store);
    refresh();
  }, signal);
  let rereading: ReturnType<typeof setTimeout> | undefined;
  db.onFailedRead((store) => {
    checks.delete(store);
    listener([UNAVAILABLE]);
    clearTimeout(rereading);
    rereading = setTimeout(() => signal.aborted || refresh(), REREAD_MS);
  }, signal);
  const isAboutNotices = (key: string): boolean => key === UNSAVED_KEY || key.startsWith(DISMISSED);
  db.session.onChanged((changes) => Object.keys(changes).some(isAboutNotices) && refresh(), signal);
  refresh();
}

/** Hides a notice until the browser restarts, or until the next save fails. */
export function dismissNotice({ session }: Database, { id }: Notice): Promise<void> {
  return id === UNSAVED_KEY ? session.remove(id) : session.set({ [DISMISSED + id]: true });
}

/** Deletes for good the data that a `corrupt` or `newer` notice is about, if it is still unreadable. */
export async function discardUnreadable(db: Database, { id }: Notice): Promise<void> {
  const damage = await Promise.all(db.stores.map((store) => damageIn(db, store)));
  if (damage.flat().some((notice) => notice.id === id)) await db.local.remove(id);
}
