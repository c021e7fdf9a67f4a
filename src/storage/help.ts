import * as v from 'valibot';
import { outcomeOf, type Position } from '../wordle/position.ts';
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

function most(levels: readonly (Help | undefined)[]): Help | undefined {
  return HELP_LEVELS.findLast((level) => levels.includes(level));
}

/** A game's help, raised if `more` went beyond the count. Unknown help never becomes unaided. */
export function withAid(help: Help | undefined, more: Help | undefined): Help | undefined {
  return isUnaided(more) ? help : most([help, more]);
}

/** A short name for a text, so that a note about a game does not spell out its words. FNV-1a, 64 bits. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** The name of a position, or of a corrected game's row, and the most help that any view showed for it. */
type HelpNote = [name: string, help: Help];

/** Enough for dozens of games that were left half played. */
const MOST_NOTES = 300;

/** Oldest first. */
export const helpNotesStore: Store<readonly HelpNote[]> = {
  name: 'helpNotes',
  label: 'note of the help that it gave',
  schema: v.array(v.tuple([v.string(), HelpSchema])),
  fallback: [],
  migrations: [],
};

/** A position's name in the notes. Colours and hard mode are left out, since a manual board's are set one at a time. */
function nameOf({ date, rows }: Position): string {
  return fingerprint([date, ...rows.map(({ word }) => word)].join(' '));
}

function withNote(notes: readonly HelpNote[], name: string, help: Help | undefined): readonly HelpNote[] {
  const known = notes.find(([each]) => each === name);
  if (!help || (known && most([known[1], help]) === known[1])) return notes;
  return [...notes.filter((note) => note !== known), [name, help] as HelpNote].slice(-MOST_NOTES);
}

export async function noteHelp(db: Database, position: Position, help: Help): Promise<void> {
  await db.update(helpNotesStore, (notes) => withNote(notes, nameOf(position), help));
}

/** The help noted with no rows played, one row, and so on, for as long as the game was open. */
function helpByRow({ date, rows }: Position, notes: readonly HelpNote[], id?: string): (Help | undefined)[] {
  const noted = new Map(notes);
  return Array.from({ length: rows.length + Number(outcomeOf(rows) === 'playing') }, (_, i) =>
    most([noted.get(nameOf({ date, rows: rows.slice(0, i) })), noted.get(`${id} ${i}`)]),
  );
}

/** Help beyond the count that was shown once a row had been played. The empty board is every game's, so it is left out. */
export function aidAfterOpening(game: Position, notes: readonly HelpNote[], id?: string): Help | undefined {
  const carried = notes.find(([name]) => name === id)?.[1];
  return withAid(undefined, most([carried, ...helpByRow(game, notes, id).slice(1)]));
}

/** The most help shown before any row of a finished game. Unless Sidle saw every row chosen, it is aided or unknown. */
export function helpHad(game: Position, notes: readonly HelpNote[], id?: string): Help | undefined {
  const levels = helpByRow(game, notes, id);
  const aid = aidAfterOpening(game, notes, id);
  return levels.includes(undefined) ? aid : most([aid, ...levels]);
}

/** A corrected word or date renames a board's positions, so their help is noted again under the game's id. */
export async function carryHelp(db: Database, id: string, from: Position, to: Position): Promise<void> {
  if (nameOf(from) === nameOf({ date: to.date, rows: to.rows.slice(0, from.rows.length) })) return;
  await db.update(helpNotesStore, (notes) =>
    helpByRow(from, notes, id).reduce(
      (more, help, i) => withNote(more, `${id} ${i}`, help),
      withNote(notes, id, aidAfterOpening(from, notes, id)),
    ),
  );
}
