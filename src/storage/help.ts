import * as v from 'valibot';
import { MAX_ROWS, type Position, puzzleOf } from '../wordle/position.ts';
import type { Database } from './database.ts';
import type { Store } from './store.ts';

/** From the least help to the most. A `hint` is anything between the count and a whole word. */
const HELP_LEVELS = ['none', 'count', 'hint', 'what-if', 'words', 'auto-play'] as const;

export type Help = (typeof HELP_LEVELS)[number];

export const HelpSchema = v.picklist(HELP_LEVELS);

/** The count is on show by default and says nothing of any letter, so it leaves a game unaided. */
export function isUnaided(help: Help | undefined): boolean {
  return help === 'none' || help === 'count';
}

export function most(levels: readonly (Help | undefined)[]): Help | undefined {
  return HELP_LEVELS.findLast((level) => levels.includes(level));
}

/** A short name for a text, so that a note about a game does not spell out its words. FNV-1a, 64 bits. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** The name of a position, and the most help that any view showed for it. */
export type HelpNote = [name: string, help: Help];

/** Enough for dozens of games that were left half played. */
const MOST_NOTES = 300;

/** Oldest first. */
export const helpNotesStore: Store<readonly HelpNote[]> = {
  name: 'helpNotes',
  label: 'note of the help that it gave',
  schema: v.array(v.tuple([v.string(), HelpSchema])),
  fallback: [],
};

/** A position's name in the notes. Colours and hard mode are left out, since a manual board's are set one at a time. */
function noteNameOf(position: Position): string {
  return fingerprint(
    [position.code ?? puzzleOf(position), ...position.rows.map(({ word }) => word)].join(' '),
  );
}

export async function noteHelp(db: Database, position: Position, help: Help): Promise<void> {
  const name = noteNameOf(position);
  await db.update(helpNotesStore, (notes) => {
    const known = notes.find(([each]) => each === name);
    if (known && most([known[1], help]) === known[1]) return notes;
    return [...notes.filter((note) => note !== known), [name, help] as HelpNote].slice(-MOST_NOTES);
  });
}

/** The most help shown with no rows played, with one, and so on. Null where Sidle did not see the position. */
export type HelpByRow = (Help | null)[];

/** Adds what the notes have on a game to what is `known` of it already. */
export function helpByRow(game: Position, notes: readonly HelpNote[], known: HelpByRow = []): HelpByRow {
  const { rows } = game;
  const noted = new Map(notes);
  return Array.from({ length: MAX_ROWS }, (_, i) => {
    const note = i <= rows.length ? noted.get(noteNameOf({ ...game, rows: rows.slice(0, i) })) : undefined;
    return most([note, known[i] ?? undefined]) ?? null;
  });
}

/** The help of a game that took so many rows. Unless Sidle saw every row chosen, it is aided or unknown. */
export function helpHad(byRow: HelpByRow, rows: number): Help | undefined {
  const levels = byRow.map((help) => help ?? undefined);
  if (!levels.slice(0, rows).includes(undefined)) return most(levels);
  // The empty board is every game's, so by itself it says nothing of this one.
  const aid = most(levels.slice(1));
  return isUnaided(aid) ? undefined : aid;
}
