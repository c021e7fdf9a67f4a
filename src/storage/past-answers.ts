import * as v from 'valibot';
import { byDate, type PastAnswer } from '../wordle/dates.ts';
import type { Database } from './database.ts';
import { answerKey, changeEntered, disowned } from './entered-games.ts';
import { DateSchema, WordSchema } from './schemas.ts';
import { settingsStore } from './settings.ts';
import type { Store } from './store.ts';

/** Oldest first, one for each date. It may hold today's answer: count it, export it, never show it. */
export const pastAnswersStore: Store<readonly PastAnswer[]> = {
  name: 'pastAnswers',
  label: 'past answers',
  schema: v.pipe(
    v.record(DateSchema, WordSchema),
    v.transform((answers) =>
      Object.entries(answers)
        .map(([date, answer]) => ({ date, answer }))
        .sort(byDate),
    ),
  ),
  fallback: [],
  pack: (answers) => Object.fromEntries(answers.map(({ date, answer }) => [date, answer])),
  migrations: [],
};

/** Past answers whose days are unknown, each with the date of the first puzzle that it applies to. */
export const undatedAnswersStore: Store<Readonly<Record<string, string>>> = {
  name: 'undatedAnswers',
  label: 'undated past answers',
  schema: v.record(WordSchema, DateSchema),
  fallback: {},
  migrations: [],
};

const LastImportSchema = v.object({
  /** `was` is the answer that the import replaced. */
  dated: v.array(v.object({ date: DateSchema, answer: WordSchema, was: v.optional(WordSchema) })),
  undated: v.array(WordSchema),
});

export type LastImport = v.InferOutput<typeof LastImportSchema>;

/** What the last import of past answers changed, so that it can be undone. */
export const lastImportStore: Store<LastImport | null> = {
  name: 'lastImport',
  label: 'record of the last import',
  schema: v.nullable(LastImportSchema),
  fallback: null,
  migrations: [],
};

/** All or nothing. A date's new answer replaces its old one, and no correction or undoing takes it back. */
export async function addPastAnswers(
  db: Database,
  answers: readonly PastAnswer[],
): Promise<{ added: number; changed: number }> {
  let added = 0;
  let changed = 0;
  const merge = (known: readonly PastAnswer[]): readonly PastAnswer[] => {
    const merged = new Map(known.map((past) => [past.date, past]));
    for (const past of answers) {
      const before = merged.get(past.date);
      if (!before) added += 1;
      else if (before.answer !== past.answer) changed += 1;
      merged.set(past.date, past);
    }
    return added + changed > 0 ? [...merged.values()].sort(byDate) : known;
  };
  await changeEntered(db, async (entered) => {
    await db.update(pastAnswersStore, merge);
    const given = new Set(answers.map(answerKey));
    await db.update(lastImportStore, (last) =>
      last?.dated.some((past) => given.has(answerKey(past)))
        ? { ...last, dated: last.dated.filter((past) => !given.has(answerKey(past))) }
        : last,
    );
    return disowned(entered, answers.map(answerKey));
  });
  return { added, changed };
}

/** Removes the answer with the key `from`, and adds `to` if its date has none. Resolves to whether it added it. */
export async function moveAnswer(db: Database, from?: string, to?: PastAnswer): Promise<boolean> {
  let isAdded = false;
  await db.update(pastAnswersStore, (known) => {
    const rest = from ? known.filter((past) => answerKey(past) !== from) : known;
    if (!to || rest.some(({ date }) => date === to.date)) return rest;
    isAdded = true;
    return [...rest, to].sort(byDate);
  });
  // If the last import replaced the removed answer, undoing the import must not bring it back.
  await db.update(lastImportStore, (last) => {
    const i =
      last?.dated.findIndex(({ date, was }) => was && answerKey({ date, answer: was }) === from) ?? -1;
    return last && i >= 0
      ? { ...last, dated: last.dated.with(i, { ...last.dated[i], was: undefined }) }
      : last;
  });
  return isAdded;
}

/** Turns sync off too, which would otherwise fetch them all again. */
export async function deletePastAnswers(db: Database): Promise<void> {
  await db.update(settingsStore, (old) => (old.sync === 'on' ? { ...old, sync: 'off' as const } : old));
  await db.update(pastAnswersStore, () => []);
  await db.update(undatedAnswersStore, () => ({}));
  await db.update(lastImportStore, () => null);
}
