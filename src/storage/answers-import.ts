import { FIRST_PUZZLE_DATE, type PastAnswer, stillUndated } from '../wordle/dates.ts';
import type { Incoming } from '../wordle/shift.ts';
import type { Database } from './database.ts';
import { answerKey, enteredGames, keysIn } from './entered-games.ts';
import { gamesStore } from './games.ts';
import {
  addPastAnswers,
  type LastImport,
  lastImportStore,
  pastAnswersStore,
  undatedAnswersStore,
} from './past-answers.ts';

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

/** Answers that have changed again since the import stay as they are. */
async function takeBack(db: Database, { dated, undated }: LastImport): Promise<void> {
  const changes = new Map(dated.map((change) => [change.date, change]));
  await db.update(undatedAnswersStore, (words) => {
    const gone = new Set(undated);
    return gone.size > 0
      ? Object.fromEntries(Object.entries(words).filter(([word]) => !gone.has(word)))
      : words;
  });
  await db.update(pastAnswersStore, (answers) =>
    answers.flatMap((past) => {
      const change = changes.get(past.date);
      if (change?.answer !== past.answer) return [past];
      return change.was ? [{ date: past.date, answer: change.was }] : [];
    }),
  );
}

/**
 * All or nothing. It remembers what it changed, for `undoImport`. The undated words apply from the puzzle of
 * `undatedFrom` on.
 */
export async function importAnswers(
  db: Database,
  dated: readonly PastAnswer[],
  undated: readonly string[],
  undatedFrom: string,
): Promise<void> {
  const [stored, storedUndated] = await Promise.all([db.get(pastAnswersStore), db.get(undatedAnswersStore)]);
  const answerOn = new Map(stored.map(({ date, answer }) => [date, answer]));
  const changes: LastImport = {
    dated: dated.map((past) => ({ ...past, was: answerOn.get(past.date) })),
    undated: undated.filter((word) => !storedUndated[word]),
  };
  await addPastAnswers(db, dated);
  try {
    const words = Object.fromEntries(changes.undated.map((word) => [word, undatedFrom]));
    await db.update(undatedAnswersStore, (old) => (changes.undated.length > 0 ? { ...words, ...old } : old));
    await db.update(lastImportStore, () => changes);
  } catch (error) {
    await takeBack(db, changes);
    throw error;
  }
}

/** The `answerKey` of each answer that the player has won, among others. */
async function wonKeys(db: Database): Promise<Set<string | undefined>> {
  const keys = keysIn((await enteredGames(db)).byId);
  for (const { date, rows } of await db.get(gamesStore)) {
    const { word, colours } = rows[rows.length - 1];
    if (colours === 'ggggg') keys.add(answerKey({ date, answer: word }));
  }
  return keys;
}

/** An answer that the player has won stays, as it no longer rests on the import. */
export async function undoImport(db: Database): Promise<void> {
  const changes = await db.get(lastImportStore);
  const won = await wonKeys(db);
  if (changes)
    await takeBack(db, { ...changes, dated: changes.dated.filter((past) => !won.has(answerKey(past))) });
  await db.update(lastImportStore, () => null);
}
