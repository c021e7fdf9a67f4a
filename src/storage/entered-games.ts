// Until version 4 of the games, a store of its own noted what each typed game had added to History and to the past
// answers. The migrations of those two stores read it here.
import * as v from 'valibot';
import { rowToString } from '../wordle/position.ts';
import { RowsSchema } from './schemas.ts';
import type { StoredItems } from './store.ts';

export const ENTERED_KEYS = ['enteredGames', 'manual'];

interface EnteredGame {
  /** Its `gameKey`. */
  game?: string;
  /** Its date and answer, joined by a space, if the player had confirmed the date. */
  answer?: string;
  /** Nothing else had given that answer. */
  isOwnAnswer: boolean;
}

const EntrySchema = v.object({ game: v.optional(v.string()), answer: v.optional(v.string()) });
const NoteSchema = v.object({
  data: v.object({ byId: v.record(v.string(), EntrySchema), own: v.array(v.string()) }),
});

/** Before that store, version 2 of the manual board remembered the last game that it had kept. */
const LastKeptSchema = v.object({
  data: v.object({ kept: v.object({ rows: RowsSchema, date: v.string(), addedAnswer: v.literal(true) }) }),
});

/** The kept games that had no source but typing. */
export function enteredIn({ enteredGames, manual }: StoredItems): EnteredGame[] {
  if (v.is(NoteSchema, enteredGames)) {
    const own = new Set<string | undefined>(enteredGames.data.own);
    const entries = Object.values(enteredGames.data.byId).filter(({ game }) => own.has(game));
    return entries.map((entry) => ({ ...entry, isOwnAnswer: own.has(entry.answer) }));
  }
  if (!v.is(LastKeptSchema, manual)) return [];
  const { date, rows } = manual.data.kept;
  const game = [date, ...rows.map(rowToString)].join(' ');
  return [{ game, answer: `${date} ${rows.at(-1)?.word}`, isOwnAnswer: true }];
}
