import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import type { Database } from '../storage/database.ts';
import {
  EarlierGameSchema,
  type FinishedGame,
  FinishedGameSchema,
  fromEarlierGame,
} from '../storage/games.ts';
import { pastAnswersStore } from '../storage/past-answers.ts';
import { dayOf } from '../wording/numbers.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { wrongRows } from '../wordle/position.ts';
import { type Backup, BackupSchema, putBackup, type Restored } from './backup.ts';
import { isCounted } from './game.ts';

/** Version 1 had no ids, and a date for every game. */
const EXPORT_VERSION = 2;
const FORMAT = 'sidle-games';
/** Room for over 100,000 graded games, which is more than a browser can keep and show. */
const MAX_FILE_BYTES = 200_000_000;

const FileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  games: v.array(v.unknown()),
  uncounted: v.optional(v.array(v.unknown())),
});

/** The games that count are a list of their own, so that a program that reads the file need not sort them out. */
export function gamesToJson(all: readonly FinishedGame[], more?: object): string {
  const lists = { games: all.filter(isCounted), uncounted: all.filter((game) => !isCounted(game)) };
  return `${JSON.stringify({ format: FORMAT, version: EXPORT_VERSION, ...lists, ...more }, null, 2)}\n`;
}

/** A backup is a games export with more fields, so whatever reads the one reads the other. */
export function backupToJson({ games, pastAnswers, ...rest }: Backup): string {
  return gamesToJson(games, { ...rest, pastAnswers: pastAnswersStore.pack?.(pastAnswers) });
}

/** What is wrong with a game, by the field that fails. */
const FAULTS: Partial<Record<keyof FinishedGame, string>> = {
  date: 'has no date in the form 2024-03-15',
  hard: 'does not say whether it was played in hard mode',
  rows: 'does not have the rows of a finished game',
  answer: 'has an answer that is not a word of five lower-case letters',
  playedAt: 'has a time of play that cannot be read',
  help: 'names a kind of help that Sidle does not know',
  skill: 'has a skill that is not a number from 0 to 100',
  luck: 'has a luck that is not a number from 0 to 100',
  grade: 'has a grade that cannot be read',
};

function faultOf({ path }: v.BaseIssue<unknown>): string {
  const [field, row, part] = path?.map(({ key }) => key) ?? [];
  if (field === 'rows' && typeof row === 'number') {
    return `has no ${part === 'colours' ? 'five colours (g, y or x)' : 'word of five lower-case letters'} in row ${row + 1}`;
  }
  return (
    FAULTS[field as keyof FinishedGame] ?? (field ? `has no ${field} that can be read` : 'is not a game')
  );
}

function parseBackup(text: string, name: string): Backup {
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
    file.version < 2 ? v.pipe(EarlierGameSchema, v.transform(fromEarlierGame)) : FinishedGameSchema;
  const backup = v.safeParse(BackupSchema, file, { abortEarly: true });
  if (!backup.success) {
    const field = backup.issues[0].path
      ?.slice(0, 2)
      .map(({ key }) => String(key).slice(0, 30))
      .join('.');
    throw new InputError(`${name} is damaged: Sidle cannot read its ${field}. Nothing was added.`);
  }
  const games = [...file.games, ...(file.uncounted ?? [])].map((game, i) => {
    const parsed = v.safeParse(schema, game, { abortEarly: true });
    if (parsed.success) return parsed.output;
    throw new InputError(
      `${name} is damaged: game ${i + 1} ${faultOf(parsed.issues[0])}. Nothing was added.`,
    );
  });
  return { ...backup.output, games };
}

/** The games of an export or a backup. */
export function parseGames(text: string, name: string): readonly FinishedGame[] {
  return parseBackup(text, name).games;
}

/** Why a game cannot have been played. A friend to the east may already have played tomorrow's puzzle. */
function impossibilityOf({ date = localDate(), rows, answer }: FinishedGame): string | undefined {
  if (date > addDays(localDate(), 1)) return 'is dated in the future';
  if (date < FIRST_PUZZLE_DATE) return 'is dated before the first puzzle';
  const answers = [rows.find(({ colours }) => colours === 'ggggg')?.word, answer];
  const [wrong] = answers.flatMap((word) => (word ? wrongRows(rows, word) : []));
  return wrong && `has colours in row ${wrong.row} that contradict its answer`;
}

export type Imported = Restored & { name: string; found: number; refusals: string[] };

/**
 * Adds an export or a backup in one write, and gives a sentence for each that is refused. An impossible game does not cost
 * the others, as a History that already holds one exports it too.
 */
export async function importGames(db: Database, file: File): Promise<Imported> {
  if (file.size > MAX_FILE_BYTES)
    throw new InputError(`${file.name} is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
  const { games: all, ...backup } = parseBackup(
    legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8'),
    file.name,
  );
  const faults = all.map(impossibilityOf);
  const refusals = faults.flatMap((fault, i) => (fault ? `Game ${i + 1} (${dayOf(all[i])}) ${fault}.` : []));
  const games = all.filter((_, i) => !faults[i]);
  const restored = await db.change((put) => putBackup(db, put, { ...backup, games }));
  return { ...restored, name: file.name, found: all.length, refusals };
}
