// The reader of a games export, for History and the command line. It touches no database.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import {
  EarlierGameSchema,
  type FinishedGame,
  FinishedGameSchema,
  fromEarlierGame,
} from '../storage/games.ts';
import { InputError } from '../wordle/input-error.ts';

/** Version 1 had no ids, and a date for every game. */
export const EXPORT_VERSION = 2;
export const FORMAT = 'sidle-games';
/** Room for over 100,000 graded games, which is more than a browser can keep and show. */
export const MAX_EXPORT_BYTES = 200_000_000;

const FileSchema = v.looseObject({
  format: v.literal(FORMAT),
  version: v.number(),
  games: v.array(v.unknown()),
  uncounted: v.optional(v.array(v.unknown())),
});

/** What is wrong with a game, by the field that fails. */
const FAULTS: Partial<Record<keyof FinishedGame, string>> = {
  date: 'has no date in the form 2024-03-15',
  hard: 'does not say whether it was played in hard mode',
  rows: 'does not have the rows of a finished game',
  answer: 'has an answer that is not a word in lower-case letters',
  playedAt: 'has a time of play that cannot be read',
  help: 'names a kind of help that Sidle does not know',
  skill: 'has a skill that is not a number from 0 to 100',
  luck: 'has a luck that is not a number from 0 to 100',
  grade: 'has a grade that cannot be read',
};

function faultOf({ path, type }: v.BaseIssue<unknown>): string {
  if (!path && type === 'check')
    return 'is neither a daily game of five letters nor a friend’s puzzle with no date';
  const [field, row, part] = path?.map(({ key }) => key) ?? [];
  if (field === 'rows' && typeof row === 'number') {
    return `has no ${part === 'colours' ? 'colours (g, y or x)' : 'word in lower-case letters'} in row ${row + 1}`;
  }
  return (
    FAULTS[field as keyof FinishedGame] ?? (field ? `has no ${field} that can be read` : 'is not a game')
  );
}

export async function exportText(file: Blob, name: string): Promise<string> {
  if (file.size > MAX_EXPORT_BYTES)
    throw new InputError(`${name} is larger than the limit of ${MAX_EXPORT_BYTES / 1e6} MB`);
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8');
}

/**
 * An export's two lists of games, in the present version's form. Its other fields are passed on unchecked.
 * `consequence` ends the message about a damaged game.
 */
export function parseExport(
  text: string,
  name: string,
  consequence = '',
): Record<'games' | 'uncounted', FinishedGame[]> {
  let file: unknown;
  try {
    file = JSON.parse(text.replace(/^\uFEFF|^```\w*$/gm, ''));
  } catch {
    throw new InputError(
      text.includes(`"${FORMAT}"`)
        ? `${name} is damaged or cut short. Export the games again.`
        : `${name} is not JSON, so it is not an export of Sidle's games`,
    );
  }
  if (!v.is(FileSchema, file)) throw new InputError(`${name} is not an export of Sidle's games`);
  if (file.version > EXPORT_VERSION) throw new InputError(`${name} comes from a newer version of Sidle`);
  const schema =
    file.version < 2
      ? v.pipe(EarlierGameSchema, v.transform(fromEarlierGame), FinishedGameSchema)
      : FinishedGameSchema;
  const all = [...file.games, ...(file.uncounted ?? [])].map((game, i) => {
    const parsed = v.safeParse(schema, game, { abortEarly: true });
    if (parsed.success) return parsed.output;
    throw new InputError(`${name} is damaged: game ${i + 1} ${faultOf(parsed.issues[0])}.${consequence}`);
  });
  return { ...file, games: all.slice(0, file.games.length), uncounted: all.slice(file.games.length) };
}
