// Adding past answers and taking them back. Each change mends the dates of the games with it.
import type { Database, Put } from '../storage/database.ts';
import { type FinishedGame, gamesStore } from '../storage/games.ts';
import {
  calendarEndStore,
  lastImportStore,
  pastAnswersStore,
  undatedAnswersStore,
} from '../storage/past-answers.ts';
import { settingsStore } from '../storage/settings.ts';
import { byDate, FIRST_PUZZLE_DATE, type PastAnswer, stillUndated } from '../wordle/dates.ts';
import type { Incoming } from '../wordle/shift.ts';
import { putGames } from './history.ts';

/** What an import would do. Every incoming answer is in exactly one of the lists or counts. */
export interface ImportPlan {
  /** For days with no stored answer. */
  added: PastAnswer[];
  /** For days whose stored answer is another. */
  conflicts: PastAnswer[];
  /** New words with no date. */
  undated: string[];
  known: number;
  /** Left out, as dated after today or moved to before the first puzzle. */
  future: number;
  early: number;
  /** The first and last date, of those not left out. */
  span?: [string, string];
}

export function planImport(
  incoming: Incoming,
  stored: readonly PastAnswer[],
  storedUndated: Readonly<Record<string, string>>,
  today: string,
): ImportPlan {
  const answerOn = new Map(stored.map(({ date, answer }) => [date, answer]));
  const future = incoming.dated.filter(({ date }) => date > today).length;
  const dated = incoming.dated
    .filter(({ date }) => date >= FIRST_PUZZLE_DATE && date <= today)
    .map(({ date, answer }) => ({ date, answer }));
  const added = dated.filter(({ date }) => !answerOn.has(date));
  const conflicts = dated.filter(({ date, answer }) => (answerOn.get(date) ?? answer) !== answer);
  const undated = stillUndated(incoming.undated, stored).filter((word) => !storedUndated[word]);
  const known = dated.length + incoming.undated.length - added.length - conflicts.length - undated.length;
  const dates = dated.map(({ date }) => date).sort();
  const span: ImportPlan['span'] = dates.length > 0 ? [dates[0], dates[dates.length - 1]] : undefined;
  return {
    added,
    conflicts,
    undated,
    known,
    future,
    early: incoming.dated.length - dated.length - future,
    span,
  };
}

/** A date's new answer replaces its old one. The same list if that changes nothing. */
export function withAnswers(
  known: readonly PastAnswer[],
  more: readonly PastAnswer[],
): readonly PastAnswer[] {
  const merged = new Map(known.map((past) => [past.date, past]));
  const news = more.filter(({ date, answer }) => merged.get(date)?.answer !== answer);
  for (const past of news) merged.set(past.date, past);
  return news.length > 0 ? [...merged.values()].sort(byDate) : known;
}

/** For answers from the game itself. Undoing the last import no longer takes them back. */
async function putPastAnswers(db: Database, put: Put, answers: readonly PastAnswer[]): Promise<void> {
  await putGames(db, put, await db.get(gamesStore), withAnswers(await db.get(pastAnswersStore), answers));
  const last = await db.get(lastImportStore);
  const given = new Set(answers.map(({ date }) => date));
  if (last?.dated.some(({ date }) => given.has(date)))
    put(lastImportStore, { ...last, dated: last.dated.filter(({ date }) => !given.has(date)) });
}

export function addPastAnswers(db: Database, answers: readonly PastAnswer[]): Promise<void> {
  return db.change((put) => putPastAnswers(db, put, answers));
}

/** For the calendar of the web app's host. The player may have deleted their answers while it was on its way. */
export function takeCalendar(db: Database, answers: readonly PastAnswer[]): Promise<void> {
  return db.change(async (put) => {
    if (answers.length === 0 || (await db.get(settingsStore)).appCalendar === 'off') return;
    await putPastAnswers(db, put, answers);
    const dates = [...answers.map(({ date }) => date), (await db.get(calendarEndStore)) ?? ''];
    put(calendarEndStore, dates.sort()[dates.length - 1]);
  });
}

/**
 * Remembers what it changed, for `undoImport`. The undated words apply from the puzzle of `undatedFrom` on. Resolves
 * to the games that the new answers took off the day that had been assumed for them.
 */
export function importAnswers(
  db: Database,
  dated: readonly PastAnswer[],
  undated: readonly string[],
  undatedFrom: string,
): Promise<FinishedGame[]> {
  return db.change(async (put) => {
    const [stored, storedUndated] = await Promise.all([
      db.get(pastAnswersStore),
      db.get(undatedAnswersStore),
    ]);
    const answerOn = new Map(stored.map(({ date, answer }) => [date, answer]));
    const words = undated.filter((word) => !storedUndated[word]);
    const before = await db.get(gamesStore);
    const after = await putGames(db, put, before, withAnswers(stored, dated));
    if (words.length > 0)
      put(undatedAnswersStore, {
        ...Object.fromEntries(words.map((word) => [word, undatedFrom])),
        ...storedUndated,
      });
    put(lastImportStore, {
      dated: dated.map((past) => ({ ...past, was: answerOn.get(past.date) })),
      undated: words,
    });
    const days = new Map(before.map(({ id, date }) => [id, date]));
    return after.filter(({ id, date }) => days.get(id) && days.get(id) !== date);
  });
}

export function undoImport(db: Database): Promise<void> {
  return db.change(async (put) => {
    const { dated = [], undated = [] } = (await db.get(lastImportStore)) ?? {};
    const [changes, words] = [new Map(dated.map((change) => [change.date, change])), new Set(undated)];
    const answers = (await db.get(pastAnswersStore)).flatMap(({ date, answer }) => {
      const change = changes.get(date);
      const was = change?.answer === answer ? change.was : answer;
      return was ? { date, answer: was } : [];
    });
    await putGames(db, put, await db.get(gamesStore), answers);
    const left = Object.entries(await db.get(undatedAnswersStore)).filter(([word]) => !words.has(word));
    if (words.size > 0) put(undatedAnswersStore, Object.fromEntries(left));
    put(lastImportStore, null);
  });
}

/** Turns sync and the web app's calendar off too, which would otherwise fetch them all again. */
export function deletePastAnswers(db: Database): Promise<void> {
  return db.change(async (put) => {
    const settings = await db.get(settingsStore);
    put(settingsStore, {
      ...settings,
      sync: settings.sync === 'on' ? 'off' : settings.sync,
      appCalendar: 'off',
    });
    put(calendarEndStore, null);
    await putGames(db, put, await db.get(gamesStore), []);
    put(undatedAnswersStore, {});
    put(lastImportStore, null);
  });
}
