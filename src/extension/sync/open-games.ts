// The tabs that have a puzzle open, as the rest of the extension sees them.
import { db } from '../database.ts';
import { type Reply, send } from '../messages.ts';

const PREFIX = 'puzzle ';
/** A tab that the browser has frozen never replies. */
const REPLY_MS = 2000;

export function noteOpenPuzzle(tabId: number, date: string): Promise<void> {
  return db.session.set({ [PREFIX + tabId]: date });
}

/** Each tab that reported a puzzle is asked again, since a tab may close without saying so. */
export async function openGames(): Promise<Partial<Reply<'which-puzzle'>>[]> {
  const noted = Object.entries(await db.session.get()).filter(([key]) => key.startsWith(PREFIX));
  const replies = noted.map(([key, puzzle]) =>
    Promise.race([
      send({ type: 'which-puzzle' }, Number(key.slice(PREFIX.length))).catch(() => undefined),
      new Promise<{ puzzle: string }>((resolve) => setTimeout(resolve, REPLY_MS, { puzzle })),
    ]),
  );
  return (await Promise.all(replies)).filter((reply) => reply !== undefined);
}
