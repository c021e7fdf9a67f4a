// Bundled into one of the extension's pages, so that tests and benchmarks can use its stores and jobs.

import type { Advice } from '../../src/coach/types.ts';
import { jobs, request } from '../../src/extension/ask-worker.ts';
import { db } from '../../src/extension/database.ts';
import { type Puzzles, puzzlesStore } from '../../src/extension/sync/record.ts';
import * as history from '../../src/games/history.ts';
import * as pastAnswers from '../../src/games/past-answers.ts';
import { finalResult } from '../../src/jobs/client.ts';
import type { JobState } from '../../src/jobs/protocol.ts';
import type { FinishedGame } from '../../src/storage/games.ts';
import type { Settings } from '../../src/storage/settings.ts';
import * as wordLists from '../../src/storage/word-lists.ts';
import type { Position } from '../../src/wordle/position.ts';

export { syncStore } from '../../src/extension/sync/record.ts';
export { sendToTab, watchActiveTab } from '../../src/extension/tab/active-tab.ts';
export { gamesStore } from '../../src/storage/games.ts';
export { pastAnswersStore } from '../../src/storage/past-answers.ts';
export { settingsStore } from '../../src/storage/settings.ts';
export { gameListStore, refusedStore } from '../../src/storage/word-lists.ts';
export { db, jobs };

export const addPastAnswers = pastAnswers.addPastAnswers.bind(null, db);
export const addGames = (games: FinishedGame[]) => history.addGames(db, () => games);
export const deleteGames = history.deleteGames.bind(null, db);
export const setImportedList = wordLists.setImportedList.bind(null, db);
export const setPuzzles = (puzzles: Puzzles): Promise<Puzzles> => db.update(puzzlesStore, () => puzzles);

/** Goes through the worker, and so wakes it. */
export function changeSettings(changes: Partial<Settings>): Promise<Settings> {
  return request({ type: 'change-settings', changes });
}

export function watchAdvice(
  position: Position,
  listener: (state: JobState<Advice>) => void,
  signal: AbortSignal,
): void {
  jobs.watch({ kind: 'analyse', position }, listener, signal);
}

export function finalAdvice(position: Position, signal: AbortSignal): Promise<Advice> {
  return finalResult(jobs, { kind: 'analyse', position }, signal);
}

export function meaningOf(word: string): Promise<unknown> {
  return finalResult(jobs, { kind: 'meaning', word });
}

export function reviewOf(position: Position): Promise<unknown> {
  return finalResult(jobs, { kind: 'review', position });
}
