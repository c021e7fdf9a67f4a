import * as v from 'valibot';
import type { Database } from '../storage/database.ts';
import type { FinishedGame } from '../storage/games.ts';
import { pastAnswersStore } from '../storage/past-answers.ts';
import { dayOf } from '../wording/numbers.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate } from '../wordle/dates.ts';
import { isWin } from '../wordle/feedback.ts';
import { InputError } from '../wordle/input-error.ts';
import { wrongRows } from '../wordle/position.ts';
import { type Backup, BackupSchema, putBackup, type Restored } from './backup.ts';
import { isCounted } from './game.ts';
import { EXPORT_VERSION, exportText, FORMAT, parseExport } from './read-export.ts';

/** The games that count are a list of their own, so that a program that reads the file need not sort them out. */
export function gamesToJson(all: readonly FinishedGame[], more?: object): string {
  const lists = { games: all.filter(isCounted), uncounted: all.filter((game) => !isCounted(game)) };
  return `${JSON.stringify({ format: FORMAT, version: EXPORT_VERSION, ...lists, ...more }, null, 2)}\n`;
}

/** A backup is a games export with more fields, so whatever reads the one reads the other. */
export function backupToJson({ games, pastAnswers, ...rest }: Backup): string {
  return gamesToJson(games, { ...rest, pastAnswers: pastAnswersStore.pack?.(pastAnswers) });
}

export function parseBackup(text: string, name: string): Backup {
  const file = parseExport(text, name, ' Nothing was added.');
  const backup = v.safeParse(BackupSchema, file, { abortEarly: true });
  if (!backup.success) {
    const field = backup.issues[0].path
      ?.slice(0, 2)
      .map(({ key }) => String(key).slice(0, 30))
      .join('.');
    throw new InputError(`${name} is damaged: Sidle cannot read its ${field}. Nothing was added.`);
  }
  return { ...backup.output, games: [...file.games, ...file.uncounted] };
}

/** Why a game cannot have been played. A friend to the east may already have played tomorrow's puzzle. */
function impossibilityOf({ date = localDate(), rows, answer }: FinishedGame): string | undefined {
  if (date > addDays(localDate(), 1)) return 'is dated in the future';
  if (date < FIRST_PUZZLE_DATE) return 'is dated before the first puzzle';
  const answers = [rows.find(({ colours }) => isWin(colours))?.word, answer];
  const [wrong] = answers.flatMap((word) => (word ? wrongRows(rows, word) : []));
  return wrong && `has colours in row ${wrong.row} that contradict its answer`;
}

export type Imported = Restored & { name: string; found: number; refusals: string[] };

/**
 * Adds an export or a backup in one write, and gives a sentence for each that is refused. An impossible game does not cost
 * the others, as a History that already holds one exports it too.
 */
export async function importGames(db: Database, file: File): Promise<Imported> {
  const { games: all, ...backup } = parseBackup(await exportText(file, file.name), file.name);
  const faults = all.map(impossibilityOf);
  const refusals = faults.flatMap((fault, i) => (fault ? `Game ${i + 1} (${dayOf(all[i])}) ${fault}.` : []));
  const games = all.filter((_, i) => !faults[i]);
  const restored = await db.change((put) => putBackup(db, put, { ...backup, games }));
  return { ...restored, name: file.name, found: all.length, refusals };
}
