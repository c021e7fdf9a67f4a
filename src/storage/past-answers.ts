import * as v from 'valibot';
import { byDate, type PastAnswer } from '../wordle/dates.ts';
import { ENTERED_KEYS, enteredIn } from './entered-games.ts';
import { DailyWordSchema, DateSchema } from './schemas.ts';
import type { Store, StoredItems } from './store.ts';

/** Version 1 held a copy of each typed game's answer, which now comes from the game itself. */
function fromVersion1(data: unknown, stored: StoredItems): unknown {
  const copies = new Set(enteredIn(stored).flatMap(({ answer, isOwnAnswer }) => (isOwnAnswer ? answer : [])));
  const answers = Object.entries(v.parse(v.record(v.string(), v.unknown()), data));
  return Object.fromEntries(answers.filter((past) => !copies.has(past.join(' '))));
}

/**
 * The answers that were fetched or imported, oldest first. `pastAnswersOf` adds those of the player's games.
 * It may hold today's answer: count it, export it, never show it.
 */
export const pastAnswersStore: Store<readonly PastAnswer[]> = {
  name: 'pastAnswers',
  label: 'past answers',
  schema: v.pipe(
    v.record(DateSchema, DailyWordSchema),
    v.transform((answers) =>
      Object.entries(answers)
        .map(([date, answer]) => ({ date, answer }))
        .sort(byDate),
    ),
  ),
  fallback: [],
  pack: (answers) => Object.fromEntries(answers.map(({ date, answer }) => [date, answer])),
  migrations: [fromVersion1],
  migratesWith: ENTERED_KEYS,
};

/** Past answers whose days are unknown, each with the date of the first puzzle that it applies to. */
export const undatedAnswersStore: Store<Readonly<Record<string, string>>> = {
  name: 'undatedAnswers',
  label: 'undated past answers',
  schema: v.record(DailyWordSchema, DateSchema),
  fallback: {},
};

const LastImportSchema = v.object({
  /** `was` is the answer that the import replaced. */
  dated: v.array(v.object({ date: DateSchema, answer: DailyWordSchema, was: v.optional(DailyWordSchema) })),
  undated: v.array(DailyWordSchema),
});

/** What the last import of past answers changed, so that it can be undone. */
export const lastImportStore: Store<v.InferOutput<typeof LastImportSchema> | null> = {
  name: 'lastImport',
  label: 'record of the last import',
  schema: v.nullable(LastImportSchema),
  fallback: null,
};

/** The last day of the calendar that the web app took from its host. Up to it, no list replaces an answer. */
export const calendarEndStore: Store<string | null> = {
  name: 'calendarEnd',
  label: "note of the calendar's last day",
  schema: v.nullable(DateSchema),
  fallback: null,
};
