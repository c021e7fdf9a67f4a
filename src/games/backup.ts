// What a backup holds besides its games, and how that joins what is stored.
import * as v from 'valibot';
import { type Database, latestRead, type Put } from '../storage/database.ts';
import { deletedGamesStore, type FinishedGame, gamesStore, totalsStore } from '../storage/games.ts';
import { pastAnswersStore, undatedAnswersStore } from '../storage/past-answers.ts';
import { DEFAULT_SETTINGS, SettingsSchema, settingsStore } from '../storage/settings.ts';
import { localDate } from '../wordle/dates.ts';
import { answerOf } from './game.ts';
import { putArrivals, type Tally } from './history.ts';
import { planImport, withAnswers } from './past-answers.ts';

/** What may be requested is for the player to say on each device, so no file carries it. */
const CarriedSettings = v.omit(SettingsSchema, ['sync', 'syncGames', 'appCalendar']);

/** Each field is named after its store. A games export has none of them. */
export const BackupSchema = v.object({
  pastAnswers: v.optional(pastAnswersStore.schema, {}),
  undatedAnswers: v.optional(undatedAnswersStore.schema, {}),
  deletedGames: v.optional(deletedGamesStore.schema, []),
  totals: v.optional(totalsStore.schema, null),
  settings: v.optional(CarriedSettings, {}),
});

export type Backup = v.InferOutput<typeof BackupSchema> & { games: readonly FinishedGame[] };

async function readBackup(db: Database): Promise<Backup> {
  return {
    games: await db.get(gamesStore),
    pastAnswers: await db.get(pastAnswersStore),
    undatedAnswers: await db.get(undatedAnswersStore),
    deletedGames: await db.get(deletedGamesStore),
    totals: await db.get(totalsStore),
    settings: v.parse(CarriedSettings, await db.get(settingsStore)),
  };
}

export function watchBackup(db: Database, listener: (backup: Backup) => void, signal: AbortSignal): void {
  const stores = db.stores.filter(({ name }) => name === 'games' || name in BackupSchema.entries);
  const refresh = latestRead(() => readBackup(db), listener, signal);
  db.onChange(stores, refresh, signal);
}

/** Whether a backup has today's answer. A game that was entered today, a loss, or a word with no date may give it away. */
export function todaysAnswerIn(backup: Backup): 'surely' | 'maybe' | undefined {
  const today = localDate();
  const recent = backup.games.filter(
    ({ date = '', seenOn = '', custom }) => !custom && (date >= today || seenOn >= today),
  );
  const known = [...backup.pastAnswers, ...recent.filter((game) => game.isDateKnown && answerOf(game))];
  if (known.some(({ date }) => date === today)) return 'surely';
  const hasNewWords = Object.values(backup.undatedAnswers).some((from) => from > today);
  return recent.length > 0 || hasNewWords ? 'maybe' : undefined;
}

/** With how many past answers were new, and how many settings changed. */
export type Restored = Tally & { answers: number; settings: number };

/** Puts a backup in a change. A stored answer stays, and so does a setting that the backup has at its default. */
export async function putBackup(db: Database, put: Put, backup: Backup): Promise<Restored> {
  const kept = await readBackup(db);
  const incoming = { dated: backup.pastAnswers, undated: Object.keys(backup.undatedAnswers) };
  const { added, undated } = planImport(incoming, kept.pastAnswers, kept.undatedAnswers, localDate());
  if (undated.length > 0) put(undatedAnswersStore, { ...backup.undatedAnswers, ...kept.undatedAnswers });
  const deleted = new Set([...kept.deletedGames, ...backup.deletedGames]);
  if (deleted.size > kept.deletedGames.length) put(deletedGamesStore, [...deleted]);
  if ((backup.totals?.at ?? '') > (kept.totals?.at ?? '')) put(totalsStore, backup.totals);

  const names = Object.keys(backup.settings) as (keyof Backup['settings'])[];
  // The two words of a favourite pair go together.
  const isChosen = (name: (typeof names)[number]): boolean =>
    name === 'secondOpener' ? isChosen('opener') : backup.settings[name] !== DEFAULT_SETTINGS[name];
  const changed = names.filter((name) => isChosen(name) && backup.settings[name] !== kept.settings[name]);
  const changes = Object.fromEntries(changed.map((name) => [name, backup.settings[name]]));
  if (changed.length > 0) put(settingsStore, { ...(await db.get(settingsStore)), ...changes });
  const tally = await putArrivals(db, put, backup.games, withAnswers(kept.pastAnswers, added));
  return { ...tally, answers: added.length + undated.length, settings: changed.length };
}
