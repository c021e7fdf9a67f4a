import { useLayoutEffect } from 'preact/hooks';
import type { Advice } from '../../coach/types.ts';
import { type Help, noteHelp } from '../../storage/help.ts';
import { NUDGES } from '../../wording/ladder.ts';
import { outcomeOf, type Position, positionKey } from '../../wordle/position.ts';
import type { Hints } from '../hints/use-hints.ts';
import { useHost } from '../host.ts';

/** The most help that a view with these hints has on show. */
export function helpShown(hints: Hints, analysis: Advice | undefined): Help {
  if (analysis?.status !== 'playing') return 'none';
  if (hints.shows('guess') || hints.shows('candidates')) return 'words';
  if (NUDGES.some(hints.shows)) return 'hint';
  return hints.shows('count') ? 'count' : 'none';
}

export type HelpReport = (position: Position, help: Help) => void;

/** Reports each level of help that a view shows for a puzzle's position. One with no date belongs to no kept game. */
export function useHelpReport(
  position: Position | undefined,
  help: Help,
  report: HelpReport | undefined,
): void {
  useLayoutEffect(() => {
    if (position?.date && outcomeOf(position.rows) === 'playing') report?.(position, help);
  }, [position && positionKey(position), help]);
}

/** A `HelpReport` that saves the note itself, where the overlay must ask the worker to. A failed save raises its own notice. */
export function useHelpNotes(): HelpReport {
  const { db } = useHost();
  return (position, help) => void noteHelp(db, position, help).catch(() => {});
}
