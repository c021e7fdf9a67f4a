import { addDays, FIRST_PUZZLE_DATE, type PastAnswer, puzzleNumber } from '../../wordle/dates.ts';
import type { Settings } from '../settings.ts';
import type { SyncRecord } from '../stores/sync.ts';

/** The pause after each reply, which keeps a sync under two requests a second. */
export const REQUEST_GAP_MS = 520;

export interface SyncProgress {
  /** `running` and `waiting` move on only while a game tab is open. `stopped` needs `startSync`. */
  phase: 'unasked' | 'off' | 'running' | 'waiting' | 'stopped' | 'done';
  /** Puzzles before today, and for how many of them the answer is known. */
  total: number;
  known: number;
  /** Requests still to make, and about how long they take. */
  left: number;
  minutesLeft: number;
  /** A sentence for the player, when waiting or stopped. */
  trouble?: string;
}

const TROUBLES = {
  offline: 'The game cannot be reached. Sidle will try again.',
  busy: 'The game is busy. Sidle will wait and try again.',
  refused: 'The game refused the request, so Sidle has stopped asking.',
  changed: 'The game answered in a way that Sidle does not know, so Sidle has stopped asking.',
  unsaved: 'Sidle could not save an answer, so it has stopped asking.',
};

export function isStopped({ trouble }: SyncRecord): boolean {
  return trouble === 'refused' || trouble === 'changed' || trouble === 'unsaved';
}

/** Newest first. */
export function* missingDates(
  before: string,
  answers: readonly PastAnswer[],
  gaps: readonly string[],
): Generator<string, undefined> {
  const settled = new Set([...answers.map(({ date }) => date), ...gaps]);
  for (let date = addDays(before, -1); date >= FIRST_PUZZLE_DATE; date = addDays(date, -1)) {
    if (!settled.has(date)) yield date;
  }
}

function phaseOf(consent: Settings['sync'], record: SyncRecord, left: number): SyncProgress['phase'] {
  if (consent !== 'on') return consent;
  if (isStopped(record)) return 'stopped';
  if (left === 0) return 'done';
  return record.trouble ? 'waiting' : 'running';
}

export function progressOf(
  consent: Settings['sync'],
  record: SyncRecord,
  answers: readonly PastAnswer[],
  today: string,
): SyncProgress {
  const left = [...missingDates(today, answers, record.gaps)].length;
  const phase = phaseOf(consent, record, left);
  return {
    phase,
    total: Math.max(0, puzzleNumber(today)),
    known: answers.filter(({ date }) => date >= FIRST_PUZZLE_DATE && date < today).length,
    left,
    minutesLeft: Math.ceil((left * (REQUEST_GAP_MS + 100)) / 60_000),
    ...(record.trouble &&
      (phase === 'waiting' || phase === 'stopped') && { trouble: TROUBLES[record.trouble] }),
  };
}
