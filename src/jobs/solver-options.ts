import * as v from 'valibot';
import { pastAnswersOf } from '../games/calendar.ts';
import type { SolverOptions } from '../solver/types.ts';
import { memo } from '../solver/util.ts';
import type { Database } from '../storage/database.ts';
import { type FinishedGame, gamesStore } from '../storage/games.ts';
import { pastAnswersStore, undatedAnswersStore } from '../storage/past-answers.ts';
import { AdviceSettingsSchema, adviceSettingsKey, settingsStore } from '../storage/settings.ts';
import { gameListStore, importedListStore, refusedStoreFor } from '../storage/word-lists.ts';
import type { PastAnswer } from '../wordle/dates.ts';
import { lengthOf, type Position } from '../wordle/position.ts';
import { DAILY_LENGTH } from '../wordle/word.ts';

interface StoredOptions {
  options: SolverOptions;
  /** Equal only for equal options. */
  key: string;
}

let lastListId = 0;

/** A store gives the same array until its data changes, so a number for each array names its content. */
const idOf = memo((_: object) => ++lastListId);

const undatedLists = memo((_: object) => new Map<string, readonly string[] | undefined>());

/**
 * The undated words that apply by that date; the puzzle's own answer could be among the others.
 * The array is the same until the store changes, as the solver's caches go by it.
 */
function undatedBy(firstDays: Readonly<Record<string, string>>, date: string): readonly string[] | undefined {
  const lists = undatedLists(firstDays);
  if (!lists.has(date)) {
    const words = Object.keys(firstDays).filter((word) => firstDays[word] <= date);
    lists.set(date, words.length > 0 ? words : undefined);
  }
  return lists.get(date);
}

let known: { from: object[]; answers: readonly PastAnswer[] } = { from: [], answers: [] };

/** The past answers, as the same array until one of them changes, which most changes of the games do not do. */
function steadyAnswers(listed: readonly PastAnswer[], games: readonly FinishedGame[]): readonly PastAnswer[] {
  if (known.from[0] === listed && known.from[1] === games) return known.answers;
  const answers = pastAnswersOf(listed, games);
  known = {
    from: [listed, games],
    answers: JSON.stringify(answers) === JSON.stringify(known.answers) ? known.answers : answers,
  };
  return known.answers;
}

export type OpenerFault = 'refused' | 'unlisted';

/** Why a favourite word cannot be played. With only the bundled list, any word may be tried. */
export function openerFault(word: string, { allowed, refused }: SolverOptions): OpenerFault | undefined {
  if (refused?.includes(word)) return 'refused';
  return allowed && !allowed.includes(word) ? 'unlisted' : undefined;
}

/**
 * Read afresh for each job: a view that has seen a change must never be answered from before it. The games are
 * too many for that, and the client asks again a moment after their answers change.
 */
export async function storedOptions(db: Database, position: Position = { rows: [] }): Promise<StoredOptions> {
  const { date, custom } = position;
  const [settings, imported, gameList, refused, listed, games, undated] = await Promise.all([
    db.get(settingsStore),
    db.get(importedListStore),
    db.get(gameListStore),
    db.get(refusedStoreFor(custom)),
    db.get(pastAnswersStore),
    db.recent(gamesStore),
    db.get(undatedAnswersStore),
  ]);
  // An option that has the solver's own name and values needs no code here.
  const { guessPool, opener, secondOpener, ...asGiven } = v.parse(AdviceSettingsSchema, settings);
  // The player's lists and openers are all of five letters.
  const isFive = lengthOf(position) === DAILY_LENGTH;
  const allowed = isFive ? (imported?.words ?? gameList ?? undefined) : undefined;
  // Without a date, any stored answer might be this very puzzle's.
  // Only the pool `likely` weighs them, but a review notes a past answer in any pool.
  const usesPast = date !== undefined;
  const pastAnswers = steadyAnswers(listed, games);
  const dated = usesPast && pastAnswers.length > 0 ? pastAnswers : undefined;
  const undatedAnswers = usesPast ? undatedBy(undated, date) : undefined;
  const playable = (word: string | null): string | undefined =>
    word && isFive && !openerFault(word, { allowed, refused }) ? word : undefined;
  const lists = [allowed, refused, dated, undatedAnswers];
  return {
    options: {
      ...asGiven,
      // The other pools are about the daily game's answers.
      ...(custom && { custom, pool: 'likely' }),
      guessPool: guessPool === 'auto' ? undefined : guessPool,
      allowed,
      refused: refused.length > 0 ? refused : undefined,
      avoidOffensive: imported && isFive ? undefined : true,
      firstGuess: playable(opener),
      secondGuess: playable(secondOpener),
      history: dated,
      undatedAnswers,
    },
    key: [adviceSettingsKey(settings), ...lists.map((list) => list && idOf(list))].join(' '),
  };
}
