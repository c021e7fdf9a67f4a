import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Advice } from '../../coach/types.ts';
import { fingerprint, type Help, noteHelp } from '../../storage/help.ts';
import { type HintRecord, hintsKeyOf, hintsStore, keepHints } from '../../storage/hints.ts';
import { type Asked, type HintStep, Ladder } from '../../wording/ladder.ts';
import { outcomeOf, type Position, puzzleOf } from '../../wordle/position.ts';
import { useActions, useHost, useJob, useStored, useWatch } from '../host.ts';

/** All that the hints write. */
export interface HintActions {
  keepHints(record: HintRecord): Promise<unknown>;
  noteHelp(position: Position, help: Help): Promise<unknown>;
}

/** A position's ladder, whose moves are saved and redraw every view of that position. */
export interface Hints extends Ladder {
  /** Why the nudges could not be worked out. */
  nudgeError?: string;
  /** Notes for History that this much help is on show. */
  noteHelp(help: Help): void;
}

interface HintOptions {
  position: Position | undefined;
  advice: Advice | undefined;
  unasked: HintStep;
  /** The seed of a try in practice, whose hints are its own and are no help with a real game. */
  practice?: number;
  /** For the overlay, which asks the worker to write. */
  actions?: HintActions;
  /** For a view that hides some of what the ladder shows, or gives other help. */
  helpSeen?(shown: Help): Help;
}

/** A failed save raises its own notice. */
const ignoreFailure = (): void => {};

function helpShownBy(ladder: Ladder): Help {
  if (ladder.shows('guess')) return 'words';
  if (ladder.nudgesShown.length > 0) return 'hint';
  return ladder.shows('count') ? 'count' : 'none';
}

/** The hints of a position. What was asked for is stored once, so that all views show the same, and the help on show is noted. */
export function useHints(options: HintOptions): Hints {
  const { position = { rows: [] }, advice, unasked, practice, helpSeen } = options;
  const ownActions = useActions({ keepHints, noteHelp });
  const actions = options.actions ?? ownActions;
  const key = hintsKeyOf(position, practice);
  const positionName = fingerprint(key);

  // A press shows at once from the view's own copy, which also serves for as long as storage is full.
  const [own, setOwn] = useState<HintRecord>();
  const [latest] = [...(useStored(hintsStore) ?? []), own]
    .filter((record) => record?.positionName === positionName)
    .sort((a, b) => (b?.moves ?? 0) - (a?.moves ?? 0));
  function onMove(asked: Asked): void {
    const record = { ...asked, positionName, moves: (latest?.moves ?? 0) + 1 };
    setOwn(record);
    actions.keepHints(record).catch(ignoreFailure);
  }

  // The nudges are fetched a step early, for the button to name, but not on a blank board, so that a first screen
  // loads no clues. They wait for the first ranking, which they would otherwise delay.
  const bare = new Ladder({ advice, unasked }, latest);
  const namesNudge = !bare.knowsNext && position.rows.length > 0;
  const wantsNudges = advice?.suggestions.length && (namesNudge || bare.nudgesShown.length > 0);
  const { result, error } = useJob(wantsNudges ? { kind: 'nudges', position } : undefined);
  const nameOf = (word: string): string => fingerprint(`${key} ${word}`);
  const ladder = new Ladder({ advice, nudges: result?.words, unasked, nameOf, onMove }, latest);
  useLayoutEffect(() => {
    if (ladder.awaitsWord) ladder.settleWord();
  }, [ladder.awaitsWord, positionName]);

  // A position of no known puzzle belongs to no kept game.
  const countsForHistory =
    practice === undefined && puzzleOf(position) && outcomeOf(position.rows) === 'playing';
  const note = (help: Help): void =>
    void (countsForHistory && actions.noteHelp(position, help).catch(ignoreFailure));
  const shown = advice?.status === 'playing' ? helpShownBy(ladder) : 'none';
  const help = helpSeen?.(shown) ?? shown;
  useLayoutEffect(() => note(help), [key, help]);
  return Object.assign(ladder, { nudgeError: error, noteHelp: note });
}

/** Calls back at each press of the shortcut for the next hint. Only one view of a board may climb on it. */
export function useNextHintShortcut(onPress: () => void, isWanted = true): void {
  const { onNextHint } = useHost();
  const latest = useRef(onPress);
  latest.current = onPress;
  useWatch((_, signal) => isWanted && onNextHint?.(() => latest.current(), signal), String(isWanted));
}
